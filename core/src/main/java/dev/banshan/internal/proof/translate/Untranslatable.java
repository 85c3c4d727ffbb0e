package dev.banshan.internal.proof.translate;

import dev.banshan.internal.text.Text;

/** The logic cannot say this exactly. Its text names the construct: "the function gcd". */
public final class Untranslatable extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Text construct;

  public Untranslatable(Text construct) {
    super(null, null, false, false);
    this.construct = construct;
  }

  public Text construct() {
    return construct;
  }

  @Override
  public String getMessage() {
    return construct.toString();
  }
}
