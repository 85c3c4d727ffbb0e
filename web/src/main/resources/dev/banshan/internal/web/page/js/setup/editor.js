import { el } from "../dom.js";
import { t } from "../words.js";

const KEYWORDS =
  /^(?:game|where|let|letters|show|left|right|start|win|lose|draw|payoff|if|else|for|in|gain|misere|score|and|or|not|xor)$/;

CodeMirror.defineMode("banshan", () => ({
  token(stream) {
    if (stream.match(/#.*/)) {
      return "comment";
    }
    if (stream.match(/"[^"]*"|'[^']*'/)) {
      return "number";
    }
    if (stream.match("->")) {
      return "keyword";
    }
    if (stream.match(/\d\w*/)) {
      return "number";
    }
    if (stream.match(/[\p{L}_][\p{L}\d_]*/u)) {
      return KEYWORDS.test(stream.current()) ? "keyword" : stream.peek() === "(" ? "def" : null;
    }
    stream.next();
    return null;
  },
}));

const MOST_REMEMBERED = 30;

/** @type {CodeMirror.Doc[]} each text has its own history, so Undo never leads into another game */
const documents = [];

/** The editor of rules, which marks a mistake where it is. */
export class Editor {
  element = el("div", { class: "editor" });
  #code;
  #unmark = () => {};

  /** @param {(text: string, whole: boolean) => void} onEdit hears of the user's changes, and whether all was replaced */
  constructor(onEdit) {
    this.#code = CodeMirror(this.element, {
      mode: "banshan",
      lineNumbers: true,
      lineWrapping: true,
      matchBrackets: true,
      screenReaderLabel: t("Rules"),
      // Tab keeps moving the focus, so the keyboard is never trapped.
      extraKeys: { Tab: false, "Shift-Tab": false },
    });
    this.#code.on("change", (code, { text }) =>
      onEdit(code.getValue(), code.getValue() === text.join("\n") && code.getValue().length > 1),
    );
    new ResizeObserver(() => this.#code.refresh()).observe(this.element);
  }

  /** @param {string} text */
  set(text) {
    if (text !== this.#code.getValue()) {
      const known = documents.findLast((each) => each.getValue() === text);
      const next = known?.copy(true) ?? new CodeMirror.Doc(text, "banshan");
      documents.push(next);
      documents.splice(0, documents.length - MOST_REMEMBERED);
      this.clear();
      this.#code.swapDoc(next);
    }
  }

  text() {
    return this.#code.getValue();
  }

  /**
   * Underlines the word at a place, and says what is wrong below its line.
   * @param {{line: number, column: number, message: string}} mistake lines and columns from 1
   */
  mark(mistake) {
    this.clear();
    const line = Math.min(mistake.line, this.#code.lineCount()) - 1;
    const text = this.#code.getLine(line);
    const ch = Math.max(0, Math.min(mistake.column, text.length) - 1);
    const length = /^[\p{L}\d_]+/u.exec(text.slice(ch))?.[0].length ?? 1;
    const underline = this.#code.markText(
      { line, ch },
      { line, ch: ch + length },
      { className: "mistake" },
    );
    const words = t("Line {}: {}", mistake.line, mistake.message);
    const note = this.#code.addLineWidget(
      line,
      el("p", { class: "problem", role: "alert" }, words),
      { handleMouseEvents: true },
    );
    this.#unmark = () => {
      underline.clear();
      note.clear();
    };
  }

  clear() {
    this.#unmark();
    this.#unmark = () => {};
  }
}
