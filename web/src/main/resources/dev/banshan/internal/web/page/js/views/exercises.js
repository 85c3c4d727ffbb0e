import { button, checkbox, el, fill } from "../dom.js";
import { Job } from "../job.js";
import { numberField } from "../widgets.js";
import { t } from "../words.js";
import { key, questions } from "./sheet.js";

/**
 * A sheet of exercises to print, with its key on a page of its own. Its number is in the address.
 * @implements {View}
 */
export class Exercises {
  #sheets = el("div", { class: "sheets" });
  #job = new Job(() => fill(this.#sheets));
  #print = button({ id: "print", class: "primary", disabled: true }, () => print(), t("Print"));
  /** @type {Subject | undefined} */
  #subject;
  #outdated = false;
  #asked = "";
  #trail;
  #count;
  #seed;

  /** @param {import("../trail.js").Trail} trail */
  constructor(trail) {
    this.#trail = trail;
    /** @type {(name: "questions" | "sheet", label: string, max: number) => ReturnType<typeof numberField>} */
    const field = (name, label, max) => {
      const made = numberField(label, { value: 1, min: 1, max }, (_, text) => {
        trail.change({ [name]: text });
        trail.record(name);
        this.#ask();
      });
      made.input.id = name;
      made.input.addEventListener("input", () => this.#expire());
      return made;
    };
    this.#count = field("questions", t("Questions"), 60);
    this.#seed = field("sheet", t("Sheet"), 9999);
    const controls = el(
      "div",
      { class: "card row toolbar" },
      this.#count.element,
      this.#seed.element,
      checkbox(t("Answer key"), true, (on) => this.#sheets.classList.toggle("keyless", !on)),
      this.#print,
    );
    this.element = el("div", { class: "exercises" }, controls, this.#job.element, this.#sheets);
  }

  /**
   * @param {Subject} subject
   * @param {boolean} outdated
   */
  show(subject, outdated) {
    const { questions = "8", sheet = "1" } = this.#trail.address;
    this.#count.input.value = questions;
    this.#seed.input.value = sheet;
    this.#subject = subject;
    this.#outdated = outdated;
    this.#ask();
  }

  stop() {
    this.#subject = undefined;
    this.#expire();
  }

  /** What is on the screen is no longer what is asked for, and must not be printed. */
  #expire() {
    this.#job.stop();
    this.#asked = "";
    this.#sheets.ariaBusy = "true";
    this.#allowPrinting();
  }

  #allowPrinting() {
    const ready = this.#sheets.ariaBusy === "false" && this.#sheets.querySelector(".sheet");
    this.#print.disabled = !ready || this.#outdated;
  }

  #ask() {
    const subject = this.#subject;
    const [count, seed] = [this.#count.read(), this.#seed.read()];
    const asked = JSON.stringify([subject?.key, count, seed]);
    if (asked === this.#asked) {
      this.#allowPrinting();
      return;
    }
    this.#expire();
    this.#asked = asked;
    if (!subject || !count || !seed) {
      fill(this.#sheets);
      return;
    }
    this.#job.run("page/exercises", { ...subject.ask, count, seed }, ({ exercises }) => {
      const { game, ask } = subject;
      const name = ask.misere ? t("{} (misère)", game.title) : game.title;
      const title = t("{}, sheet {}", name, seed);
      const shortfall =
        exercises.length === 0
          ? t(
              "No exercises: no position near this one has a move and a proved answer. Try a smaller one.",
            )
          : t(
              "Only {} different positions turned up. A larger position may give more.",
              exercises.length,
            );
      fill(
        this.#sheets,
        exercises.length < count && el("p", { class: "notice" }, shortfall),
        ...(exercises.length > 0
          ? [questions(title, subject, exercises), key(title, game, exercises)]
          : []),
      );
      this.#sheets.ariaBusy = "false";
      this.#allowPrinting();
    });
  }
}
