package dev.banshan.internal.web;

import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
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
  static Reply failure(Throwable cause, Language language) {
    if (cause instanceof Refusal refusal) {
      return error(refusal.status(), refusal.text().show(language));
    }
    if (cause instanceof RuleError mistake) {
      return new Reply(
          Refusal.BAD_REQUEST,
          Json.object(
                  json -> {
                    json.writeStringField("error", mistake.reason().show(language));
                    json.writeStringField("line", Integer.toString(mistake.line()));
                    json.writeStringField("column", Integer.toString(mistake.column()));
                  })
              + "\n");
    }
    if (cause instanceof BadInput bad) {
      return error(Refusal.BAD_REQUEST, bad.text().show(language));
    }
    if (cause instanceof OutOfBudget spent) {
      return error(
          Refusal.PAST_BOUNDS,
          Text.of("web.reply.trySmallerPosition", spent.text()).show(language));
    }
    if (cause instanceof OutOfMemoryError) {
      return failure(OutOfBudget.ofMemory(), language);
    }
    return error(Refusal.FAULT, Text.of("text.fault", cause).show(language));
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
        throw new Refusal(Refusal.PAST_BOUNDS, Text.of("web.reply.answerLongerThan"));
      }
      text.append(characters, from, length);
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
  }
}
