package dev.banshan.internal.family.primes;

import dev.banshan.internal.claim.ClaimFormula;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.math.Primes;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A pattern of one number that depends only on the exponents of its primes: a formula in a few
 * {@link Measure measures} of them. Each value costs a factorisation.
 */
public record PrimeSignature(String name, ClaimFormula formula) implements Pattern {
  static final String TYPE = "prime signature";

  /** A number that the exponents give. Each is 0 below 2. */
  enum Measure {
    FACTORS("Ω", "len(factors(n))"),
    PRIMES("ω", "len([p for p in divisors(n) if is_prime(p)])"),
    TWOS("ν", "len([p for p in factors(n) if p == 2])"),
    NIM(
        "X",
        "sum([sum([len([q for q in factors(n) if q == p]) / 2 ** b for p in divisors(n) if"
            + " is_prime(p)]) % 2 * 2 ** b for b in 0..len(digits(len(factors(n)), 2))])");

    private final String symbol;

    private final String formula;

    Measure(String symbol, String formula) {
      this.symbol = symbol;

      this.formula = formula;
    }

    Text meaning() {
      return switch (this) {
        case FACTORS -> Text.of("family.primeSignature.countsPrimeFactors");
        case PRIMES -> Text.of("family.primeSignature.countsDifferentPrime");
        case TWOS -> Text.of("family.primeSignature.countsFactors");
        case NIM -> Text.of("family.primeSignature.xXorExponents");
      };
    }

    /** Its name in a stored formula. */
    String variable() {
      return "n_" + name().toLowerCase(Locale.ROOT);
    }

    int of(List<BigInteger> factors) {
      Collection<Integer> exponents =
          factors.stream()
              .collect(Collectors.toMap(prime -> prime, prime -> 1, Integer::sum))
              .values();
      return switch (this) {
        case FACTORS -> factors.size();
        case PRIMES -> exponents.size();
        case TWOS -> factors.lastIndexOf(BigInteger.TWO) + 1;
        case NIM -> exponents.stream().reduce(0, (all, one) -> all ^ one);
      };
    }
  }

  /** Reads what {@link #stored} wrote, or throws {@link BadInput}. */
  static PrimeSignature read(Subject subject, IntegerTheory<?> theory, String stored) {
    if (subject.names().size() != 1) {
      throw new BadInput(Text.of("family.primeSignature.primeSignatureOne"));
    }
    List<Variable> measures =
        Arrays.stream(Measure.values())
            .map(measure -> Variable.number(measure.variable()))
            .toList();
    return new PrimeSignature(subject.names().get(0), new ClaimFormula(theory, stored, measures));
  }

  static List<BigInteger> factors(BigInteger n, Budget budget) {
    return n.compareTo(BigInteger.TWO) < 0 ? List.of() : Primes.factors(n, budget::check);
  }

  @Override
  public BigInteger at(State state, Budget budget) {
    List<BigInteger> point = state.numbers();
    List<BigInteger> factors = factors(point.get(0), budget);
    List<Value> measures =
        Arrays.stream(Measure.values()).map(m -> Value.of(m.of(factors))).toList();
    return formula.at(measures, budget);
  }

  @Override
  public Optional<Expr> expression() {
    List<Variable> n = List.of(Variable.number("n"));
    Map<String, Expr> renamed = Map.of("n", Exprs.variable(name));
    return Optional.of(with(m -> Exprs.substitute(Formula.number(m.formula, n).expr(), renamed)));
  }

  private Expr with(Function<Measure, Expr> meaning) {
    Map<String, Expr> meanings = new HashMap<>();
    used().forEach(measure -> meanings.put(measure.variable(), meaning.apply(measure)));
    return Exprs.substitute(formula.expr(), meanings);
  }

  private List<Measure> used() {
    return Arrays.stream(Measure.values())
        .filter(measure -> Exprs.freeVariables(formula.expr()).contains(measure.variable()))
        .toList();
  }

  @Override
  public Text words(IntegerTheory<?> theory) {
    String body = Printer.print(with(measure -> Exprs.variable(measure.symbol + "(" + name + ")")));
    Text claim =
        theory == Nimbers.THEORY
            ? Text.symbols("G({}) = {}", name, body)
            : Text.of("claim.lostWhen", body);
    List<Text> legend = used().stream().map(Measure::meaning).toList();
    return legend.isEmpty()
        ? claim
        : Text.of("family.primeSignature.where", claim, Text.list("text.and", legend));
  }

  @Override
  public String type() {
    return TYPE;
  }

  @Override
  public String stored() {
    return formula.toString();
  }
}
