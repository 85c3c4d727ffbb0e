package dev.banshan.internal.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** Lowest first. Packages of one layer do not use each other. */
  private static final List<List<String>> LAYERS =
      List.of(
          List.of("math"),
          List.of("game"),
          List.of("games", "lang"),
          List.of("search", "table"),
          List.of("pattern"),
          List.of("proof"),
          List.of("engine", "z3"),
          List.of("report", "play", "judge", "emit"),
          List.of("check", "survey", "api"),
          List.of("web", "spark"),
          List.of("cli"));

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.banshan");

  @Test
  void aLayerUsesOnlyThoseBelowIt() {
    Set<String> upwards = new TreeSet<>();
    for (JavaClass user : PRODUCT) {
      for (Dependency use : user.getDirectDependenciesFromSelf()) {
        JavaClass used = use.getTargetClass().getBaseComponentType();
        if (used.getPackageName().startsWith("dev.banshan")
            && !part(used).equals(part(user))
            && layer(used) >= layer(user)) {
          upwards.add(user.getName() + " uses " + used.getName());
        }
      }
    }
    assertThat(PRODUCT.size()).isGreaterThan(100);
    assertThat(upwards).isEmpty();
  }

  @Test
  void theApiShowsNoInternalType() {
    List<String> shown = new ArrayList<>();
    for (JavaClass type : PRODUCT) {
      if (part(type).equals("api") && type.getModifiers().contains(JavaModifier.PUBLIC)) {
        for (JavaCodeUnit member : type.getCodeUnits()) {
          if (member.getModifiers().contains(JavaModifier.PUBLIC)) {
            member.getAllInvolvedRawTypes().forEach(used -> shown.add(used.getName()));
          }
        }
      }
    }
    assertThat(shown).isNotEmpty().noneMatch(name -> name.contains(".internal."));
  }

  @Test
  void onlyTheCommandLineTouchesTheStandardStreams() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..cli..", "..spark..")
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .check(PRODUCT);
  }

  private static String part(JavaClass type) {
    String[] names = type.getPackageName().split("\\.", -1);
    return names.length == 2 ? "api" : names[3];
  }

  private static int layer(JavaClass type) {
    return IntStream.range(0, LAYERS.size())
        .filter(i -> LAYERS.get(i).contains(part(type)))
        .findFirst()
        .orElseThrow(() -> new AssertionError(type.getName() + " is in no layer"));
  }
}
