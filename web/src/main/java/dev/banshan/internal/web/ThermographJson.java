package dev.banshan.internal.web;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.value.form.Dyadic;
import dev.banshan.internal.value.form.Thermograph;
import dev.banshan.internal.value.form.Wall;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.Stream;

/**
 * The corners of a thermograph's walls, up to where they meet. Each has its exact value and
 * temperature, and a place: x from the mean and y from 0, in units of the game's temperature.
 */
record ThermographJson(Thermograph graph) implements Json.Fields {
  @Override
  public void write(JsonGenerator json) throws IOException {
    PageJson.objects(json, "left", corners(graph.left()));
    PageJson.objects(json, "right", corners(graph.right()));
  }

  private List<Json.Fields> corners(Wall wall) {
    Dyadic top = graph.temperature().signum() > 0 ? graph.temperature() : Dyadic.ZERO;
    return Stream.concat(
            wall.corners().stream().filter(corner -> corner.temperature().compareTo(top) < 0),
            Stream.of(new Wall.Corner(top, graph.mean(), 0)))
        .map(this::corner)
        .toList();
  }

  private Json.Fields corner(Wall.Corner corner) {
    return json -> {
      json.writeStringField("value", corner.value().toString());
      json.writeStringField("temperature", corner.temperature().toString());
      json.writeNumberField("x", scaled(corner.value().minus(graph.mean())));
      json.writeNumberField("y", scaled(corner.temperature()));
    };
  }

  private double scaled(Dyadic length) {
    BigDecimal unit = graph.temperature().decimal().round(MathContext.DECIMAL64);
    return length.signum() == 0
        ? 0
        : length
            .decimal()
            .round(MathContext.DECIMAL64)
            .divide(unit, MathContext.DECIMAL64)
            .doubleValue();
  }
}
