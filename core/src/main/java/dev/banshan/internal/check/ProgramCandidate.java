package dev.banshan.internal.check;

import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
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

  /** How slowly a program may read. */
  private static final int BYTES_PER_MILLI = 1_000;

  private static final int NOT_EXECUTABLE = 126;
  private static final int NOT_FOUND = 127;

  /**
   * What a run is taken to cost, and one that is stopped. Its real time would differ between runs.
   */
  private static final long RUN_STEPS = Budget.SECOND / 20;

  private static final long LATE_RUN_STEPS = Budget.SECOND;

  /** What went wrong in one run, and at which of its tests. */
  private record RunFault(List<Trial> tests, int index, Text what, boolean slow) {}

  private final String command;
  private final Protocol protocol;
  private final int mostTotal;
  private @Nullable Duration startUp;

  /** Whether it has been seen to answer several tests of one input, and so knows the format. */
  private boolean fits;

  private int batch = 1;
  private int ceiling;

  ProgramCandidate(String command, Problem problem) {
    if (command.isBlank()) {
      throw new BadInput(Text.of("check.programCandidate.programNeedsCommand"));
    }
    this.command = command;
    this.protocol = problem.protocol();
    this.mostTotal = problem.mostTotal();
    this.ceiling = Math.min(MOST_TESTS, protocol.mostTests());
  }

  @Override
  public int mostTrials() {
    return Math.min(40_000, MOST_RUNS * Math.min(MOST_TESTS, protocol.mostTests()));
  }

  @Override
  public int firstTrials() {
    return Math.max(MOST_RUNS / 4, mostTrials() / 64);
  }

  @Override
  public Optional<Fault> firstFault(List<Trial> trials, Consumer<Trial> passed, Budget budget) {
    int done = 0;
    while (done < trials.size()) {
      List<Trial> tests = withinTotal(trials.subList(done, Math.min(trials.size(), done + batch)));
      Optional<RunFault> failed = run(tests, budget);
      if (failed.isPresent() && failed.get().slow() && tests.size() > FEW) {
        // Those before the first missing answer are right, if it prints as it goes.
        ceiling = Math.max(FEW, tests.size() / 16);
        batch = failed.get().index() > 0 ? 1 : ceiling;
        tests = tests.subList(0, failed.get().index());
      } else if (failed.isPresent()) {
        Optional<RunFault> least = isolate(failed.get(), budget);
        if (least.isPresent()) {
          tests.subList(0, least.get().slow() ? 0 : failed.get().index()).forEach(passed);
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

  /** As many of the first trials as one input may hold. */
  private List<Trial> withinTotal(List<Trial> trials) {
    long total = 0;
    for (int i = 0; i < trials.size(); i++) {
      total += Trial.length(trials.get(i).typed());
      if (total > mostTotal && i > 0) {
        return trials.subList(0, i);
      }
    }
    return trials;
  }

  private Fault fault(RunFault failed) {
    List<Trial> tests = failed.tests();
    Text what =
        tests.size() == 1
            ? failed.what()
            : failed
                .what()
                .then("check.programCandidate.testOneInput", failed.index() + 1, tests.size());
    return new Fault(tests.get(failed.index()), what, failed.slow(), protocol.input(tests));
  }

  /**
   * The same on the shortest run of tests that shows it. Empty for lateness that does not recur.
   */
  private Optional<RunFault> isolate(RunFault failed, Budget budget) {
    List<Trial> tests = failed.tests();
    int index = failed.index();
    try {
      if (failed.slow()) {
        for (Trial test : tests.subList(index, tests.size())) {
          Optional<RunFault> alone = run(List.of(test), budget);
          if (alone.isPresent()) {
            return alone;
          }
        }
        return tests.size() == 1 ? Optional.empty() : run(tests, budget);
      }
      Optional<RunFault> shorter =
          tests.size() == 1 ? Optional.of(failed) : run(tests.subList(index, index + 1), budget);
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
      return shorter.or(() -> Optional.of(failed));
    } catch (OutOfBudget e) {
      if (failed.slow() && tests.size() > 1) {
        throw e;
      }
      return Optional.of(failed);
    }
  }

  private Optional<RunFault> run(List<Trial> tests, Budget budget) {
    List<String> answers = protocol.answers(tests, budget);
    int bytes = SPARE_BYTES + 2 * answers.stream().mapToInt(String::length).sum();
    String input = protocol.input(tests);
    Duration limit = limit(tests.size()).plusMillis(input.length() / BYTES_PER_MILLI);
    // A move is about as long as its position.
    Execution run = Execution.of(command, input, limit, bytes + 2 * input.length(), budget);
    budget.charge(run.end() == Execution.End.TIMED_OUT ? LATE_RUN_STEPS : RUN_STEPS);
    if (startUp == null && run.end() == Execution.End.EXITED) {
      if (run.status() == NOT_FOUND || run.status() == NOT_EXECUTABLE) {
        throw new BadInput(Text.of("check.programCandidate.programCannotRun", lastError(run)));
      }
      startUp = run.took();
    }
    return compare(tests, answers, run, failure(run, limit), budget);
  }

  private Optional<RunFault> compare(
      List<Trial> tests,
      List<String> answers,
      Execution run,
      Optional<Text> failure,
      Budget budget) {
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
              Text.of("check.programCandidate.programPrintedAnswer", BadInput.excerpt(line), right);
          return Optional.of(
              new RunFault(tests, test, protocol.isAnswer(line) ? what : withAdvice(what), false));
        }
        Text silent = withAdvice(Text.of("check.programCandidate.programPrintedNo", right));
        return Optional.of(new RunFault(tests, test, failure.orElse(silent), late));
      }
      Optional<MoveReferee> referee = protocol.referee(tests.get(test));
      if (referee.isPresent()) {
        String move = said.hasNext() ? said.next() : null;
        if (move == null || (!said.hasNext() && failure.isPresent())) {
          return Optional.of(
              new RunFault(
                  tests,
                  test,
                  failure.orElse(Text.of("check.programCandidate.programPrintedNoMove")),
                  late));
        }
        Optional<Text> wrong = referee.get().objection(tests.get(test), move, budget);
        if (wrong.isPresent()) {
          return Optional.of(new RunFault(tests, test, wrong.get(), false));
        }
      }
    }
    if (failure.isEmpty() && said.hasNext()) {
      Text extra =
          Text.of("check.programCandidate.programPrintedAfter", BadInput.excerpt(said.next()));
      return Optional.of(new RunFault(tests, tests.size() - 1, withAdvice(extra), false));
    }
    return failure.map(what -> new RunFault(tests, tests.size() - 1, what, late));
  }

  private Text withAdvice(Text what) {
    return fits ? what : what.then(protocol.advice());
  }

  /** Start-up is measured, since it differs a thousandfold between languages and machines. */
  private Duration limit(int tests) {
    if (startUp == null) {
      return FIRST_START;
    }
    return protocol.timeLimit().dividedBy(tests > FEW ? 2 : 1).plus(startUp.multipliedBy(3));
  }

  private static Optional<Text> failure(Execution run, Duration limit) {
    return switch (run.end()) {
      case TIMED_OUT ->
          Optional.of(
              Text.of(
                  "check.programCandidate.programHadNot",
                  BigDecimal.valueOf(limit.toMillis() / 100, 1)));
      case FLOODED -> Optional.of(Text.of("check.programCandidate.programPrintedMore"));
      case EXITED -> run.status() == 0 ? Optional.empty() : Optional.of(crash(run));
    };
  }

  private static Text crash(Execution run) {
    Text signal =
        switch (run.status()) {
          case 134 -> Text.of("check.programCandidate.aborted");
          case 136 -> Text.of("check.programCandidate.arithmeticError");
          case 137 -> Text.of("check.programCandidate.killed");
          case 139 -> Text.of("check.programCandidate.segmentationFault");
          default -> Text.EMPTY;
        };
    Text crash = Text.of("check.programCandidate.programCrashedExit", run.status(), signal);
    return run.errors().isBlank()
        ? crash
        : crash.then("check.programCandidate.said", lastError(run));
  }

  /** The last line of its errors that is not indented, as those of a stack trace are. */
  private static String lastError(Execution run) {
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
