package dev.banshan.internal.text;

/** Something the user typed or saved cannot be used. The message names the cause and the place. */
public class BadInput extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  private final transient Text text;

  public BadInput(Text text) {
    this.text = text;
  }

  public Text text() {
    return text;
  }

  @Override
  public String getMessage() {
    return text.toString();
  }

  /** Cuts a user's text down to what fits in a one-line message. */
  public static String excerpt(String text) {
    String shown = text.length() <= 48 ? text : text.substring(0, 30) + "...";
    return shown.replaceAll("\\p{Cntrl}", "?");
  }
}
