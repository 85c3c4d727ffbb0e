package dev.banshan.internal.math;

/** Something the user typed or saved cannot be used. The message names the cause and the place. */
public class BadInput extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  public BadInput(String message) {
    super(message);
  }

  /** Cuts a user's text down to what fits in a one-line message. */
  public static String excerpt(String text) {
    String shown = text.length() <= 48 ? text : text.substring(0, 30) + "...";
    return shown.replaceAll("\\p{Cntrl}", "?");
  }
}
