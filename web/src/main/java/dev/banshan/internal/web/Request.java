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
import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Suggestions;
import dev.banshan.internal.text.Text;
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
          Text.of("web.request.jsonObjectNeeded", "{\"game\":\"bash\",\"values\":\"10 3\"}"));
    }
    this.fields = fields;
  }

  /** Reads a body that may have only the given fields, so that a mistyped one is not ignored. */
  static Request read(InputStream body, List<String> known) throws IOException {
    byte[] bytes = body.readNBytes(Bounds.REQUEST_BYTES + 1);
    if (bytes.length > Bounds.REQUEST_BYTES) {
      // Most clients read no reply until they have sent everything.
      discard(body);
      throw new Refusal(Refusal.TOO_LARGE, Text.of("web.request.requestMayHold"));
    }
    Request request;
    try {
      request = new Request(MAPPER.readTree(Encoding.DEFAULT.decode(bytes)));
    } catch (JacksonException e) {
      JsonLocation at = e.getLocation();

      // Past its first clause, Jackson's message speaks of its own classes and settings.
      String cause = e.getOriginalMessage().split(" \\((?:for|of|start|\\d)|[\\n`]", 2)[0];
      throw new BadInput(
          at == null
              ? Text.of("web.request.requestNotValid", cause)
              : Text.of(
                  "web.request.requestNotValidJson", at.getLineNr(), at.getColumnNr(), cause));
    }
    for (Map.Entry<String, JsonNode> field : request.fields.properties()) {
      String name = field.getKey();
      if (!known.contains(name)) {
        throw new BadInput(
            Text.of(
                "web.request.routeNoField", BadInput.excerpt(name), Suggestions.hint(name, known)));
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
    return has(name)
        ? typed(name, JsonNode::isTextual, Text.of("web.request.string")).asText()
        : "";
  }

  boolean flag(String name) {
    return has(name)
        && typed(name, JsonNode::isBoolean, Text.of("web.request.trueFalse")).asBoolean();
  }

  int number(String name, int usual, int least, int most) {
    Predicate<JsonNode> fits = n -> n.isInt() && n.asInt() >= least && n.asInt() <= most;
    return has(name)
        ? typed(name, fits, Text.of("web.request.wholeNumberFrom", least, most)).asInt()
        : usual;
  }

  /** The seconds allowed, which may have a fraction, as for {@code --time}. */
  Duration time() {
    Predicate<JsonNode> fits =
        n -> n.isNumber() && n.asDouble() > 0 && n.asDouble() <= Bounds.MOST_SECONDS;
    double seconds =
        has("time")
            ? typed("time", fits, Text.of("web.request.numberSecondsAbove", Bounds.MOST_SECONDS))
                .asDouble()
            : Bounds.USUAL_SECONDS;
    return Duration.ofNanos((long) (seconds * 1e9));
  }

  List<Request> objects(String name) {
    return list(name, JsonNode::isObject, Text.of("web.request.listObjects"))
        .map(Request::new)
        .toList();
  }

  List<String> texts(String name) {
    return list(name, JsonNode::isTextual, Text.of("web.request.listStrings"))
        .map(JsonNode::asText)
        .toList();
  }

  Language language() {
    return text("lang").isEmpty()
        ? Language.ENGLISH
        : Language.tagged(text("lang"))
            .orElseThrow(() -> new BadInput(Text.of("web.request.langMustEn")));
  }

  private Stream<JsonNode> list(String name, Predicate<JsonNode> item, Text kind) {
    return has(name)
        ? typed(name, n -> n.isArray() && n.valueStream().allMatch(item), kind).valueStream()
        : Stream.empty();
  }

  private JsonNode typed(String name, Predicate<JsonNode> fits, Text kind) {
    JsonNode field = fields.get(name);
    if (!fits.test(field)) {
      throw new BadInput(Text.of("web.request.must", name, kind));
    }
    return field;
  }
}
