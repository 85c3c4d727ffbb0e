import { link } from "../address.js";
import { button, el, fill, stepButton } from "../dom.js";
import { lessons } from "../lesson/pages.js";
import { advance, progress, startAgain } from "../lesson/progress.js";
import { language, t } from "../words.js";

/**
 * A link out of the lesson.
 * @param {string} view
 * @param {{game: string, values?: string, misere?: boolean}} where
 * @param {string} label
 */
function tryIt(view, { game, values, misere = false }, label) {
  const href = link({ view, game, values, misere, lang: language() });
  return el("a", { class: "button", href }, label);
}

/** The guided lesson. It has games of its own, and so no use for the subject. */
export class Learn {
  element = el("div", { class: "learn" });
  #trail;
  #shown = -1;

  /** @param {import("../trail.js").Trail} trail */
  constructor(trail) {
    this.#trail = trail;
  }

  /** @param {boolean} current whether it is the view on the screen */
  show(current) {
    if (!current) {
      this.#shown = -1;
      return;
    }
    const asked = Number(this.#trail.address.lesson) - 1;
    const exists = Number.isInteger(asked) && asked >= 0 && asked <= lessons().length;
    const index = exists ? asked : progress().page;
    this.#trail.change({ lesson: String(index + 1) });
    this.#trail.amend();
    if (index !== this.#shown) {
      this.#open(index);
    }
  }

  /** @param {number} index */
  #turnTo(index) {
    this.#trail.change({ lesson: String(index + 1) });
    this.#trail.record();
    this.#open(index);
    this.element.querySelector("h2")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {number} index */
  #open(index) {
    this.#shown = index;
    const furthest = Math.max(index, progress().furthest);
    advance({ page: index, furthest });
    const all = lessons();
    const titles = [...all.map(({ title }) => title), t("The end")];
    const steps = titles.map((title, i) =>
      el(
        "li",
        {},
        button(
          { "aria-current": i === index && "step", class: i < furthest && "passed" },
          () => this.#turnTo(i),
          el("b", {}, String(i + 1)),
          el("span", {}, title),
        ),
      ),
    );
    const page = all[index];
    const body = page
      ? [
          ...page.text.map((paragraph) => el("p", {}, paragraph)),
          page.figure(),
          el(
            "footer",
            { class: "row" },
            tryIt("play", page, t("Play this game")),
            tryIt("exercises", page, t("Print exercises")),
            stepButton(
              { id: "next", class: "primary" },
              () => this.#turnTo(index + 1),
              t("Next: {}", titles[index + 1]),
            ),
          ),
        ]
      : this.#ending();
    fill(
      this.element,
      el("ol", { class: "steps" }, ...steps),
      el("article", { class: "card" }, el("h2", { tabindex: -1 }, titles[index]), ...body),
    );
  }

  #ending() {
    const method = [
      t("Label small positions backwards from the end: P, N, or a Grundy value."),
      t("Guess the pattern."),
      t(
        "Prove it: no move joins two P-positions, every other position has a move to one, and play ends.",
      ),
      t("In a sum, xor the Grundy values of the parts."),
    ];
    const again = () => {
      startAgain();
      this.#turnTo(0);
    };
    return [
      el("p", {}, t("You have finished the lesson. The whole method is four steps:")),
      el("ol", { class: "properties" }, ...method.map((step) => el("li", {}, step))),
      el(
        "p",
        {},
        t("Banshan takes the same steps on any rules that you type. Some places to go on:"),
      ),
      el(
        "div",
        { class: "row" },
        tryIt("explore", { game: "staircase" }, t("A pattern on a list")),
        tryIt("play", { game: "chomp" }, t("A board with no known pattern")),
        tryIt("explore", { game: "domineering", values: "2x4" }, t("Unequal players")),
        tryIt("explore", { game: "kayles", values: "4 + 5", misere: true }, t("Misère play")),
      ),
      el(
        "footer",
        { class: "row" },
        stepButton({ id: "restart" }, again, t("Start the lesson again")),
      ),
    ];
  }
}
