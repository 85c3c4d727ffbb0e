package dev.banshan.internal.guess.list.summary;

import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The terms and conditions that are tried on the entries of equally long lists, the cheapest first.
 */
final class EntryTerms {
  private static final int MOST_RESIDUES = 6;
  private static final List<Relation> RELATIONS =
      List.of(Relation.EQ, Relation.NE, Relation.GT, Relation.LE, Relation.GE, Relation.LT);

  final EntryTerm index;

  /** Those with no remainder in them. */
  final List<EntryTerm> plain;

  final List<EntryTerm> numbers;

  /** Conditions on the index alone. */
  final List<EntryTerm> places;

  final List<EntryTerm> conditions;

  /** For some terms, the conditions that each has one value: their counts are often compared. */
  final List<List<EntryTerm>> classes = new ArrayList<>();

  /** The numbers that are only ever 0 or 1. */
  final Set<EntryTerm> binary = new HashSet<>();

  private final SampleTable table;
  private final ListColumns lists;
  private final List<EntryTerm> others;

  /** About {@code size} conditions, and fewer numbers. */
  EntryTerms(SampleTable table, ListColumns lists, int size, Budget budget) {
    this.table = table;
    this.lists = lists;
    others = table.numbers.stream().map(lists::everywhere).toList();
    index = lists.indexed("#", 1, 0, 0, (row, at, i) -> i);
    List<EntryTerm> moduli = table.moduli.stream().map(lists::everywhere).toList();
    plain = plain(moduli).take(size / 8, budget);
    Shortlist<EntryTerm> all = lists.shortlist();
    all.keep(plain, EntryTerm::cost);
    for (EntryTerm term : plain) {
      moduli.forEach(
          m ->
              all.offer(
                  term.cost() + m.cost(), cost -> term.with("$ % @", cost, m, Math::floorMod)));
    }
    numbers = all.take(size / 4, budget);
    places = table.unordered ? List.of() : places(moduli).take(size / 6, budget);
    List<EntryTerm> simple = simple().take(2 * size / 3, budget);
    Shortlist<EntryTerm> joined = lists.shortlist();
    joined.keep(simple, EntryTerm::cost);
    List<EntryTerm> few = Shortlist.first(simple, size / 8);
    for (int i = 0; i < few.size(); i++) {
      EntryTerm first = few.get(i);
      for (EntryTerm second : few.subList(i + 1, few.size())) {
        joined.offer(
            first.cost() + second.cost() + 1,
            cost -> first.with("$ and @", cost, second, (a, b) -> a & b));
      }
    }
    conditions = joined.take(simple.size() + size / 3, budget);
  }

  private Shortlist<EntryTerm> plain(List<EntryTerm> moduli) {
    Shortlist<EntryTerm> terms = lists.shortlist();
    terms.keep(lists.entries, EntryTerm::cost);
    if (!table.unordered) {
      terms.offer(1, cost -> index);
      terms.offer(2, cost -> index.map("$ + 1", cost, i -> i + 1));
    }
    for (int i = 0; i < lists.entries.size(); i++) {
      EntryTerm entry = lists.entries.get(i);
      lists.entries.subList(i + 1, lists.entries.size()).stream()
          .filter(other -> other.form().first() == entry.form().first())
          .forEach(other -> pairs(entry, other, terms));
      if (!table.unordered) {
        gaps(entry, terms);
        terms.offer(2, cost -> entry.with("$ - @", cost, index, (x, at) -> x - at));
        terms.offer(3, cost -> entry.with("$ * @", cost, index, (x, at) -> x * at));
      }
      if (entry.form().first() > 0) {
        vertices(entry, terms);
      }
      if (table.period != null) {
        continue;
      }
      terms.offer(2, cost -> entry.map("$ - 1", cost, x -> x - 1));
      terms.offer(3, cost -> entry.map("$ + 1", cost, x -> x + 1));
      terms.offer(3, cost -> entry.map("popcount($)", cost, x -> Integer.bitCount(Math.abs(x))));
      moduli.forEach(
          m -> terms.offer(2 + m.cost(), cost -> entry.with("$ / @", cost, m, Math::floorDiv)));
      others.forEach(n -> terms.offer(3, cost -> entry.with("$ - @", cost, n, (x, y) -> x - y)));
      if (isWhole(entry)) {
        terms.offer(
            2, cost -> counted(entry, "count(" + entry.form().list() + ", $)", cost, 0, false));
      }
    }
    return terms;
  }

  /** Terms of a parent list whose parents come before their children. */
  private void vertices(EntryTerm parents, Shortlist<EntryTerm> terms) {
    int[] p = parents.values();
    int[] depths = new int[p.length];
    int[] degrees = new int[p.length];
    for (int row = 0; row < table.rows; row++) {
      for (int root = lists.starts[row], at = root + 1; at < lists.starts[row + 1]; at++) {
        depths[at] = depths[root + p[at]] + 1;
        degrees[at]++;
        degrees[root + p[at]]++;
      }
    }
    String vertex = "(" + parents.form().list() + ", #)";
    terms.offer(1, cost -> lists.indexed("depth" + vertex, cost, 0, 0, (row, at, i) -> depths[at]));
    terms.offer(
        2,
        cost ->
            lists.indexed(
                "len(neighbours" + vertex + ")", cost, 0, 0, (row, at, i) -> degrees[at]));
    terms.offer(
        2,
        cost ->
            lists.indexed(
                "len(children" + vertex + ")",
                cost,
                0,
                0,
                (row, at, i) -> degrees[at] - Math.min(i, 1)));
  }

  private boolean isWhole(EntryTerm entry) {
    return lists.entryName.equals(entry.form().byEntry());
  }

  /** How many entries of its list, or of those before it, exceed an entry by an offset. */
  private EntryTerm counted(
      EntryTerm entry, String template, int cost, int offset, boolean before) {
    int[] x = entry.values();
    int[] counts =
        lists.spread(
            (row, at, i) -> {
              int count = 0;
              for (int other = lists.starts[row];
                  other < (before ? at : lists.starts[row + 1]);
                  other++) {
                count += x[other] == x[at] + offset ? 1 : 0;
              }
              return count;
            });
    EntryTerm.Form form = entry.map(template, cost, same -> same).form();
    return new EntryTerm(
        before ? new EntryTerm.Form(form.list(), null, form.byIndex(), null, 0, 0) : form,
        cost,
        counts);
  }

  private static void pairs(EntryTerm a, EntryTerm b, Shortlist<EntryTerm> terms) {
    terms.offer(1, cost -> a.with("$ - @", cost, b, (x, y) -> x - y));
    terms.offer(2, cost -> a.with("abs($ - @)", cost, b, (x, y) -> Math.abs(x - y)));
    terms.offer(2, cost -> a.with("$ + @", cost, b, Integer::sum));
    terms.offer(2, cost -> a.with("min($, @)", cost, b, Math::min));
    terms.offer(2, cost -> a.with("@ - $", cost, b, (x, y) -> y - x));
    terms.offer(2, cost -> a.with("abs($ - @) - 1", cost, b, (x, y) -> Math.abs(x - y) - 1));
    terms.offer(3, cost -> a.with("max($, @)", cost, b, Math::max));
    terms.offer(3, cost -> a.with("$ * @", cost, b, (x, y) -> x * y));
  }

  private void gaps(EntryTerm entry, Shortlist<EntryTerm> terms) {
    int[] x = entry.values();
    String here = entry.form().byIndex();
    String before = lists.at(entry, "# - 1");
    String after = lists.at(entry, "# + 1");
    EntryTerm gap =
        lists.indexed(here + " - " + before, 1, 1, 0, (row, at, i) -> x[at] - x[at - 1]);
    terms.offer(1, cost -> gap);
    terms.offer(2, cost -> gap.map("$ - 1", cost, d -> d - 1));
    terms.offer(
        2,
        cost -> lists.indexed(here + " - " + after, cost, 0, 1, (row, at, i) -> x[at] - x[at + 1]));
    terms.offer(3, cost -> gap.map("abs($)", cost, Math::abs));
    terms.offer(
        3,
        cost ->
            lists.indexed(
                here + " - " + lists.at(entry, "-1 - #"),
                cost,
                0,
                0,
                (row, at, i) -> x[at] - x[lists.starts[row + 1] - 1 - i]));
    // The gaps of a row of coins, with a wall before the first or after the last.
    for (int[] kind : new int[][] {{0, 0}, {0, 1}, {-1, 1}}) {
      int wall = kind[0];
      int less = kind[1];
      String end = " else " + wall + (less == 0 ? ")" : ") - 1");
      terms.offer(
          2,
          cost ->
              lists.indexed(
                  here + " - (" + before + " if # > 0" + end,
                  cost,
                  0,
                  0,
                  (row, at, i) -> x[at] - (i > 0 ? x[at - 1] : wall) - less));
      terms.offer(
          3,
          cost ->
              lists.indexed(
                  here + " - (" + after + " if # < len(" + lists.list + ") - 1" + end,
                  cost,
                  0,
                  0,
                  (row, at, i) -> x[at] - (i < lists.length(row) - 1 ? x[at + 1] : wall) - less));
    }
  }

  private Shortlist<EntryTerm> places(List<EntryTerm> moduli) {
    Shortlist<EntryTerm> places = lists.shortlist();
    EntryTerm length =
        lists.indexed("len(" + lists.list + ")", 1, 0, 0, (row, at, i) -> lists.length(row));
    for (int r : List.of(0, 1)) {
      places.offer(
          1,
          cost ->
              index
                  .map("$ % 2 == " + r, cost, i -> bit(i % 2 == r))
                  .sliced(r == 0 ? "[::2]" : "[1::2]"));
      places.offer(
          1,
          cost -> index.with("(@ - $) % 2 == " + r, cost, length, (i, n) -> bit((n - i) % 2 == r)));
      for (EntryTerm m : moduli) {
        places.offer(
            2 + m.cost(),
            cost ->
                index.with(
                    r == 0 ? "$ % @ == 0" : "($ + 1) % @ == 0",
                    cost,
                    m,
                    (i, k) -> bit((i + r) % k == 0)));
      }
    }
    places.offer(2, cost -> index.map("$ > 0", cost, i -> bit(i > 0)).sliced("[1:]"));
    places.offer(
        2, cost -> index.with("$ < @ - 1", cost, length, (i, n) -> bit(i < n - 1)).sliced("[:-1]"));
    places.offer(3, cost -> index.with("2 * $ < @", cost, length, (i, n) -> bit(2 * i < n)));
    for (EntryTerm number : others) {
      for (Relation relation : RELATIONS) {
        places.offer(2, cost -> compared(index, relation, number, cost));
      }
      places.offer(2, cost -> index.with("$ + 1 == @", cost, number, (i, n) -> bit(i + 1 == n)));
      places.offer(2, cost -> index.with("$ + 1 != @", cost, number, (i, n) -> bit(i + 1 != n)));
      places.offer(
          3, cost -> index.with("($ + @) % 2 == 0", cost, number, (i, n) -> bit((i + n) % 2 == 0)));
      places.offer(
          3, cost -> index.with("($ + @) % 2 == 1", cost, number, (i, n) -> bit((i + n) % 2 != 0)));
    }
    return places;
  }

  private Shortlist<EntryTerm> simple() {
    Shortlist<EntryTerm> tests = lists.shortlist();
    List<Integer> constants =
        Stream.concat(Stream.of(0, 1, 2), table.clues.constants(3, 40).stream()).toList();
    for (EntryTerm term : numbers) {
      if (!isPlace(term)) {
        comparisons(term, constants, tests);
      }
    }
    tests.keep(places, EntryTerm::cost);
    lists.entries.forEach(entry -> amongOthers(entry, tests));
    return tests;
  }

  /** Whether a term reads no list. */
  boolean isPlace(EntryTerm term) {
    String text = term.form().byIndex();
    return !text.contains("[") && !text.contains(", ");
  }

  private void comparisons(EntryTerm term, List<Integer> constants, Shortlist<EntryTerm> tests) {
    IntSummaryStatistics range = IntStream.of(term.values()).summaryStatistics();
    boolean few = range.getMin() >= 0 && range.getMax() < MOST_RESIDUES;
    boolean truth = few && range.getMax() == 1;
    if (truth) {
      binary.add(term);
    }
    List<Integer> values =
        few ? IntStream.rangeClosed(0, range.getMax()).boxed().toList() : constants;
    if (term.cost() <= 1 && (few || term.cost() == 0)) {
      classes.add(
          Shortlist.first(values, MOST_RESIDUES).stream()
              .map(c -> compared(term, Relation.EQ, c, term.cost() + 1))
              .toList());
    }
    for (Relation relation : RELATIONS) {
      for (int c : values) {
        tests.offer(
            term.cost() + (truth ? 0 : few || c == 0 || (c == 1 && term.cost() == 0) ? 1 : 2),
            cost -> compared(term, relation, c, cost));
      }
      others.forEach(
          other ->
              tests.offer(
                  term.cost() + (relation == Relation.GE || relation == Relation.LT ? 1 : 2),
                  cost -> compared(term, relation, other, cost)));
    }
    for (EntryTerm low : others) {
      for (EntryTerm high : others) {
        tests.offer(
            term.cost() + 2,
            cost ->
                low.equals(high)
                    ? null
                    : compared(term, Relation.GE, low, 0)
                        .with(
                            "$ and @",
                            cost,
                            compared(term, Relation.LT, high, 0),
                            (a, b) -> a & b));
      }
    }
  }

  private void amongOthers(EntryTerm entry, Shortlist<EntryTerm> tests) {
    int[] x = entry.values();
    String here = entry.form().byIndex();
    if (!table.unordered) {
      tests.offer(
          2,
          cost ->
              lists.indexed(
                  lists.at(entry, "# - 1") + " == " + here + " == " + lists.at(entry, "# + 1"),
                  cost,
                  1,
                  1,
                  (row, at, i) -> bit(x[at - 1] == x[at] && x[at] == x[at + 1])));
    }
    if (isWhole(entry) && entry.form().first() == 0) {
      String list = entry.form().list();
      EntryTerm least =
          lists.everywhere(
              new Quantity(
                  "min(" + list + ")", 1, lists.fold(entry, null, Integer.MAX_VALUE, Math::min)));
      EntryTerm most =
          lists.everywhere(
              new Quantity(
                  "max(" + list + ")", 1, lists.fold(entry, null, Integer.MIN_VALUE, Math::max)));
      tests.offer(2, cost -> compared(entry, Relation.EQ, least, cost));
      tests.offer(2, cost -> compared(entry, Relation.EQ, most, cost));
      EntryTerm repeats =
          counted(entry, "$ in " + list + "[:" + lists.indexName + "]", 2, 0, true)
              .map("$", 2, Integer::signum);
      tests.offer(2, cost -> repeats);
      tests.offer(2, cost -> repeats.map("not $", cost, holds -> 1 - holds));
      for (int step : List.of(-1, 1)) {
        EntryTerm beside =
            counted(entry, (step < 0 ? "$ - 1 in " : "$ + 1 in ") + list, 2, step, false)
                .map("$", 2, Integer::signum);
        tests.offer(2, cost -> beside);
        tests.offer(3, cost -> repeats.with("$ and @", cost, beside, (a, b) -> a & b));
      }
    }
  }

  private static EntryTerm compared(EntryTerm term, Relation relation, EntryTerm other, int cost) {
    return term.with(
        "$ " + relation.symbol() + " @",
        cost,
        other,
        (x, y) -> bit(relation.holds(Integer.compare(x, y))));
  }

  private static EntryTerm compared(EntryTerm term, Relation relation, int constant, int cost) {
    return term.map(
        "$ " + relation.symbol() + " " + constant,
        cost,
        x -> bit(relation.holds(Integer.compare(x, constant))));
  }

  static int bit(boolean holds) {
    return holds ? 1 : 0;
  }
}
