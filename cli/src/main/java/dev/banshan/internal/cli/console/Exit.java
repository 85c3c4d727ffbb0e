package dev.banshan.internal.cli.console;

/** The exit statuses. */
public final class Exit {
  public static final int ANSWERED = 0;
  public static final int REFUTED = 1;
  public static final int BAD_INPUT = 2;
  public static final int UNKNOWN = 3;

  /** A fault in Banshan itself; EX_SOFTWARE of sysexits.h. */
  public static final int FAULT = 70;

  /** What a shell reports for a program that SIGPIPE ended. */
  public static final int READER_GONE = 141;

  private Exit() {}
}
