package dev.banshan.internal.cli.option;

import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import picocli.CommandLine.Option;

/** How numbers are written. */
public final class NumberOptions {
  @Option(names = "--radix", paramLabel = "R")
  private int radix = 10;

  @Option(names = "--all-digits")
  private boolean whole;

  public int radix() {
    if (radix < 2 || radix > 36) {
      throw new BadInput(Text.of("cli.numberOptions.radixMustFrom", radix));
    }
    return radix;
  }

  public boolean whole() {
    return whole;
  }
}
