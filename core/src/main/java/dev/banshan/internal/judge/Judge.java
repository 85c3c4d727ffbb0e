package dev.banshan.internal.judge;

import static java.math.BigInteger.ONE;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.io.Encoding;
import dev.banshan.internal.io.Lines;
import dev.banshan.internal.judge.Layout.Words;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Suggestions;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The input and output formats of online judges. Each can answer an input, and can also write one
 * with its answers, which is how a user's program is tested.
 */
public enum Judge {
  HDU1846("hdu1846", "judge.judge.braveGame", Frame.COUNTED, 100),
  HDU1527("hdu1527", "games.wythoff.title", Frame.OPEN, 10_000),
  POJ1067("poj1067", "games.wythoff.title", Frame.OPEN, 10_000),
  HDU5973("hdu5973", "judge.judge.wythoffGame", Frame.OPEN, 10_000),
  NOD1185("51nod1185", "judge.judge.wythoffGame2", Frame.COUNTED, 10_000),
  HDU2177("hdu2177", "judge.judge.wythoffGameWinning", Frame.ZEROS, 10_000),
  HDU2516("hdu2516", "games.fibonacci.title", Frame.ZEROS, 10_000),
  VIJOS1152("vijos1152", "judge.judge.blackTriangle", Frame.SINGLE, 1),
  LUOGU1488("luogu1488", "judge.judge.blackTriangle", Frame.SINGLE, 1),
  VIJOS1196("vijos1196", "judge.judge.candyGame", Frame.FIXED, 10),
  LUOGU1290("luogu1290", "games.euclid.title", Frame.COUNTED, 6),
  POJ2348("poj2348", "games.euclid.title", Frame.ZEROS, 10_000),
  VIJOS1281("vijos1281", "judge.judge.easySelection", Frame.COUNTED, 10);

  /** How a reader knows where the games end. */
  private enum Frame {
    /** Their number comes first. */
    COUNTED,
    /** They run to the end of the input. */
    OPEN,
    /** A game of zeros follows them. */
    ZEROS,
    /** The statement fixes their number; any other number is answered too. */
    FIXED,
    SINGLE
  }

  private final String id;
  private final String titleKey;
  private final Frame frame;
  private final int mostGames;

  Judge(String id, String titleKey, Frame frame, int mostGames) {
    this.id = id;
    this.titleKey = titleKey;
    this.frame = frame;
    this.mostGames = mostGames;
  }

  /**
   * The judge of this name, in any letter case.
   *
   * @throws BadInput if there is none
   */
  public static Judge named(String name) {
    for (Judge judge : values()) {
      if (judge.id.equalsIgnoreCase(name)) {
        return judge;
      }
    }
    Text hint = Suggestions.hint(name, ids());
    throw new BadInput(
        hint.isEmpty()
            ? Text.of("judge.judge.noJudgeCalled", BadInput.excerpt(name), Text.join(", ", ids()))
            : Text.of("judge.judge.noJudgeCalled2", BadInput.excerpt(name), hint));
  }

  public static List<String> ids() {
    return Stream.of(values()).map(Judge::id).toList();
  }

  public String id() {
    return id;
  }

  public Text title() {
    return Text.of(titleKey);
  }

  /** The game whose values, in their order, the other methods take. */
  public BuiltIn game() {
    return layout().game();
  }

  /**
   * Answers each game as soon as it is read, keeping only one in memory.
   *
   * @return a warning if the input goes on after the games that it announced
   * @throws BadInput naming the line, after the answers to the games before it
   */
  public Optional<Text> answer(InputStream input, Writer output, Budget budget) throws IOException {
    return answer(new Lines(input, Encoding.DEFAULT), output, budget);
  }

  public Optional<Text> answer(Lines input, Writer output, Budget budget) throws IOException {
    Layout layout = layout();
    JudgeInput in = new JudgeInput(input, output, budget);
    boolean announced = frame == Frame.COUNTED || frame == Frame.SINGLE;
    int games =
        frame == Frame.COUNTED
            ? in.between(0, Integer.MAX_VALUE, Text.of("judge.judge.numberGames"))
            : 1;
    for (long done = 0; announced ? done < games : in.hasNext(); done++) {
      budget.tick();
      String answer = layout.answer(in, frame == Frame.ZEROS, budget);
      if (answer == null) {
        break;
      }
      output.append(answer).append('\n');
    }
    return announced && in.hasNext()
        ? Optional.of(Text.of("judge.judge.lineInputGoes", in.line()))
        : Optional.empty();
  }

  /** Whether the statement allows a position: in its bounds, and where it matters, an opening. */
  public boolean admits(List<Value> position) {
    return layout().admits(position);
  }

  /** The most games that one {@link #input} may hold. */
  public int mostGames() {
    return mostGames;
  }

  /**
   * An input that holds from 1 to {@link #mostGames} positions which the judge {@link #admits}.
   * Where the statement fixes their number, the last is repeated.
   */
  public String input(List<List<Value>> positions) {
    Layout layout = layout();
    StringBuilder text = new StringBuilder(frame == Frame.COUNTED ? positions.size() + "\n" : "");
    games(positions).forEach(text::append);
    if (frame == Frame.ZEROS) {
      text.append(layout.write(List.of(Value.of(0), Value.of(0))));
    }
    return text.toString();
  }

  /** The answer to each game of that {@link #input}, repeated ones included, as its lines. */
  public List<String> answers(List<List<Value>> positions, Budget budget) throws IOException {
    Layout layout = layout();
    List<String> answers = new ArrayList<>();
    for (String game : games(positions)) {
      budget.check();
      InputStream bytes = new ByteArrayInputStream(game.getBytes(StandardCharsets.UTF_8));
      answers.add(
          Objects.requireNonNull(
              layout.answer(
                  new JudgeInput(new Lines(bytes, Encoding.DEFAULT), () -> {}, budget),
                  false,
                  budget)));
    }
    return answers;
  }

  private List<String> games(List<List<Value>> positions) {
    Layout layout = layout();
    return IntStream.range(0, frame == Frame.FIXED ? mostGames : positions.size())
        .mapToObj(i -> layout.write(positions.get(Math.min(i, positions.size() - 1))))
        .toList();
  }

  /** The largest number that the statement allows. */
  public BigInteger largest() {
    return layout().most();
  }

  private Layout layout() {
    BigInteger anyInt = BigInteger.valueOf(Integer.MAX_VALUE);
    List<String> ab = List.of("a", "b");
    Words bits = new Words("1", "0");
    return switch (this) {
      case HDU1846 ->
          new HeapsLayout(
              BuiltIn.BASH, List.of("n", "m"), 1, ten(3), new Words("first", "second"), false);
      case HDU1527, POJ1067 -> new HeapsLayout(BuiltIn.WYTHOFF, ab, 0, ten(9), bits, false);
      case HDU5973 -> new HeapsLayout(BuiltIn.WYTHOFF, ab, 0, ten(100), bits, false);
      case NOD1185 -> new HeapsLayout(BuiltIn.WYTHOFF, ab, 1, ten(18), new Words("A", "B"), false);
      case HDU2177 -> new HeapsLayout(BuiltIn.WYTHOFF, ab, 0, ten(6), bits, true);
      case HDU2516 ->
          new HeapsLayout(
              BuiltIn.FIBONACCI,
              List.of("n"),
              2,
              anyInt,
              new Words("First win", "Second win"),
              false);
      case VIJOS1152, LUOGU1488 -> new PolygonLayout();
      case VIJOS1196 ->
          new HeapsLayout(
              BuiltIn.CANDY,
              ab,
              1,
              ten(10_000).subtract(ONE),
              new Words("Matrix67", "Shadow"),
              false);
      case LUOGU1290, POJ2348 ->
          new HeapsLayout(
              BuiltIn.EUCLID, ab, 1, anyInt, new Words("Stan wins", "Ollie wins"), false);
      case VIJOS1281 -> new RowLayout();
    };
  }

  private static BigInteger ten(int exponent) {
    return BigInteger.TEN.pow(exponent);
  }
}
