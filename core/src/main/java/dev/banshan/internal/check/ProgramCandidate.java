package dev.banshan.internal.check;

import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A user's program. Starting one is slow, so it gets many tests at once; a fault among them is then
 * shown again on as few as it needs, which is nearly always one.
 */
final class ProgramCandidate implements Candidate {
  /** Lateness is a fault only on so few tests. On more, the program may just be slow. */
  private static final int FEW = 8;

  private static final int MOST_TESTS = 4_096;
  private static final int MOST_RUNS = 200;
  private static final int SPARE_BYTES = 1 << 20;
  private static final Duration FIRST_START = Duration.ofSeconds(10);
  private static final int NOT_EXECUTABLE = 126;
  private static final int NOT_FOUND = 127;
  private static final Map<Integer, String> SIGNALS =
      Map.of(
          134,
          " (aborted)",
          136,
          " (arithmetic error)",
          137,
          " (killed)",
          139,
          " (segmentation fault)");

  /** What went wrong in one run, and at which of its tests. */
  private record Symptom(List<Trial> tests, int index, Text what, boolean slow) {}

  private final String command;
  private final Protocol protocol;
  private @Nullable Duration startUp;

  /** Whether it has been seen to answer several tests of one input, and so knows the format. */
  private boolean fits;

  private int batch = 1;
  private int ceiling;

  ProgramCandidate(String command, Protocol protocol) {
    if (command.isBlank()) {
      throw new BadInput("--program needs a command, such as 'python3 mine.py'");
    }
    this.command = command;
    this.protocol = protocol;
    this.ceiling = Math.min(MOST_TESTS, protocol.mostTests());
  }

  @Override
  public int appetite() {
    return Math.min(40_000, MOST_RUNS * Math.min(MOST_TESTS, protocol.mostTests()));
  }

  @Override
  public Optional<Fault> firstFault(List<Trial> trials, Consumer<Trial> passed, Budget budget) {
    int done = 0;
    while (done < trials.size()) {
      List<Trial> tests = trials.subList(done, Math.min(trials.size(), done + batch));
      Optional<Symptom> symptom = run(tests, budget);
      if (symptom.isPresent() && symptom.get().slow() && tests.size() > FEW) {
        // Those before the first missing answer are right, if it prints as it goes.
        ceiling = Math.max(FEW, tests.size() / 16);
        batch = symptom.get().index() > 0 ? 1 : ceiling;
        tests = tests.subList(0, symptom.get().index());
      } else if (symptom.isPresent()) {
        Optional<Symptom> least = isolate(symptom.get(), budget);
        if (least.isPresent()) {
          tests.subList(0, least.get().slow() ? 0 : symptom.get().index()).forEach(passed);
          return least.map(this::fault);
        }
      } else {
        fits |= tests.size() > 1;
        batch = Math.min(ceiling, batch * FEW);
      }
      tests.forEach(passed);
      done += tests.size();
    }
    return Optional.empty();
  }

  private Fault fault(Symptom symptom) {
    List<Trial> tests = symptom.tests();
    Text what =
        tests.size() == 1
            ? symptom.what()
            : symptom
                .what()
                .then(
                    "This is test {} of {} in one input; it was not seen to fail alone.",
                    symptom.index() + 1,
                    tests.size());
    return new Fault(tests.get(symptom.index()), what, symptom.slow(), protocol.input(tests));
  }

  /**
   * The same on the shortest run of tests that shows it. Empty for lateness that does not recur.
   */
  private Optional<Symptom> isolate(Symptom symptom, Budget budget) {
    List<Trial> tests = symptom.tests();
    int index = symptom.index();
    try {
      if (symptom.slow()) {
        for (Trial test : tests.subList(index, tests.size())) {
          Optional<Symptom> alone = run(List.of(test), budget);
          if (alone.isPresent()) {
            return alone;
          }
        }
        return tests.size() == 1 ? Optional.empty() : run(tests, budget);
      }
      Optional<Symptom> shorter =
          tests.size() == 1 ? Optional.of(symptom) : run(tests.subList(index, index + 1), budget);
      for (int length = 2; shorter.isEmpty() && length / 2 <= index; length *= 2) {
        shorter =
            run(tests.subList(Math.max(0, index + 1 - length), index + 1), budget)
                .filter(found -> !found.slow());
      }
      // A crash loses buffered answers, so its cause may come later.
      if (shorter.isEmpty() && tests.size() > 1) {
        int half = tests.size() / 2;
        shorter =
            Stream.of(tests.subList(0, half), tests.subList(half, tests.size()))
                .flatMap(part -> run(part, budget).filter(found -> !found.slow()).stream())
                .findFirst()
                .flatMap(found -> isolate(found, budget));
      }
      return shorter.or(() -> Optional.of(symptom));
    } catch (OutOfBudget late) {
      if (symptom.slow() && tests.size() > 1) {
        throw late;
      }
      return Optional.of(symptom);
    }
  }

  private Optional<Symptom> run(List<Trial> tests, Budget budget) {
    List<String> answers = protocol.answers(tests, budget);
    int bytes = SPARE_BYTES + 2 * answers.stream().mapToInt(String::length).sum();
    Duration limit = limit(tests.size(), budget);
    Execution run = Execution.of(command, protocol.input(tests), limit, bytes, budget);
    if (startUp == null && run.end() == Execution.End.EXITED) {
      if (run.status() == NOT_FOUND || run.status() == NOT_EXECUTABLE) {
        throw new BadInput(
            "--program cannot be run: "
                + lastWords(run)
                + "; write it as at a prompt, such as ./a.out or 'python3 mine.py'");
      }
      startUp = run.took();
    }
    return compare(tests, answers, run, failure(run, limit));
  }

  private Optional<Symptom> compare(
      List<Trial> tests, List<String> answers, Execution run, Optional<Text> failure) {
    boolean late = run.end() == Execution.End.TIMED_OUT;
    Iterator<String> said = lines(run.output());
    for (int i = 0; i < answers.size(); i++) {
      int test = Math.min(i, tests.size() - 1);
      for (Iterator<String> wanted = lines(answers.get(i)); wanted.hasNext(); ) {
        String right = wanted.next();
        String line = said.hasNext() ? said.next() : null;
        if (right.equals(line)) {
          continue;
        }
        // The last line of a program that was stopped may be unfinished.
        if (line != null
            && run.end() != Execution.End.FLOODED
            && (said.hasNext() || failure.isEmpty())) {
          Text what =
              Text.of(
                  "The program printed '{}', and the answer is '{}'.",
                  BadInput.excerpt(line),
                  right);
          return Optional.of(
              new Symptom(tests, test, protocol.isAnswer(line) ? what : advised(what), false));
        }
        Text silent =
            advised(Text.of("The program printed no answer, and the answer is '{}'.", right));
        return Optional.of(new Symptom(tests, test, failure.orElse(silent), late));
      }
    }
    if (failure.isEmpty() && said.hasNext()) {
      Text extra =
          Text.of("The program printed '{}' after its last answer.", BadInput.excerpt(said.next()));
      return Optional.of(new Symptom(tests, tests.size() - 1, advised(extra), false));
    }
    return failure.map(what -> new Symptom(tests, tests.size() - 1, what, late));
  }

  private Text advised(Text what) {
    return fits ? what : what.then("{}", protocol.advice());
  }

  /** Start-up is measured, since it differs a thousandfold between languages and machines. */
  private Duration limit(int tests, Budget budget) {
    if (startUp == null) {
      return budget.share(0.9).atMost(FIRST_START).left();
    }
    return protocol.patience().dividedBy(tests > FEW ? 2 : 1).plus(startUp.multipliedBy(3));
  }

  private static Optional<Text> failure(Execution run, Duration limit) {
    return switch (run.end()) {
      case TIMED_OUT ->
          Optional.of(
              Text.of(
                  "The program had not ended after {} s, and was stopped.",
                  BigDecimal.valueOf(limit.toMillis() / 100, 1)));
      case FLOODED ->
          Optional.of(
              Text.of("The program printed more than a megabyte too much, and was stopped."));
      case EXITED ->
          run.status() == 0
              ? Optional.empty()
              : Optional.of(
                  Text.of(
                      "The program crashed with exit status {}{}.{}",
                      run.status(),
                      SIGNALS.getOrDefault(run.status(), ""),
                      run.errors().isBlank() ? "" : " It said: " + lastWords(run)));
    };
  }

  /** The last line of its errors that is not indented, as those of a stack trace are. */
  private static String lastWords(Execution run) {
    String line =
        run.errors()
            .lines()
            .filter(text -> !text.isBlank() && !Character.isWhitespace(text.charAt(0)))
            .reduce((a, b) -> b)
            .orElse("");
    return line.substring(0, Math.min(200, line.length())).replaceAll("\\p{Cc}", "?");
  }

  /** Blank lines, and spaces at the ends of lines, do no harm. */
  private static Iterator<String> lines(String text) {
    return text.lines().map(String::strip).filter(line -> !line.isEmpty()).iterator();
  }
}
