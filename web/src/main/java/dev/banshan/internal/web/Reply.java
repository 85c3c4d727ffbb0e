package dev.banshan.internal.web;

import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.io.IOException;
import java.io.Writer;

/** A finished response: its HTTP status, and one line of JSON. */
record Reply(int status, String json) {
  /** Writes the fields out, which for huge numbers can be most of the work. */
  static Reply of(Json.Fields fields, Budget budget) throws IOException {
    Capped out = new Capped(budget);
    Json.line(out, fields);
    return new Reply(200, out.text.toString());
  }

  /** What a client is told about work that failed. Never a stack trace. */
  static Reply failure(Throwable cause, Tongue tongue) {
    if (cause instanceof Refusal refusal) {
      return error(refusal.status(), tongue.message(refusal.getMessage()));
    }
    if (cause instanceof RuleError mistake) {
      return new Reply(
          Refusal.BAD_REQUEST,
          Json.object(
                  json -> {
                    json.writeStringField("error", tongue.show(mistake.reason()));
                    json.writeStringField("line", Integer.toString(mistake.line()));
                    json.writeStringField("column", Integer.toString(mistake.column()));
                  })
              + "\n");
    }
    if (cause instanceof BadInput) {
      return error(Refusal.BAD_REQUEST, tongue.message(cause.getMessage()));
    }
    if (cause instanceof OutOfBudget spent) {
      return error(
          Refusal.PAST_BOUNDS, tongue.message(spent.getMessage() + "; try a smaller position"));
    }
    if (cause instanceof OutOfMemoryError) {
      return failure(OutOfBudget.ofMemory(), tongue);
    }
    return error(Refusal.FAULT, "this is a fault in Banshan, please report it: " + cause);
  }

  private static Reply error(int status, String message) {
    return new Reply(status, Json.object(json -> json.writeStringField("error", message)) + "\n");
  }

  private static final class Capped extends Writer {
    private final StringBuilder text = new StringBuilder();
    private final Budget budget;

    Capped(Budget budget) {
      this.budget = budget;
    }

    @Override
    public void write(char[] characters, int from, int length) {
      budget.check();
      if (text.length() + length > Bounds.REPLY_CHARACTERS) {
        throw new Refusal(
            Refusal.PAST_BOUNDS,
            "the answer is longer than 16 million characters; ask for fewer moves");
      }
      text.append(characters, from, length);
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
  }
}
