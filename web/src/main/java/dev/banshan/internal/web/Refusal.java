package dev.banshan.internal.web;

import dev.banshan.internal.text.Text;

/** A request that is turned away, with the HTTP status that says why. */
final class Refusal extends RuntimeException {
  static final int BAD_REQUEST = 400;
  static final int FORBIDDEN = 403;
  static final int NOT_FOUND = 404;
  static final int WRONG_METHOD = 405;
  static final int TOO_LARGE = 413;
  static final int PAST_BOUNDS = 422;
  static final int FAULT = 500;
  static final int BUSY = 503;

  private static final long serialVersionUID = 1L;

  private final int status;
  private final transient Text text;

  Refusal(int status, Text text) {
    super(text.toString(), null, false, false);
    this.text = text;
    this.status = status;
  }

  int status() {
    return status;
  }

  Text text() {
    return text;
  }
}
