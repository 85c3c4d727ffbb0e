package dev.banshan.internal.family.scan;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.family.StepDecider;
import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Valuation;
import dev.banshan.internal.proof.induction.Obligation;
import dev.banshan.internal.proof.linear.LinearDecider;
import dev.banshan.internal.proof.translate.Untranslatable;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rewrites as machines that read the classes of a position and run the scan on its target. A
 * rewrite is there if it may apply to some position of those classes, and is <em>sure</em> if it
 * applies to all of them. Over a finite alphabet the two are the same.
 */
final class Transducer {
  private static final int ANY = Integer.MIN_VALUE;
  private static final Term.Var STEPS = new Term.Var("steps");
  private static final int MOST_STARTS = 20_000;

  private enum Action {
    READ,
    WRITE,
    COPY,
    DROP,
    END
  }

  /**
   * One instruction, shared by the machines that end alike.
   *
   * @param wanted the class that is read, the letter that is written, or the class of each tally
   * @param part how many numbers and pieces of the source come after this one
   * @param end what the last instruction says, apart from the value
   */
  private record Node(
      Action action, List<Integer> wanted, int part, int next, @Nullable Result end) {}

  /** A machine at an instruction, with the class so far of each tally of its stretch. */
  record Run(int node, List<Integer> tallies, int state) {}

  /** What a machine says of a whole position; the value is the scan's, of the target. */
  record Result(Rewrite.Effect effect, boolean sure, int value) {}

  /** A machine: a rewrite, with a condition that gives the target its letters. */
  record Start(Rewrite rewrite, Prop lands, int node) {}

  final Grain grain;
  final List<Start> starts = new ArrayList<>();
  private final RowRules rules;
  private final RowScan scan;
  private final StepDecider decider;
  private final ShapeLogic logic;
  private final Budget budget;
  private final List<Node> nodes = new ArrayList<>();
  private final Map<Node, Integer> numbered = new HashMap<>();
  private final List<Integer> alphabet;
  private final List<Integer> zeros;

  /** For each class of the alphabet, the class of each weight of its members. */
  private final Map<Integer, List<Integer>> weights = new HashMap<>();

  private Transducer(
      Subject subject,
      RowRules rules,
      RowScan scan,
      Grain grain,
      StepDecider decider,
      Budget budget) {
    this.rules = rules;
    this.scan = scan;
    this.grain = grain;
    this.decider = decider;
    this.budget = budget;
    logic = new ShapeLogic(subject, "", List.of(), rules.weights, budget);
    alphabet = grain.classes().filter(name -> !decider.never(isEntry(name))).boxed().toList();
    zeros = Collections.nCopies(rules.weights.size(), 0);
  }

  /**
   * Empty if the class of an entry does not give the class of each weight, or one may be negative.
   */
  static Optional<Transducer> of(
      Subject subject,
      RowRules rules,
      RowScan scan,
      Grain grain,
      StepDecider decider,
      Budget budget) {
    Transducer machines = new Transducer(subject, rules, scan, grain, decider, budget);
    for (int name : machines.alphabet) {
      Rewriter member = Rewriter.replacing(Map.of(ShapeLogic.ENTRY, grain.member(name, STEPS)));
      Valuation first = new Valuation(Map.of(ShapeLogic.ENTRY, BigInteger.valueOf(name)), budget);
      List<Integer> classes = first.of(rules.weights).stream().map(grain::of).toList();
      for (int i = 0; i < classes.size(); i++) {
        if (classes.get(i) < 0
            || !decider.implies(
                machines.isEntry(name),
                grain.has(classes.get(i), member.term(rules.weights.get(i))))) {
          return Optional.empty();
        }
      }
      machines.weights.put(name, classes);
    }
    rules.rewrites.forEach(rewrite -> machines.new Machines(rewrite).read(Map.of()));
    return Optional.of(machines);
  }

  private Prop isEntry(int name) {
    return Logic.all(Logic.notNegative(STEPS), rules.allows(grain.member(name, STEPS)));
  }

  /** How many numbers come before the row. */
  int numbers() {
    return rules.numbers.size();
  }

  /** The classes that can be read at this place of a position. */
  List<Integer> classesAt(int place) {
    return place >= numbers()
        ? alphabet
        : grain.classes().filter(name -> name >= 0 || place >= rules.stateNumbers).boxed().toList();
  }

  /** The source's numbers and pieces, in the order in which the scan meets them. */
  List<Piece> inOrder(List<? extends Term> numbers, List<Piece> row) {
    List<Piece> all = new ArrayList<>(row);
    if (scan.view().reversed()) {
      Collections.reverse(all);
    }
    all.addAll(0, numbers.stream().map(Piece::entry).toList());
    return all;
  }

  int scanned(int state, int name) {
    return scan.automaton().next(state, scan.classes().letter(BigInteger.valueOf(name)));
  }

  /** The runs of some machines before they read anything. */
  Set<Run> first(List<Start> machines) {
    Set<Run> runs = new LinkedHashSet<>();
    machines.forEach(start -> close(new Run(start.node, zeros, 0), runs));
    return runs;
  }

  /** Adds a run, and all that it can become without reading. */
  private void close(Run run, Set<Run> runs) {
    budget.tick(2);
    Node node = nodes.get(run.node);
    if (node.action == Action.WRITE) {
      close(new Run(node.next, zeros, scan.automaton().next(run.state, node.wanted.get(0))), runs);
    } else if (runs.add(run)
        && (node.action == Action.COPY || node.action == Action.DROP)
        && IntStream.range(0, zeros.size())
            .allMatch(i -> fits(node.wanted.get(i), run.tallies.get(i)))) {
      close(new Run(node.next, zeros, run.state), runs);
    }
  }

  private static boolean fits(int wanted, int name) {
    return wanted == ANY || wanted == name;
  }

  /**
   * A class outside the alphabet, which only a number before the row can have, ends every stretch.
   */
  Set<Run> step(Collection<Run> runs, int name) {
    budget.tick(runs.size());
    Set<Run> after = new LinkedHashSet<>();
    List<Integer> added = weights.get(name);
    for (Run run : runs) {
      Node node = nodes.get(run.node);
      if (node.action == Action.READ && fits(node.wanted.get(0), name)) {
        close(new Run(node.next, zeros, run.state), after);
      } else if (added != null && (node.action == Action.COPY || node.action == Action.DROP)) {
        List<Integer> tallies = new ArrayList<>();
        boolean alive = true;
        for (int i = 0; i < zeros.size(); i++) {
          int wanted = node.wanted.get(i);
          tallies.add(
              wanted == ANY
                  ? 0
                  : grain.of(BigInteger.valueOf((long) run.tallies.get(i) + added.get(i))));
          alive &= wanted == ANY || wanted > grain.high() || tallies.get(i) <= wanted;
        }
        if (alive) {
          close(
              new Run(
                  run.node,
                  tallies,
                  node.action == Action.COPY ? scanned(run.state, name) : run.state),
              after);
        }
      }
    }
    return after;
  }

  /** What a run says if the position ends here. */
  Optional<Result> result(Run run) {
    return Optional.ofNullable(nodes.get(run.node).end)
        .map(end -> new Result(end.effect, end.sure, scan.automaton().labels().get(run.state)));
  }

  /** How many parts of its source come after the one that a run is reading. */
  int partsAfter(Run run) {
    return nodes.get(run.node).part;
  }

  private int node(Node wanted) {
    return numbered.computeIfAbsent(
        wanted,
        node -> {
          nodes.add(node);
          return nodes.size() - 1;
        });
  }

  /**
   * Makes the machines of one rewrite: one for each way to give classes to what it reads and
   * writes.
   */
  private final class Machines {
    private final Rewrite rewrite;
    private final List<Piece> source;
    private final List<Piece> target;
    private final Prop guard;

    /** The variables that matter, each with the classes that it can have. */
    private final Map<Term.Var, List<Integer>> unknowns = new LinkedHashMap<>();

    Machines(Rewrite rewrite) {
      this.rewrite = rewrite;
      source = inOrder(rules.numbers, rewrite.source());
      target = inOrder(rewrite.numbers(), rewrite.target());
      guard =
          Logic.all(
              Logic.conjuncts(rewrite.guard()).stream()
                  .filter(
                      part ->
                          !LinearDecider.refutes(
                              Logic.all(rewrite.premise(), Logic.not(part)), budget))
                  .toList());
      Set<Term> read = new HashSet<>(Contents.of(guard).terms());
      target.stream()
          .filter(piece -> !piece.isStretch())
          .forEach(piece -> read.addAll(Contents.of(piece.term()).terms()));
      for (int place = 0; place < source.size(); place++) {
        Piece piece = source.get(place);
        for (Term.Var variable : variables(piece)) {
          unknowns.put(
              variable,
              piece.isStretch()
                  ? grain.classes().filter(n -> n >= 0).boxed().toList()
                  : classesAt(place));
        }
      }
      unknowns.keySet().retainAll(read);
    }

    private List<Term.Var> variables(Piece piece) {
      return IntStream.range(0, piece.isStretch() ? zeros.size() : 1)
          .mapToObj(piece::tally)
          .toList();
    }

    /** Goes on from the classes that the first unknowns have been given. */
    void read(Map<Term.Var, Integer> classes) {
      budget.tick(50);
      Map<Term.Var, Term> members = new HashMap<>();
      List<Prop> natural = new ArrayList<>();
      classes.forEach(
          (variable, name) -> {
            Term.Var steps = new Term.Var(variable.name() + "_steps");
            members.put(variable, grain.member(name, steps));
            natural.add(
                name < grain.low() || name > grain.high() ? Logic.notNegative(steps) : Logic.TRUE);
          });
      Rewriter put = Rewriter.replacing(members);
      Prop premise = Logic.all(Logic.all(natural), put.prop(rewrite.premise()));
      if (LinearDecider.refutes(Logic.all(premise, put.prop(guard)), budget)) {
        return;
      } else if (classes.size() == unknowns.size()) {
        write(classes, put, premise, Logic.TRUE, List.of());
        return;
      }
      Map.Entry<Term.Var, List<Integer>> next =
          List.copyOf(unknowns.entrySet()).get(classes.size());
      for (int name : next.getValue()) {
        Map<Term.Var, Integer> more = new LinkedHashMap<>(classes);
        more.put(next.getKey(), name);
        read(more);
      }
    }

    /** Goes on from the letters that the first pieces of the target have been given. */
    private void write(
        Map<Term.Var, Integer> classes,
        Rewriter put,
        Prop premise,
        Prop lands,
        List<Integer> letters) {
      if (letters.size() == target.size()) {
        Prop body = put.prop(Logic.all(guard, lands));
        if (!decider.never(Logic.all(premise, body))) {
          boolean sure =
              decider.shows(premise, List.of(new Obligation.Way(rewrite.choices(), body)));
          add(new Start(rewrite, lands, chain(classes, letters, sure)));
        }
        return;
      }
      Piece piece = target.get(letters.size());
      Integer copied = piece.term() instanceof Term.Var same ? classes.get(same) : null;
      for (int letter = 0; letter < (piece.isStretch() ? 1 : scan.classes().letters()); letter++) {
        Prop has = Logic.TRUE;
        if (!piece.isStretch()) {
          has =
              copied != null
                  ? Logic.truth(scan.classes().letter(BigInteger.valueOf(copied)) == letter)
                  : logic.prop(
                      scan.classes().condition(List.of(letter), logic.standIn(piece.term())));
        }
        if (!put.prop(has).equals(Logic.FALSE)) {
          List<Integer> more = new ArrayList<>(letters);
          more.add(letter);
          write(classes, put, premise, Logic.all(lands, has), more);
        }
      }
    }

    private void add(Start start) {
      starts.add(start);
      if (starts.size() > MOST_STARTS) {
        throw new Untranslatable(Text.of("proof.gameLogic.soManySeparate"));
      }
    }

    /** Built from the end. Each new entry is written as soon as the stretch before it is copied. */
    private int chain(Map<Term.Var, Integer> classes, List<Integer> letters, boolean sure) {
      int next =
          node(new Node(Action.END, List.of(), 0, -1, new Result(rewrite.effect(), sure, 0)));
      int written = target.size();
      for (int place = source.size() - 1; place >= -1; place--) {
        boolean stretch = place >= 0 && source.get(place).isStretch();
        int copy = stretch ? target.indexOf(source.get(place)) : -1;
        if (copy >= 0 || place < 0) {
          while (--written > copy) {
            next = node(new Node(Action.WRITE, List.of(letters.get(written)), 0, next, null));
          }
        }
        if (place >= 0) {
          Action action = !stretch ? Action.READ : copy >= 0 ? Action.COPY : Action.DROP;
          List<Integer> wanted =
              variables(source.get(place)).stream()
                  .map(it -> classes.getOrDefault(it, ANY))
                  .toList();
          next = node(new Node(action, wanted, source.size() - 1 - place, next, null));
        }
      }
      return next;
    }
  }
}
