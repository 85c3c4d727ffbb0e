package dev.banshan.internal.sum;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.discovery.Provers;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.State;
import dev.banshan.internal.search.PlainSearch;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReductionTest {
  private static final String EACH = " for i in 0..len(a)-1";
  private static final String NIM = "-> (put(a, i, v))" + EACH + " for v in 0..a[i]-1";

  private static final String SET =
      "(a[]) ;; let turn(s, x) = ([y for y in s if y != x] if x in s else sorted(s + [x])) ;; ";
  private static final String ROW = "(a[]) ;; let flip(c, j) = put(c, j, 1 - c[j]) ;; ";
  private static final String ADD = "(a[]) ;; let add(c, j, d) = put(c, j, c[j] + d) ;; ";
  private static final String HEAD = EACH + " if a[i] == 1";

  private final Budget budget = Budget.unlimited();
  private final PlainSearch search = new PlainSearch();

  private Optional<Reduction> reduce(String rules) {
    return new Provers(Optional.empty()).reduction(SumCases.subject(rules), budget);
  }

  private Analysis searched(Position position) {
    return search.analyse(position, Goal.GRUNDY, budget).orElseThrow();
  }

  private BigInteger grundy(Position position) {
    return Objects.requireNonNull(searched(position).verdict().grundy());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(a[]) ;; " + NIM,
        "(a[]) ;; where min(a) >= 0 ;; -> (put(a, i, a[i]-d-k))"
            + EACH
            + " let L = [k*k for k in 1..2] for k in 0..1 for d in L",
        "(a[]) ;; where min(a) >= 0 ;; -> (put(a, i, a[i]-k))" + EACH + " for k in [1, 3, 4]",
        "(a[]) ;; where len(a) > 0 and all(x >= 1 for x in a) ;; -> (put(a, i, a[i]/d))"
            + EACH
            + " for d in 2..3",
        "(a[]) ;; -> (put(a, i, a[i]-k))" + EACH + " if a[i] > 0 for k in 2..3",
        "(a[]) ;; -> (put(a, i-1, v)) if len(a) > 0 for i in 1..len(a) for v in range(a[i-1])",
        "(a[]) ;; -> (put(a, i, a[i]-d))" + EACH + " for d in divisors(a[i]) if d < a[i]",
        "(a[]) ;; -> (put(a, i, a[i]-p))" + EACH + " for p in factors(a[i])",
        "(a[]) ;; -> (a[:i] + [x, a[i]-x] + a[i+1:])" + EACH + " for x in 1..a[i]-1",
        "(a[]) ;; -> (insert(remove(a, i), i, v))"
            + EACH
            + " let n = a[i] for v in 0..n/2 if v < n",
        "(a[]) ;; where a == sorted(a) ;; -> (sorted(remove(a, i) + [v]))"
            + EACH
            + " for v in 0..a[i]-1",
        "(a[]) ;; -> ([h for h in b if h > 0])" + EACH + " for v in 0..a[i]-1 let b = put(a, i, v)",
        "(a[]) ;; where 0 not in a ;; -> ([h for h in remove(a, i) + [l, a[i]-k-l] if h])"
            + EACH
            + " for k in 1..2 for l in 0..a[i]-k",
        "(a[]) ;; -> (a[:i] + ([v] if v else []) + a[i+1:])" + EACH + " for v in 0..a[i]-1",
        "(a[]) ;; -> (put(a, i, v) if v > 1 else remove(a, i))" + EACH + " for v in 0..a[i]-1",
        "(a[]) ;; -> ([a[j] - k*(j == i) for j in range(len(a))]) for k in 1..2 for i in range(len(a)) if a[i] >= k",
        "(a[]) ;; -> ([a[j] for j in 0..len(a)-1 if j != i] + [a[i]/2] * 3)"
            + EACH
            + " if a[i] > 3",
        "(a[]) ;; -> (remove(a, i) + p)"
            + EACH
            + " if a[i] > 0 for p in distinct_partitions(a[i]) if len(p) > 1",
        "(a[]) ;; -> (put(a, i, a[i]-1)) for i in [j for j in 0..len(a)-1 if a[j] > 0]",
        "(a[]) ;; let at(x) = min(j for j in 0..len(a)-1 if a[j] == x) ;; -> (put(a, at(x), v)) for x in a for v in 0..x-1",
        "(a[][]) ;; -> (put(a, i, put(a[i], d, v)))"
            + EACH
            + " for d in 0..1 for v in 0..a[i][d]-1",
        "(a[]) ;; -> (put(put(a, i, a[i]-1), j, a[j]+1))" + EACH + " if a[i] > 0 for j in 0..i-1",
        ADD
            + "-> (add(add(a, i, -1), i+d, 1))"
            + EACH
            + " if a[i] > 0 for d in 2..3 if i + d < len(a)",
        ADD
            + "where all(x >= 0 for x in a) ;; -> (add(add(a, i, -1), i-1, 2)) for i in 1..len(a)-1 if a[i] > 0",
        "(a[]) ;; lose if all(x == 0 for x in a) ;; " + NIM,
        "(a[]) ;; where all(x >= 0 for x in a) ;; lose if sum(a) == 0 ;; " + NIM,
        "(a[]) ;; -> (put(a, i, a[i]-k)) for i in 1..len(a)-1 for k in 1..min(i, a[i])",
        "(a[]) ;; -> (put(a, i, a[i]-k))" + EACH + " for k in 1..len(a) if k <= a[i]",
        "(a[]; k) ;; -> (put(a, i, a[i]-t))" + EACH + " for t in 1..k if t <= a[i]",
        "(a[], k) ;; -> (put(a, i, a[i]-t), k)" + EACH + " for t in 1..k if t <= a[i]",
        "(a[]; k[]) ;; -> (put(a, i, a[i]-t))" + EACH + " for t in 1..k[i] if t <= a[i]",
        "(a[]; S[]) ;; -> (put(a, i, a[i]-t))" + EACH + " for t in S if 0 < t <= a[i]",
        "(a[], b[]) ;; -> (put(a, i, a[i]-t), put(b, i, t))"
            + EACH
            + " for t in 1..min(a[i], b[i])",
        "(a[][]) ;; -> (put(a, i, [a[i][0]-k, a[i][1]-k]))"
            + EACH
            + " for k in 1..min(a[i]) ;; -> (put(a, i, put(a[i], 0, v)))"
            + EACH
            + " for v in 0..a[i][0]-1",
        "(a[][]) ;; where all(len(p) == 2 and min(p) > 0 for p in a) ;; -> (remove(a, i) + [[k, a[i][1]], [a[i][0]-k, a[i][1]]])"
            + EACH
            + " for k in 1..2",
        SET + "-> (turn(a, x)) for x in a ;; -> (turn(turn(a, x), y)) for x in a for y in 0..x-1 ",
        SET
            + "where a == sorted(a) and all(x >= 1 for x in a) ;; -> (turn(turn(a, x), x-d)) for x in a for d in 1..3 if d < x",
        SET
            + "where all(a[i-1] < a[i] for i in 1..len(a)-1) ;; -> (turn(turn(a, x), y)) for x in a for y in 0..x-1",
        ROW + "-> (flip(flip(flip(a, i), j), 0))" + HEAD + " for j in 0..i-1",
        "(a[]) ;; where all(count(a, x) == 1 for x in a) ;; -> (remove(a, i))"
            + EACH
            + " ;; -> (put(a, i, v))"
            + EACH
            + " for v in 0..a[i]-1 if v not in a ;; -> ([h for h in a if h != x and h != y]) for x in a for y in a if y < x",
        "(a[]) ;; lose if len(a) == 0 ;; -> ([h for h in a if h not in run] + [h for h in run if h not in a]) for x in a for l in 0..x let run = l..x",
        "(a[]) ;; -> ([p for p in 0..max(a) if (p in a) != (p == x or p in s)]) for x in a for s in subsets(0..x-1) if len(s) <= 2",
        ROW + "-> (flip(a, i))" + HEAD + " ;; -> (flip(flip(a, i), j))" + HEAD + " for j in 0..i-1",
        ROW
            + "where all(0 <= x <= 1 for x in a) ;; lose if sum(a) == 0 ;; -> (flip(flip(a, i), j)) for j in 0..len(a)-1 for i in j+1..len(a)-1 if a[i]",
        ROW
            + "-> (flip(flip(flip(a, i), j), k))"
            + HEAD
            + " for j in i+1..len(a)-1 for k in j+1..len(a)-1",
        ROW
            + "-> (flip(flip(a, i), i+d))"
            + EACH
            + " if a[i] == 0 for d in [1, 3] if i + d < len(a)",
        "(a[]) ;; -> ([1 - a[j] if l <= j <= i else a[j] for j in 0..len(a)-1])"
            + HEAD
            + " for l in 0..i",
        "(a[]) ;; -> (a[:i] + [1 - x for x in a[i:r]] + a[r:])" + HEAD + " for r in i+1..len(a)",
        "(a[]) ;; -> ([a[j] xor (j in [i, i-1, i-3]) for j in range(len(a))])" + HEAD,
        "(a[]) ;; -> ([(a[j] + (j <= i and (i - j) % d == 0)) % 2 for j in range(len(a))])"
            + HEAD
            + " for d in 1..2",
        "(a[]; k) ;; -> (a[:j] + [1 - a[j]] + a[j+1:i] + [0] + a[i+1:])"
            + HEAD
            + " for j in 0..i-1 if i - j <= k",
      })
  void theHeapsHaveTheValuesAndTheMovesOfTheGame(String rules) {
    Reduction reduction = reduce(rules).orElseThrow();
    List<Position> positions = SumCases.positions(reduction.subject(), reduction.region(), 16);
    assertThat(positions).hasSizeGreaterThan(9);
    for (Position position : positions) {
      HeapValues values =
          new HeapValues(
              reduction,
              new State(position.values()),
              heap -> grundy(reduction.heap().position(heap, budget)),
              budget);
      assertThat(values.code()).as("%s", position).isEqualTo(grundy(position));
      List<List<Position>> legal =
          Lazy.take(
              Lazy.map(position.rules().moves(position, budget), Move::to), Integer.MAX_VALUE);
      assertThat(legal)
          .allMatch(to -> reduction.region().holds(new State(to.get(0).values()), budget));
      for (int smaller = 0; smaller < values.code().intValue(); smaller++) {
        BigInteger goal = BigInteger.valueOf(smaller);
        List<Move> moves =
            Lazy.take(
                values.movesTo(
                    position,
                    goal,
                    (heap, value) ->
                        searched(reduction.heap().position(heap, budget)).movesTo(value, budget),
                    budget),
                100);
        assertThat(moves)
            .as("%s to %s", position, goal)
            .allMatch(move -> legal.contains(move.to()))
            .anyMatch(move -> grundy(move.to().get(0)).equals(goal));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(a[]) misere ;; " + NIM,
        "(a[]; S[], T[]) ;; -> (put(put(a, i, 0), i-1, 1 - a[i-1]))"
            + HEAD
            + " if i > 0 and S + T == T + S",
        "(a[]) ;; -> (put(put(a, i, 0), i-1, 1 - a[i-1]))"
            + HEAD
            + " if i > 0 for p in partitions(i) for q in partitions(i+1) if p + q == q + p",
        "(a[]) ;; let at(x) = min(j for j in 0..len(a)-1 if a[j] == x) ;; -> (put(a, at(x), v)) for x in a for v in 0..x-1 if at(x) > 0",
        ADD + "-> (add(add(a, i, -k), i-1, k)) for i in 1..len(a)-1 for k in 1..a[i]",
        ADD + "-> (add(add(a, i, -1), i-1, 1)) for i in 1..len(a)-1 if 0 < a[i] < 900",
        "(a[][]) ;; -> (a[1:]) if len(a) > 0",
        "(a[]) ;; win if len(a) == 37 ;; " + NIM,
        "(a[]) ;; lose if len(a) == 37 ;; " + NIM,
        "(a[]) ;; lose if max(a) <= 1 ;; " + NIM,
        "(a[]) ;; win if max(a) == 0 ;; " + NIM,
        "(a[]) ;; " + NIM + " ;; -> (a) if len(a) >= 29",
        "(a[]) ;; where sum(a) != 3 ;; " + NIM,
        "(a[]) ;; where sum(a[i] for i in 0..len(a)-1) != 3 ;; " + NIM,
        "(a[]) ;; where a == sorted(a) ;; " + NIM,
        "(a[]) ;; where min(a) >= 0 ;; -> (remove(a, i))" + EACH,
        "(a[]) ;; where len(a) < 9 ;; -> (remove(a, i) + [1, a[i]-1])" + EACH + " if a[i] > 1",
        "(a[]) ;; " + NIM + " if a[i] == max(a)",
        "(a[]) ;; " + NIM + " if v not in a",
        "(a[]) ;; " + NIM + " if a[0] > 0",
        "(a[]) ;; -> (put(a, i, v)) for i in -1..len(a)-1 for v in 0..a[i]-1 if i < 0",
        "(a[]) ;; -> (put(a, i-1, v))" + EACH + " for v in 0..a[i]-1",
        "(a[]) ;; -> (put(a, i, a[i]-1))" + EACH,
        "(a[]) ;; -> (put(a, i, v)[:i+1])" + EACH + " for v in 0..a[i]-1",
        "(a[]) ;; -> (put(a, i, v) + a[i+1:])" + EACH + " for v in 0..a[i]-1",
        "(a[]) ;; -> ([x for x in put(a, i, v) if x != 900])" + EACH + " for v in 0..a[i]-1",
        "(a[]) ;; -> ([x for x in put(a, i, v) if x != v])" + EACH + " for v in 0..a[i]-1",
        "(a[]) ;; -> ([x/2 for x in put(a, i, v)])" + EACH + " for v in 0..a[i]-1",
        "(a[]) ;; -> ([a[j] - (j >= i) for j in 0..len(a)-1])" + EACH + " if a[i] > 0",
        "(a[]) ;; -> (sorted(put(a, i, v)))" + EACH + " for v in 0..a[i]-1 if i % 2 == 0",
        "(a[]) ;; -> (remove(a, i))" + EACH + " if a[i] < len(a)",
        "(a[]; k[]) ;; -> (remove(a, i))" + EACH + " if a[i] < k[i]",
        "(a[], b[]) ;; -> (remove(a, i), b)" + EACH + " if a[i] < b[i]",
        "(a[], last) ;; -> (put(a, i, a[i]-1), i+1)" + EACH + " if a[i] > 0 and i+1 != last",
        SET + "-> (turn(turn(a, x), y)) for x in a for y in 0..x+1",
        SET + "-> (turn(turn(a, x), y)) for x in a for y in -1..x-1",
        SET + "-> (turn(turn(a, x), y)) for x in a for y in 0..x-1 if y != 900 or 7 in a",
        SET + "-> (turn(turn(a, x), y)) for x in a for y in 0..x-1 if x == max(a)",
        SET + "where len(a) != 40 ;; -> (turn(turn(a, x), y)) for x in a for y in 0..x-1",
        SET
            + "where all(x != 900 for x in a) ;; -> (turn(turn(a, x), y)) for x in a for y in 0..x-1",
        SET
            + "where all(a[i-1] + 1 < a[i] for i in 1..len(a)-1) ;; -> (turn(turn(a, x), y)) for x in a for y in 0..x-1",
        "(a[]) ;; where a == sorted(a) ;; -> ([h for h in a if h not in [x, y]] + [h for h in [y] if h not in a]) for x in a for y in 0..x-1",
        "(a[]) ;; -> ([h for h in a if h not in [x, y]] + [y]) for x in a for y in 0..x-1",
        "(a[]) misere ;; -> (put(put(a, i, 0), i-1, 1 - a[i-1]))" + HEAD + " if i > 0",
        ROW + "-> (flip(flip(a, i), i-1))" + HEAD,
        ROW + "-> (flip(flip(a, i), j))" + HEAD + " for j in 0..len(a)-1 if j != i",
        ROW + "-> (flip(flip(a, i), j))" + EACH + " for j in 0..i-1",
        ROW + "-> (flip(flip(a, i), j))" + HEAD + " for j in 0..i-1 if a[j] == 0",
        ROW + "-> (flip(flip(a, i), j)[:i+1])" + HEAD + " for j in 0..i-1",
        ROW + "-> (put(flip(a, i), j, 1))" + HEAD + " for j in 0..i-1",
        ROW
            + "-> (flip(flip(a, i), j))"
            + HEAD
            + " for j in 0..i-1 if all(a[i-d] == a[i] for d in 0..1)",
      })
  void aGameThatIsNoSumIsNotReduced(String rules) {
    assertThat(reduce(rules)).isEmpty();
  }
}
