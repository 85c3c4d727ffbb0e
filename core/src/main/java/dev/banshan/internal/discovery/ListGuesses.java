package dev.banshan.internal.discovery;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.State;
import dev.banshan.internal.guess.list.ListFinder;
import dev.banshan.internal.guess.list.ListSampler;
import dev.banshan.internal.guess.list.ListSamples;
import dev.banshan.internal.guess.list.ListSearch;
import dev.banshan.internal.guess.list.ListTrial;
import dev.banshan.internal.guess.list.RegionPlanner;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.Scheduler;
import dev.banshan.internal.work.Task;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The search for a claim on lists in one theory: sample a region, guess, test, widen and prove. It
 * goes on to narrower regions and to more samples until a guess stands.
 */
final class ListGuesses {
  /**
   * How many samples are sought, the steps for them and for each finder, and how often it may
   * retry.
   */
  private record Effort(int samples, long sampling, long finding, int corrections) {}

  private static final Effort LEAST = new Effort(500, Budget.SECOND / 6, Budget.SECOND / 6, 4);
  private static final Effort MORE = new Effort(1200, Budget.SECOND / 2, Budget.SECOND * 2 / 3, 3);
  private static final Effort MOST = new Effort(3000, Budget.SECOND * 3 / 2, Budget.SECOND * 2, 1);
  private static final long QUICK_TRIAL = Budget.SECOND / 5;
  private static final long FULL_TRIAL = Budget.SECOND * 3 / 2;
  private static final int MOST_TRIALS = 2;

  /** After so many steps, no further region or effort is begun. */
  private static final long LAST_START = 12 * Budget.SECOND;

  private record Round(ListSampler sampler, Effort effort) {}

  /** One finder's try at the samples of a region, after so many corrections. */
  private record Try(ListSampler sampler, Effort effort, ListFinder finder, int corrections) {}

  /** A guess that has passed a quick trial. Only one that passes a full trial is checked. */
  private static final class Guess {
    final Try source;
    final ListTrial trial;
    final ProofRun proof;
    int trials;
    boolean checked;

    Guess(Try source, ListTrial trial, ProofRun proof) {
      this.source = source;
      this.trial = trial;
      this.proof = proof;
    }
  }

  private final ListSearch search;
  private final Subject subject;
  private final List<ListFinder> finders;
  private final Provers provers;
  private final Scheduler tasks;
  private final Task working = this::work;

  /** Steps that follow from the last guess come before those of the plan, which wait for them. */
  private final Deque<Consumer<Budget>> urgent = new ArrayDeque<>();

  private final List<Round> plan = new ArrayList<>();
  private final Set<Claim> tried = new HashSet<>();
  private final List<Guess> standing = new ArrayList<>();
  private Consumer<Optional<ListSampler>> whenSettled = last -> {};
  private @Nullable RegionPlanner planner;
  private @Nullable ListSampler widest;

  private @Nullable Guess proved;
  private @Nullable Text trouble;
  private long spent;

  /** It works by adding tasks to the scheduler, once it is started. */
  ListGuesses(ListSearch search, List<ListFinder> finders, Provers provers, Scheduler tasks) {
    this.search = search;
    this.finders = finders;
    this.provers = provers;
    this.tasks = tasks;
    subject = search.subject();
  }

  IntegerTheory<?> theory() {
    return search.theory();
  }

  /** Says once, to the listener, in which region a guess stands, or that none was found. */
  void start(Consumer<Optional<ListSampler>> listener) {
    whenSettled = listener;
    urgent.add(this::planWidest);
    wake();
  }

  /** Looks only in one region, and not for long. */
  void startIn(ListSampler region) {
    widest = region.by(search);
    plan.addAll(List.of(new Round(widest, LEAST), new Round(widest, MORE)));
    wake();
  }

  private void wake() {
    tasks.remove(working);
    tasks.add(working, 2 * ProofRun.FIRST_TURN, 0);
  }

  private boolean work(Budget turn) {
    Consumer<Budget> step = proved != null ? null : urgent.isEmpty() ? planned() : urgent.poll();
    if (step == null) {
      whenSettled.accept(
          Optional.ofNullable(proved).or(this::checked).map(guess -> guess.trial.sampler()));
      whenSettled = last -> {};
      return true;
    }
    // Each step counts its own work, so that none is cut short and lost.
    long before = turn.used();
    step.accept(turn.allow(Long.MAX_VALUE));
    spent += turn.used() - before;
    return false;
  }

  private @Nullable Consumer<Budget> planned() {
    Optional<Guess> checked = checked();
    Optional<Round> next =
        plan.stream()
            .filter(round -> checked.map(guess -> mayImprove(round, guess)).orElse(true))
            .findFirst();
    if (spent <= LAST_START && next.isPresent()) {
      plan.remove(next.get());
      return budget -> sample(next.get(), budget);
    } else if (spent <= LAST_START && checked.isEmpty() && planner != null) {
      return this::planNarrower;
    }
    // A guess that is left without a proof is tested for longer, since an exception may be rare.
    Guess unproved = checked.filter(guess -> guess.trials < MOST_TRIALS).orElse(null);
    return unproved == null ? null : budget -> tryFully(unproved, budget);
  }

  /**
   * A wider region may have a formula too, and more samples may give a shorter or a provable one.
   */
  private boolean mayImprove(Round round, Guess guess) {
    return round.sampler().equals(guess.source.sampler())
        ? round.effort().equals(MORE)
        : round.sampler().equals(widest);
  }

  private void planWidest(Budget budget) {
    planner = new RegionPlanner(search);
    widest = planner.widest(budget).orElse(null);
    if (widest != null) {
      plan.addAll(List.of(new Round(widest, LEAST), new Round(widest, MORE)));
    }
  }

  private void planNarrower(Budget budget) {
    List<ListSampler> narrower = Objects.requireNonNull(planner).narrower(budget);
    planner = null;
    narrower.forEach(sampler -> plan.add(new Round(sampler, LEAST)));
    narrower.stream().limit(2).forEach(sampler -> plan.add(new Round(sampler, MORE)));
    Stream.concat(Stream.ofNullable(widest), narrower.stream().limit(1))
        .forEach(sampler -> plan.add(new Round(sampler, MOST)));
  }

  /** A narrowed region in which the entries no longer matter has lost the point of the game. */
  private void sample(Round round, Budget budget) {
    ListSampler sampler = round.sampler();
    sampler.grow(round.effort().samples(), round.effort().sampling(), budget);
    if (sampler.equals(widest) || sampler.entriesMatter()) {
      for (ListFinder finder : finders) {
        urgent.add(later -> find(new Try(sampler, round.effort(), finder, 0), later));
      }
    }
  }

  private void find(Try attempt, Budget budget) {
    ListSamples samples = attempt.sampler().samples();
    try {
      if (!samples.states().isEmpty()) {
        ListSearch.within(
                attempt.effort().finding(), budget, steps -> attempt.finder().find(samples, steps))
            .flatMap(pattern -> pattern)
            .ifPresent(pattern -> test(attempt, new ListTrial(attempt.sampler(), pattern), budget));
      }
    } catch (BadInput pastLimits) {
      // Its guess is too large to be a formula.
    }
  }

  private void test(Try source, ListTrial trial, Budget budget) {
    boolean outdone =
        standing.stream()
            .anyMatch(
                other ->
                    other.source.finder().equals(source.finder())
                        && other.source.sampler().equals(source.sampler())
                        && length(other.trial) <= length(trial));
    if (outdone || !tried.add(trial.claim())) {
      return;
    }
    Optional<State> failure = trial.failure(QUICK_TRIAL, budget);
    if (failure.isPresent()) {
      correct(source, trial, failure.get(), budget);
      return;
    }
    ListTrial wider = trial.widened(budget);
    // The guess may be true, or provable, only where it was made.
    for (ListTrial each : wider.equals(trial) ? List.of(trial) : List.of(trial, wider)) {
      Guess guess = new Guess(source, each, provers.start(subject, each.claim()));
      standing.add(0, guess);
      tasks.addFirst(turn -> prove(guess, turn), ProofRun.FIRST_TURN, 0);
    }
    urgent.add(this::confirm);
  }

  private static int length(ListTrial trial) {
    Pattern pattern = trial.claim().pattern();
    return Stream.concat(
            Stream.of(pattern.words(trial.claim().theory())), pattern.details().stream())
        .mapToInt(line -> line.toString().length())
        .sum();
  }

  /**
   * The best first: from the widest region, then the shortest by an early finder, then a widened
   * one.
   */
  private Stream<Guess> ranked() {
    return standing.stream()
        .sorted(
            Comparator.<Guess, Boolean>comparing(guess -> !guess.source.sampler().equals(widest))
                .thenComparingInt(
                    guess -> length(guess.trial) * (2 + finders.indexOf(guess.source.finder()))));
  }

  /** Gives the best guess its full trial, unless it has had one. */
  private void confirm(Budget budget) {
    ranked().findFirst().filter(best -> best.trials == 0).ifPresent(best -> tryFully(best, budget));
  }

  private void tryFully(Guess guess, Budget budget) {
    guess.trial.failure(FULL_TRIAL, budget).ifPresent(state -> drop(guess, state, budget));
    guess.trials++;
    guess.checked = guess.trial.isConvincing();
  }

  private boolean prove(Guess guess, Budget turn) {
    if (proved != null || !standing.contains(guess)) {
      return true;
    } else if (!guess.proof.advance(turn)) {
      return false;
    }
    Attempt attempt = guess.proof.result();
    if (attempt instanceof Attempt.Proved) {
      proved = guess;
    } else if (attempt instanceof Attempt.Refuted refuted) {
      drop(guess, refuted.state(), turn.allow(Long.MAX_VALUE));
    } else if (attempt instanceof Attempt.Endless endless) {
      drop(guess, endless.state(), turn.allow(Long.MAX_VALUE));
      trouble =
          Text.of(
              "discovery.inquiry.guessFitsTableBut",
              subject.position(endless.state(), turn.allow(Long.MAX_VALUE)),
              Text.of("discovery.inquiry.playCanGoRound"));
    }
    return true;
  }

  /** A failure in the region that a guess was made in also ends its wider or narrower form. */
  private void drop(Guess guess, State failure, Budget budget) {
    standing.remove(guess);
    if (guess.trial.sampler().covers(failure, budget)) {
      standing.removeIf(other -> other.source.equals(guess.source));
      correct(guess.source, guess.trial, failure, budget);
    }
    urgent.add(this::confirm);
    wake();
  }

  private void correct(Try source, ListTrial trial, State failure, Budget budget) {
    State small = trial.shrunk(failure, budget);
    if (Guesses.isShort(trial.claim())) {
      trouble =
          Text.of(
              "discovery.listGuesses.guessFitsSamples",
              trial.claim().words(),
              Text.plain(describe(small)));
    }
    Optional<ListTrial> bounded = trial.below(small);
    if (bounded.isPresent()) {
      urgent.addFirst(later -> test(source, bounded.get(), later));
    } else if (trial.teach(small, budget) && source.corrections() < source.effort().corrections()) {
      Try again =
          new Try(trial.sampler(), source.effort(), source.finder(), source.corrections() + 1);
      urgent.addFirst(later -> find(again, later));
    }
  }

  private String describe(State state) {
    return IntStream.range(0, state.values().size())
        .mapToObj(i -> subject.names().get(i) + "=" + state.values().get(i))
        .collect(Collectors.joining(" "));
  }

  private Optional<Guess> checked() {
    return ranked().filter(guess -> guess.checked).findFirst();
  }

  Optional<Finding> finding() {
    return Optional.ofNullable(proved).or(this::checked).map(this::finding);
  }

  private Finding finding(Guess guess) {
    Claim claim = guess.trial.claim();
    if (guess.proof.result() instanceof Attempt.Declined declined) {
      Text extent = guess.trial.sampler().extent();
      return new Finding(
          subject,
          claim,
          null,
          List.of(
              Text.of("discovery.guesses.notProved", declined.reason()),
              Text.of("discovery.guesses.checkedMayFail", extent)));
    }
    Attempt.Proved proof = (Attempt.Proved) guess.proof.result();
    return new Finding(subject, claim, proof, proof.account());
  }

  List<Text> notes() {
    List<Text> notes = new ArrayList<>();
    if (widest != null && widest.samples().states().size() > 1) {
      notes.add(Text.of("discovery.listGuesses.samplesWere", widest.extent()));
    } else if (spent > 0 && urgent.isEmpty() && plan.isEmpty()) {
      notes.add(Text.of("discovery.listGuesses.tooFewSmall"));
    }
    if (trouble != null) {
      notes.add(trouble);
    }
    return notes;
  }
}
