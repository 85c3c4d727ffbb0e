package dev.banshan.internal.math;

/** How bytes become text. */
public final class Encoding {
  public static final Encoding DEFAULT = new Encoding();

  private Encoding() {}

  public String decode(byte[] bytes) {
    return Decoding.decode(bytes);
  }
}
