import { button, checkbox, el, fill, segments } from "../dom.js";
import { Job } from "../job.js";
import { command, gameWord } from "../shell.js";
import { Stored } from "../stored.js";
import { badge, commandLine, copyButton, listing } from "../widgets.js";
import { t } from "../words.js";

const PAUSE_MS = 350;

/** @type {[string, string][]} */
const LANGUAGES = [
  ["cpp", "C++"],
  ["java", "Java"],
  ["python", "Python"],
];

/** @type {JudgeFormat} */
const PLAIN = {
  emit: "cpp",
  ends: "",
  input: "",
  win: "",
  loss: "",
  print: "outcome",
  opening: false,
  heaps: false,
};

/** The format is that of one judge's problem, and so holds while the game keeps its name. */
const kept = new Stored("format", { name: "", format: PLAIN }, "sessionStorage");

/** A pattern's program beside the judge's format. Code needs more width than the column has. */
export class ProgramDialog {
  #code = el("div", { class: "code" });
  #sample = el("div", { class: "sample" });
  #job = new Job(() => this.#clear());
  element = el("dialog", { class: "card", "aria-label": t("The program") });
  /** @type {{subject: Subject, search: Search, fields: object, found: Discovery} | undefined} */
  #about;
  #format = PLAIN;
  #pause = 0;

  /**
   * @param {Subject} subject
   * @param {Search} search
   * @param {object} fields those that name the search in a request
   * @param {Discovery} found
   */
  follow(subject, search, fields, found) {
    this.#about = { subject, search, fields, found };
  }

  open() {
    if (!this.#about) {
      return;
    }
    const { subject, search, found } = this.#about;
    const { name, format } = kept.get();
    this.#format =
      name === subject.game.name
        ? format
        : { ...PLAIN, emit: format.emit, heaps: Boolean(found.findings[0]?.quotient) };
    this.#format.heaps = found.adds && (this.#format.heaps || !found.program || search.sums);
    this.#format.opening &&= Boolean(subject.game.inputs);
    this.#clear();
    fill(
      this.element,
      el(
        "div",
        { class: "row" },
        segments(t("Programming language"), LANGUAGES, this.#format.emit, (emit) =>
          this.#change({ emit }),
        ),
        found.status !== "proved" && badge(found.status),
        button({ class: "close" }, () => this.close(), t("Close")),
      ),
      el(
        "div",
        { class: "program" },
        this.#form(subject.game, found.adds && !search.sums),
        el("div", {}, this.#job.element, this.#code),
      ),
    );
    this.element.showModal();
    this.#change({});
  }

  close() {
    clearTimeout(this.#pause);
    this.#job.stop();
    this.element.close();
  }

  #clear() {
    fill(this.#code);
    fill(this.#sample);
  }

  /**
   * @param {Reading} game
   * @param {boolean} mayAdd whether tests may be sums or not
   */
  #form(game, mayAdd) {
    const format = this.#format;
    /** @type {(name: "input" | "win" | "loss", label: string, placeholder: string) => HTMLElement} */
    const text = (name, label, placeholder) => {
      const input = el("input", {
        id: `format-${name}`,
        value: format[name],
        placeholder,
        autocapitalize: "off",
        spellcheck: "false",
      });
      input.addEventListener("input", () => this.#change({ [name]: input.value }, PAUSE_MS));
      return el("label", {}, label, input);
    };
    /** @type {(name: "ends" | "print", label: string, choices: string[][]) => HTMLElement} */
    const menu = (name, label, choices) => {
      const options = choices.map(([value, words]) =>
        el("option", { value, selected: value === format[name] }, words),
      );
      const select = el("select", { id: `format-${name}` }, ...options);
      select.addEventListener("change", () => this.#change({ [name]: select.value }));
      return el("label", {}, label, select);
    };
    return el(
      "div",
      { class: "format" },
      el("h2", { class: "heading" }, t("The judge’s format")),
      menu("ends", t("Tests"), [
        ["", t("until the input ends")],
        ["tests", t("their number comes first")],
        ["zeros", t("until a test of zeros")],
      ]),
      text("input", t("One test"), t("the variables in order")),
      el("p", { class: "quiet" }, t("As in “n k; a[n]”, where ; starts a line.")),
      mayAdd &&
        checkbox(t("A test is a sum of heaps"), format.heaps, (heaps) => this.#change({ heaps })),
      game.inputs &&
        checkbox(t("A test is an opening"), format.opening, (opening) => this.#change({ opening })),
      menu("print", t("Output"), [
        ["outcome", t("who wins")],
        ...(game.convention === "score"
          ? [["score", t("Best margin")]]
          : [
              ["move", t("who wins, and a move")],
              ["grundy", t("Grundy value")],
            ]),
      ]),
      el(
        "div",
        { class: "pair" },
        text("win", t("If the mover wins"), "win"),
        text("loss", t("If the mover loses"), "loss"),
      ),
      this.#sample,
    );
  }

  /**
   * @param {Partial<JudgeFormat>} change
   * @param {number} [delay]
   */
  #change(change, delay = 0) {
    this.#format = { ...this.#format, ...change };
    kept.set({ name: this.#about?.subject.game.name ?? "", format: this.#format });
    this.#job.stop();
    this.#code.ariaBusy = "true";
    this.#code.inert = true;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#write(), delay);
  }

  #write() {
    if (!this.#about) {
      return;
    }
    const { subject, search, fields, found } = this.#about;
    const { emit, ends, print, heaps } = this.#format;
    const opening = this.#format.opening || search.openings;
    const [input, win, loss] = [this.#format.input, this.#format.win, this.#format.loss].map(
      (text) => text.trim() || undefined,
    );
    const format = {
      emit,
      input,
      win,
      loss,
      print,
      heaps,
      opening,
      tests: ends === "tests",
      zeros: ends === "zeros",
    };
    const line = command(
      "discover",
      gameWord(subject),
      ...search.fixed,
      subject.ask.misere && "--misere",
      "--emit",
      emit,
      ends && `--${ends}`,
      opening && "--opening",
      input && `--input=${input}`,
      heaps && "--heaps",
      print !== "outcome" && `--print=${print}`,
      win && `--win=${win}`,
      loss && `--loss=${loss}`,
      found.status !== "proved" && "--guess",
    );
    this.#job.run("page/program", { ...subject.ask, ...fields, ...format }, (reply) => {
      const { program, problem, sampleInput, sampleOutput } = reply;
      this.#code.ariaBusy = "false";
      this.#code.inert = false;
      fill(
        this.#code,
        problem && el("pre", { class: "problem", role: "alert" }, problem),
        program && copyButton(t("Copy the program"), () => program),
        program && listing(program),
        commandLine(line),
      );
      /** @type {(name: string, text?: string) => HTMLElement[]} */
      const sample = (name, text) =>
        text ? [el("h3", { class: "heading" }, name), listing(text.trimEnd())] : [];
      fill(
        this.#sample,
        ...sample(t("This position as input"), sampleInput),
        ...sample(t("Output"), sampleOutput),
      );
    });
  }
}
