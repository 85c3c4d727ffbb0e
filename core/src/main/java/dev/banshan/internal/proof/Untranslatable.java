package dev.banshan.internal.proof;

/** The logic cannot say this exactly. The message names the construct: "the function gcd". */
final class Untranslatable extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Untranslatable(String construct) {
    super(construct, null, false, false);
  }
}
