package dev.banshan.internal.web;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.banshan.internal.io.Encoding;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Suggestions;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A JSON object that a client sent. Each getter throws {@link BadInput} for a field of another
 * type.
 */
final class Request {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private final JsonNode fields;

  private Request(JsonNode fields) {
    if (!fields.isObject()) {
      throw new BadInput(
          "a JSON object is needed, such as {\"game\":\"bash\",\"values\":\"10 3\"}");
    }
    this.fields = fields;
  }

  /** Reads a body that may have only the given fields, so that a mistyped one is not ignored. */
  static Request read(InputStream body, List<String> known) throws IOException {
    byte[] bytes = body.readNBytes(Bounds.REQUEST_BYTES + 1);
    if (bytes.length > Bounds.REQUEST_BYTES) {
      // Most clients read no reply until they have sent everything.
      discard(body);
      throw new Refusal(Refusal.TOO_LARGE, "a request may hold at most 1 MiB");
    }
    Request request;
    try {
      request = new Request(MAPPER.readTree(Encoding.DEFAULT.decode(bytes)));
    } catch (JacksonException e) {
      JsonLocation at = e.getLocation();
      String place =
          at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
      // Past its first clause, Jackson's message speaks of its own classes and settings.
      String cause = e.getOriginalMessage().split(" \\((?:for|of|start|\\d)|[\\n`]", 2)[0];
      throw new BadInput("the request is not valid JSON" + place + ": " + cause);
    }
    for (Map.Entry<String, JsonNode> field : request.fields.properties()) {
      String name = field.getKey();
      if (!known.contains(name)) {
        throw new BadInput(
            "this route has no field '"
                + BadInput.excerpt(name)
                + "'"
                + Suggestions.hint(name, known));
      }
    }
    return request;
  }

  private static void discard(InputStream body) throws IOException {
    try {
      body.skipNBytes(Bounds.DISCARDED_BYTES);
    } catch (EOFException e) {
      // That was all of it.
    }
  }

  boolean has(String name) {
    return fields.hasNonNull(name);
  }

  /** The text of a field, or "" without it. */
  String text(String name) {
    return has(name) ? typed(name, JsonNode::isTextual, "a string").asText() : "";
  }

  boolean flag(String name) {
    return has(name) && typed(name, JsonNode::isBoolean, "true or false").asBoolean();
  }

  int number(String name, int usual, int least, int most) {
    Predicate<JsonNode> fits = n -> n.isInt() && n.asInt() >= least && n.asInt() <= most;
    return has(name)
        ? typed(name, fits, "a whole number from " + least + " to " + most).asInt()
        : usual;
  }

  /** The seconds allowed, which may have a fraction, as for {@code --time}. */
  Duration time() {
    Predicate<JsonNode> fits =
        n -> n.isNumber() && n.asDouble() > 0 && n.asDouble() <= Bounds.MOST_SECONDS;
    double seconds =
        has("time")
            ? typed("time", fits, "a number of seconds, above 0 and at most " + Bounds.MOST_SECONDS)
                .asDouble()
            : Bounds.USUAL_SECONDS;
    return Duration.ofNanos((long) (seconds * 1e9));
  }

  List<Request> objects(String name) {
    return list(name, JsonNode::isObject, "a list of objects").map(Request::new).toList();
  }

  List<String> texts(String name) {
    return list(name, JsonNode::isTextual, "a list of strings").map(JsonNode::asText).toList();
  }

  Tongue tongue() {
    return Tongue.named(text("lang"));
  }

  private Stream<JsonNode> list(String name, Predicate<JsonNode> item, String kind) {
    return has(name)
        ? typed(name, n -> n.isArray() && n.valueStream().allMatch(item), kind).valueStream()
        : Stream.empty();
  }

  private JsonNode typed(String name, Predicate<JsonNode> fits, String kind) {
    JsonNode field = fields.get(name);
    if (!fits.test(field)) {
      throw new BadInput("'" + name + "' must be " + kind);
    }
    return field;
  }
}
