package dev.banshan.internal.cli;

/** The exit statuses. */
final class Exit {
  static final int ANSWERED = 0;
  static final int REFUTED = 1;
  static final int BAD_INPUT = 2;
  static final int UNKNOWN = 3;

  /** A fault in Banshan itself; EX_SOFTWARE of sysexits.h. */
  static final int FAULT = 70;

  /** What a shell reports for a program that SIGPIPE ended. */
  static final int READER_GONE = 141;

  private Exit() {}
}
