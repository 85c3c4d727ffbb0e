import { button, el, fill } from "../dom.js";
import { Stored } from "../stored.js";
import { t } from "../words.js";

const MOST_REMEMBERED = 200;

/** `counted` has the first result of each of the latest matches. */
const score = new Stored("score", {
  win: 0,
  loss: 0,
  draw: 0,
  counted: /** @type {[string, Result][]} */ ([]),
});

/** The results so far. A match counts once, by its first end, and only if the human has moved. */
export class Scoreboard {
  #counts = el("dl", { class: "score" });
  #note = el("p", { class: "quiet" });
  element = el(
    "section",
    { class: "card" },
    el(
      "div",
      { class: "heading" },
      el("h2", {}, t("Scoreboard")),
      button({ id: "reset", class: "small" }, () => this.#reset(), t("Reset")),
    ),
    this.#counts,
    this.#note,
  );

  /** @param {import("./match.js").Match} match */
  show(match) {
    const { result } = match.step;
    const all = score.get();
    const first = all.counted.find(([id]) => id === match.id)?.[1];
    if (result && !first && match.humanHasMoved) {
      all[result]++;
      all.counted = [[match.id, result], ...all.counted.slice(0, MOST_REMEMBERED)];
      score.set(all);
    }
    this.#note.textContent =
      first && first !== result
        ? t("This game has ended once, and that result stands.")
        : result && !match.humanHasMoved
          ? t("You made no move, so this game is not counted.")
          : "";
    this.#draw();
  }

  #reset() {
    score.set({ ...score.get(), win: 0, loss: 0, draw: 0 });
    this.#draw();
  }

  #draw() {
    const { win, loss, draw } = score.get();
    /** @type {(name: string, games: number) => HTMLElement} */
    const count = (name, games) => el("div", {}, el("dt", {}, name), el("dd", {}, String(games)));
    fill(this.#counts, count(t("You"), win), count(t("Computer"), loss), count(t("Draws"), draw));
  }
}
