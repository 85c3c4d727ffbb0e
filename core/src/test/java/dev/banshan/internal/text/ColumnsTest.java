package dev.banshan.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ColumnsTest {
  @Test
  void breaksEnglishOnlyAtSpaces() {
    assertThat(Columns.rows("  take 1 and leave 12345678901234 or so", 10))
        .containsExactly("  take 1", "and leave", "12345678901234", "or so");
    assertThat(Columns.rows("", 10)).containsExactly("");
  }

  @Test
  void countsTwoColumnsForAChineseCharacter() {
    assertThat(Columns.width("第 1 堆。")).isEqualTo(9);
    assertThat(Columns.pad("堆", 4)).isEqualTo("堆  ");
    assertThat(Columns.rows("先手必胜。取走 12345", 8)).containsExactly("先手必", "胜。取走", "12345");
  }

  @Test
  void keepsPunctuationWithItsWordsAtEveryWidth() {
    String text = "你走的是“取走 3”，而“取走 2”（第 1 部分）本可以获胜。把 (3, 5) 变成 [1,2]、10！还有吗？";
    for (int width = 8; width < 60; width++) {
      int most = width;
      List<String> rows = Columns.rows(text, width);
      assertThat(rows)
          .allMatch(row -> Columns.width(row) <= most)
          .noneMatch(row -> row.matches("[，。、”）！？ ].*|.*[“（]"));
      assertThat(String.join("", rows).replace(" ", "")).isEqualTo(text.replace(" ", ""));
    }
  }
}
