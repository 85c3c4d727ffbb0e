package dev.banshan.internal.cli.option;

import dev.banshan.internal.cli.console.Console;
import dev.banshan.internal.io.Typography;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigDecimal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --time}, and the budget that follows from it. */
public final class TimeOption {
  public static final Duration USUAL = Duration.ofSeconds(30);

  private static final BigDecimal LONGEST = BigDecimal.valueOf(1_000_000_000);

  @Option(names = "--time", paramLabel = "SECONDS")
  private @Nullable String seconds;

  public boolean given() {
    return seconds != null;
  }

  /** The time asked for, from now, or else 30 seconds. */
  public Budget budget(Console console) {
    return given() ? unbounded(console) : unbounded(console).atMost(USUAL);
  }

  /** The time asked for, from now, or else no deadline. */
  public Budget unbounded(Console console) {
    Budget budget = seconds == null ? Budget.unlimited() : Budget.of(parse(seconds));
    return console.progress() == null
        ? budget
        : budget.withListener(console.progress().listener(console.language()));
  }

  /** About as many steps as fit in the time asked for, or else in 30 seconds. */
  public long steps() {
    return (seconds == null ? USUAL : parse(seconds)).toMillis() * (Budget.SECOND / 1000);
  }

  private static Duration parse(String typed) {
    String text = Typography.ascii(typed);
    if (!text.matches("(\\d{1,20}(\\.\\d{0,20})?|\\.\\d{1,20})([eE]\\d{1,2})?s?")) {
      throw new BadInput(Text.of("cli.timeOption.timeTakesNumber", BadInput.excerpt(typed)));
    }
    BigDecimal time = new BigDecimal(text.replace("s", ""));
    if (time.signum() == 0) {
      throw new BadInput(Text.of("cli.timeOption.timeMustMore"));
    }
    return Duration.ofNanos(time.min(LONGEST).movePointRight(9).longValue());
  }
}
