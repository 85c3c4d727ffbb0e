package dev.banshan.internal.judge;

import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.lang.compile.Words;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The number of vertices, then a line for each triangle, the black one first. */
final class PolygonLayout implements Layout {
  private static final Words WORDS = new Words("JMcat Win", "PZ Win");
  private static final int MOST_VERTICES = 50_000;

  /** Twenty times the statement's bound, which takes a heap of 512 MB. */
  private static final int MOST_READ = 1_000_000;

  @Override
  public BigInteger most() {
    return BigInteger.valueOf(MOST_VERTICES);
  }

  @Override
  public BuiltIn game() {
    return BuiltIn.TRIANGLES;
  }

  @Override
  public String answer(JudgeInput in, boolean zerosEnd, Budget budget) throws IOException {
    int n = in.between(3, MOST_READ, Text.plain("n"));
    budget.fit(250L * n);
    long firstLine = in.line();
    Value[] vertices = new Value[n];
    Arrays.setAll(vertices, Value::of);
    List<Value> triangles = new ArrayList<>();
    while (triangles.size() < n - 2) {
      budget.tick();
      Value[] corners = new Value[3];
      for (int i = 0; i < 3; i++) {
        corners[i] = vertices[in.between(0, n - 1, Text.of("judge.polygonLayout.vertex"))];
      }
      triangles.add(Value.of(List.of(corners)));
    }
    List<Value> values = List.of(Value.of(triangles));
    Optional<Text> objection = objection(values, budget);
    if (objection.isPresent()) {
      throw new BadInput(
          Text.of("judge.polygonLayout.lineLine", firstLine, in.line(), objection.get()));
    }
    return WORDS.of(analyse(values, budget));
  }

  private Optional<Text> objection(List<Value> values, Budget budget) {
    return game().rules().objection(new Position(game().rules(), values), budget);
  }

  @Override
  public boolean admits(List<Value> values) {
    return values.size() == 1
        && values.get(0) instanceof Value.Seq triangles
        && triangles.items().size() >= 2
        && triangles.items().size() <= MOST_VERTICES - 2
        && triangles.items().stream().allMatch(Value.Seq.class::isInstance)
        && objection(values, Budget.unlimited()).isEmpty();
  }

  @Override
  public String write(List<Value> values) {
    List<Value> triangles = values.get(0).items();
    StringBuilder lines = new StringBuilder().append(triangles.size() + 2).append('\n');
    for (Value triangle : triangles) {
      lines.append(Text.join(" ", triangle.items())).append('\n');
    }
    return lines.toString();
  }
}
