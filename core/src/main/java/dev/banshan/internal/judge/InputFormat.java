package dev.banshan.internal.judge;

import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Letters;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.judge.InputField.Form;
import dev.banshan.internal.text.BadInput;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.stream.Collectors;

/**
 * How a judge writes one test: fields in order, on lines. Readers take any white space between
 * words.
 *
 * @param variables those that a test gives, in the order of the values that are read and written
 */
public record InputFormat(List<List<InputField>> lines, List<Variable> variables) {
  /** The variables in order on one line, each list as its length and then its entries. */
  public static InputFormat plain(List<Variable> variables) {
    return new InputFormat(
        List.of(variables.stream().map(v -> InputField.plain(v.name(), v.depth())).toList()),
        variables);
  }

  /**
   * Reads a format such as {@code n k; a[n]}. Throws {@link BadInput}, with a caret, at a mistake.
   */
  public static InputFormat parse(String text, List<Variable> variables) {
    return new InputFormat(new InputFormatParser(text, variables).lines(), variables);
  }

  /** The character of each entry in a field's words: the game's letters, or else the digits. */
  public String letters(InputField field) {
    return variables.stream()
        .filter(variable -> variable.name().equals(field.name()))
        .map(Variable::letters)
        .filter(Objects::nonNull)
        .map(Letters::alphabet)
        .findFirst()
        .orElse("0123456789");
  }

  public List<InputField> fields() {
    return lines.stream().flatMap(List::stream).toList();
  }

  /** The field of edges, of which there is at most one. */
  public Optional<InputField> tree() {
    return fields().stream().filter(field -> field.form() == Form.EDGES).findFirst();
  }

  /**
   * The other lists that have the tree's length. They have an entry for each vertex, and are
   * renumbered with it.
   */
  public List<InputField> byVertex() {
    return tree().stream()
        .flatMap(
            tree ->
                fields().stream()
                    .filter(
                        field ->
                            !field.equals(tree)
                                && field.depth() > 0
                                && field.sizes().get(0).equals(tree.sizes().get(0))))
        .toList();
  }

  /**
   * The fields that end the input when they are all 0: the numbers before the first list, and that
   * list if it begins with its own length.
   */
  public List<InputField> head() {
    List<InputField> head = new ArrayList<>();
    for (InputField field : fields()) {
      if (field.depth() == 0 || (field.form() == Form.NUMBERS && field.sizes().get(0).isOwn())) {
        head.add(field);
      }
      if (field.depth() > 0) {
        break;
      }
    }
    return head;
  }

  /** The values of the next test. Throws {@link BadInput} if the words are no test. */
  public List<Value> read(Iterator<String> words) {
    return new TestReader(this, words).values();
  }

  /**
   * The lines of a test that {@link #read} turns back into these values. Empty if there is none, as
   * where two lists must share a length, an entry has no letter, or a parent list is not in
   * preorder.
   */
  public Optional<String> write(List<Value> values) {
    String text = new TestWriter(this, values).text();
    Iterator<String> words = Lazy.map(new StringTokenizer(text).asIterator(), Object::toString);
    try {
      return Optional.of(text).filter(written -> read(words).equals(values) && !words.hasNext());
    } catch (BadInput unreadable) {
      return Optional.empty();
    }
  }

  @Override
  public String toString() {
    return lines.stream()
        .map(line -> line.stream().map(InputField::toString).collect(Collectors.joining(" ")))
        .collect(Collectors.joining("; "));
  }
}
