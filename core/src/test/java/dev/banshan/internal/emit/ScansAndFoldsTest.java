package dev.banshan.internal.emit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.family.scan.RowScan;
import dev.banshan.internal.family.tree.TreeFold;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Programs compute what scans and folds do, on some small positions and on one too deep for
 * recursion.
 */
class ScansAndFoldsTest {
  private static final Format VALUES =
      new Format(false, false, false, "win", "loss", null, Print.GRUNDY);
  private static final String STATES = "; 0: 1 2 0 1; 1: 2 0 1 2; 2: 0 0 2 1";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "PYTHON CPP JAVA # sorted runs reversed; 1 3 2" + STATES,
        "PYTHON # gaps; -1 2 1" + STATES,
        "PYTHON # entries reversed; 0 0 4" + STATES,
        "PYTHON CPP JAVA # p from at; mex; a[c] <= a[v]; x; s + (v == 2); f[at] + f[0]",
        "PYTHON # p; xor; true; x + 1; s; f[0]",
        "PYTHON # p; sum; true; x; [1, 0, 2][min(s, 2)]; xor(f[v] for v in 0..len(p) - 1 if a[v] % 2 == 1)",
        "PYTHON # p from at; max; x == 0 and a[c] < a[v]; 1; s; f[at]",
        "PYTHON # p; min; a[c] != 0; x + 1; s; f[at]",
      })
  void agreeWithThePattern(String languages, String stored) throws Exception {
    boolean fold = stored.startsWith("p");
    Subject subject =
        Programs.subject(
            fold
                ? "game g(a[], at; p[])\n where is_tree(p) and len(a) == len(p) and at < len(p)\n -> ()"
                : "game g(a[], at)\n -> ()");
    Pattern pattern =
        fold
            ? TreeFold.read(subject, Nimbers.THEORY, stored)
            : RowScan.read(subject, Nimbers.THEORY, stored);
    Random random = new Random(1);
    StringBuilder tests = new StringBuilder();
    List<String> expected = new ArrayList<>();
    for (int i = 0; i <= 60; i++) {
      int size = i == 60 ? 5_000 : random.nextInt(fold ? 1 : 0, 9);
      List<Value> values = new ArrayList<>();
      values.add(Value.of(random.longs(size, -2, 4).mapToObj(Value::of).toList()));
      values.add(Value.of(random.nextInt(Math.max(1, size))));
      if (fold) {
        values.add(tree(size, random));
      }
      tests.append(VALUES.layout(subject).write(values).orElseThrow());
      expected.add(pattern.at(new State(values), Budget.unlimited()).toString());
    }
    for (String name : languages.split(" ", -1)) {
      ProgramLanguage language = ProgramLanguage.valueOf(name);
      String source =
          new Emitter(language, VALUES, Heaps.ONE)
              .program(Programs.checked(subject, new Claim(Nimbers.THEORY, pattern)));
      assertThat(Programs.run(language, source, tests.toString(), folder))
          .as(source)
          .isEqualTo(expected);
    }
  }

  /** A deep tree, whose vertices come in no order. */
  private static Value tree(int size, Random random) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    Collections.shuffle(order.subList(1, size), random);
    Value[] parents = new Value[size];
    for (int i = 0; i < size; i++) {
      parents[order.get(i)] =
          Value.of(i == 0 ? -random.nextInt(2) : order.get(Math.max(0, i - 1 - random.nextInt(3))));
    }
    return Value.of(List.of(parents));
  }
}
