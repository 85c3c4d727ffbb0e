package dev.banshan.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the bundles and the main sources of every module to each other. */
class BundlesTest {
  private static final Path ROOT = Path.of(System.getProperty("banshan.root"));

  /** Bundles whose keys come from the names of flags and games. Their own tests check the keys. */
  private static final Set<String> KEYED_BY_NAME = Set.of("help", "catalogue");

  /** The names of the rule language, which a formula may hold. */
  private static final String FUNCTIONS = "\\b(xor|mod|mex|min|max|gcd|floor|sqrt|log|phi|abs)\\b";

  /** A template or key that is written in a call, with the number of arguments that follow it. */
  private record Use(String source, int arguments) {}

  private static final Set<String> literals = new TreeSet<>();
  private static final List<Use> keyed = new ArrayList<>();
  private static final List<Use> symbols = new ArrayList<>();
  private static final Set<String> bundles = new TreeSet<>();

  @BeforeAll
  static void read() throws IOException {
    List<Path> sources = new ArrayList<>();
    for (String module : List.of("core", "z3", "web", "cli", "spark")) {
      try (Stream<Path> files = Files.walk(ROOT.resolve(module + "/src/main"))) {
        for (Path file : files.toList()) {
          String name = file.getFileName().toString();
          if (name.endsWith(".java")) {
            sources.add(file);
          } else if (file.getParent().endsWith("internal/text")) {
            bundles.add(name.replaceFirst("(_zh)?\\.properties", ""));
          }
        }
      }
    }
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      JavacTask task =
          (JavacTask)
              compiler.getTask(
                  null,
                  files,
                  null,
                  List.of("-proc:none"),
                  null,
                  files.getJavaFileObjectsFromPaths(sources));
      for (CompilationUnitTree unit : task.parse()) {
        unit.accept(new Finder(), null);
      }
    }
  }

  private static final class Finder extends TreeScanner<Void, Void> {
    @Override
    public Void visitLiteral(LiteralTree literal, Void unused) {
      if (literal.getValue() instanceof String text) {
        literals.add(text);
      }
      return null;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
      String name = call.getMethodSelect().toString();
      List<? extends ExpressionTree> all = call.getArguments();
      if (name.equals("Text.of") || (name.endsWith(".then") && !all.isEmpty())) {
        note(keyed, all.get(0), all.size() - 1);
      } else if (name.equals("Text.list")) {
        note(keyed, all.get(0), 0);
      } else if (name.equals("Text.symbols")) {
        note(symbols, all.get(0), all.size() - 1);
      } else if (name.equals("Text.join")) {
        note(symbols, all.get(0), 0);
      }
      return super.visitMethodInvocation(call, null);
    }

    @Override
    public Void visitNewClass(NewClassTree call, Void unused) {
      if (call.getIdentifier().toString().equals("IllegalMove")) {
        note(keyed, call.getArguments().get(0), call.getArguments().size() - 1);
      }
      return super.visitNewClass(call, null);
    }

    private static void note(List<Use> uses, ExpressionTree source, int arguments) {
      if (source instanceof ConditionalExpressionTree choice) {
        note(uses, choice.getTrueExpression(), arguments);
        note(uses, choice.getFalseExpression(), arguments);
      } else if (source instanceof LiteralTree literal) {
        uses.add(new Use(literal.getValue().toString(), arguments));
      } else if (source instanceof BinaryTree) {
        uses.add(new Use(source.toString(), arguments));
      }
    }
  }

  private static Map<String, String> messages(Language language, boolean all) {
    Map<String, String> messages = new TreeMap<>();
    for (String name : bundles) {
      if (all || !KEYED_BY_NAME.contains(name)) {
        ResourceBundle bundle = language.bundle(name);
        bundle
            .keySet()
            .forEach(key -> messages.put(all ? name + "/" + key : key, bundle.getString(key)));
      }
    }
    return messages;
  }

  private static Set<Integer> gaps(String template) {
    return new TreeSet<>(Template.of(template).gaps());
  }

  private static boolean fits(String template, Use use) {
    return gaps(template)
        .equals(IntStream.range(0, use.arguments()).boxed().collect(Collectors.toSet()));
  }

  private static boolean hasWords(String template) {
    return template.replaceAll(FUNCTIONS, "").matches("(?s).*([A-Za-z]{2}|\\p{IsHan}).*");
  }

  @Test
  void bothLanguagesHaveTheSameKeysAndGaps() {
    Map<String, String> english = messages(Language.ENGLISH, true);
    Map<String, String> chinese = messages(Language.CHINESE, true);
    assertThat(chinese.keySet()).containsExactlyElementsOf(english.keySet());
    assertThat(
            english.keySet().stream()
                .filter(key -> !gaps(english.get(key)).equals(gaps(chinese.get(key)))))
        .isEmpty();
  }

  @Test
  void everyKeyInTheSourceHasAMessage() {
    Set<String> used = new TreeSet<>();
    keyed.forEach(use -> used.add(use.source()));
    // A key may also reach Text through a variable. Spark's own settings have the same shape.
    literals.stream()
        .filter(text -> text.matches("(?!spark\\.)[a-z]\\w*(\\.[\\w-]+){2,}"))
        .filter(text -> bundles.contains(text.substring(0, text.indexOf('.'))))
        .forEach(used::add);
    assertThat(used).hasSizeGreaterThan(400);
    used.removeAll(messages(Language.ENGLISH, false).keySet());
    assertThat(used).isEmpty();
  }

  @Test
  void everyMessageIsUsedAndInTheBundleThatItsKeyNames() {
    assertThat(
            messages(Language.ENGLISH, false).keySet().stream()
                .filter(
                    key ->
                        !literals.contains(key)
                            || !Language.ENGLISH
                                .bundle(key.substring(0, key.indexOf('.')))
                                .containsKey(key)))
        .isEmpty();
  }

  @Test
  void aCallFillsEveryGap() {
    Map<String, String> english = messages(Language.ENGLISH, false);
    assertThat(
            keyed.stream()
                .filter(
                    use ->
                        english.containsKey(use.source()) && !fits(english.get(use.source()), use)))
        .isEmpty();
    assertThat(symbols.stream().filter(use -> !fits(use.source(), use))).isEmpty();
  }

  @Test
  void everyMessageWithWordsIsTranslated() {
    Map<String, String> english = messages(Language.ENGLISH, true);
    Map<String, String> untranslated = messages(Language.CHINESE, true);
    untranslated
        .entrySet()
        .removeIf(
            message ->
                !hasWords(english.get(message.getKey()))
                    || message.getValue().matches("(?s).*[\\p{IsHan}，、；：（“].*"));
    assertThat(untranslated).isEmpty();
  }

  @Test
  void symbolsHoldNoWords() {
    assertThat(symbols).isNotEmpty();
    assertThat(symbols.stream().filter(use -> hasWords(use.source()))).isEmpty();
  }
}
