package dev.banshan.internal.cli.option;

import dev.banshan.internal.check.StatementBounds;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The bounds of a problem's statement. */
public final class BoundsOptions {
  @Option(names = "--min", paramLabel = "N")
  private @Nullable String least;

  @Option(names = "--max", paramLabel = "N")
  private @Nullable String most;

  @Option(names = "--length", paramLabel = "LEAST..MOST")
  private @Nullable String length;

  @Option(names = "--range", paramLabel = "NAME=LEAST..MOST")
  private List<String> ranges = new ArrayList<>();

  @Option(names = "--distinct", paramLabel = "LIST")
  private List<String> distinct = new ArrayList<>();

  @Option(names = "--permutation", paramLabel = "LIST")
  private List<String> permutations = new ArrayList<>();

  @Option(names = "--where", paramLabel = "EXPR")
  private List<String> conditions = new ArrayList<>();

  @Option(names = "--no-negatives")
  private boolean noNegatives;

  @Option(names = "--max-tests", paramLabel = "N")
  private @Nullable Integer mostTests;

  @Option(names = "--max-total", paramLabel = "N")
  private @Nullable Integer mostTotal;

  public Optional<BigInteger> most() {
    Optional<BigInteger> limit = Optional.ofNullable(most).map(Numerals::parse);
    if (limit.isPresent() && limit.get().signum() < 0) {
      throw new BadInput(
          Text.of("cli.checkCommand.maxCannotNegative", Numerals.brief(limit.get())));
    }
    return limit;
  }

  public StatementBounds bounds() {
    BigInteger floor = least == null ? null : Numerals.parse(least);
    if (noNegatives && floor != null && floor.signum() < 0) {
      throw new BadInput(Text.of("cli.boundsOptions.noNegativesContradicts"));
    }
    return new StatementBounds(
        floor,
        length,
        ranges,
        distinct,
        permutations,
        conditions,
        !noNegatives,
        mostTests,
        mostTotal);
  }

  /**
   * The conditions on a formula. Throws {@link BadInput} if a bound that suits only programs was
   * given.
   */
  public List<String> forFormula() {
    if (!bounds()
        .equals(
            new StatementBounds(
                null, null, List.of(), List.of(), List.of(), conditions, true, null, null))) {
      throw new BadInput(Text.of("cli.boundsOptions.boundsFormulaTakes"));
    }
    return conditions;
  }

  /** Throws {@link BadInput} if any but {@code --max} was given. */
  public void refuseBesideJudge() {
    if (!bounds().equals(StatementBounds.NONE)) {
      throw new BadInput(Text.of("cli.boundsOptions.judgeOwnBounds"));
    }
  }
}
