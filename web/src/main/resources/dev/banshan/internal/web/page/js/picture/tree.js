import { still } from "../boards/board.js";
import { button, el, fill } from "../dom.js";
import { Job } from "../job.js";
import { shown, typed } from "../positions.js";
import { chip } from "../widgets.js";
import { brief, t } from "../words.js";
import { legend, numberName } from "./legend.js";

/** The picture of a sum, or of a state with lists: the position, and where each move leads. */
export class Tree {
  #job = new Job();
  #body = el("div", { class: "tree", tabindex: -1 });
  element = el("div", {}, this.#body, this.#job.element);
  #moveTo;
  /** @type {{to: string, branch: HTMLElement}[]} */
  #branches = [];
  /** @type {Move[]} */
  #best = [];
  /** @type {string[]} the positions that were clicked through to reach this one */
  #trail = [];
  #expected = "";

  /** @param {(values: string) => void} moveTo */
  constructor(moveTo) {
    this.#moveTo = moveTo;
  }

  /** @param {Subject} subject */
  show(subject) {
    this.#best = [];
    if (subject.ask.values !== this.#expected) {
      this.#trail = [];
    }
    this.#body.ariaBusy = "true";
    this.#job.run("page/options", { ...subject.ask, time: 8 }, (reply) => {
      this.#body.ariaBusy = "false";
      this.#draw(subject, reply);
      this.point(this.#best);
    });
  }

  /** @param {Move[]} moves marked as the best */
  point(moves) {
    this.#best = moves;
    const best = new Set(moves.map((move) => JSON.stringify(move.to)));
    this.#branches.forEach(({ to, branch }) => branch.classList.toggle("best", best.has(to)));
  }

  stop() {
    this.#job.stop();
  }

  /** @param {string} values */
  #go(values) {
    this.#expected = values;
    this.#body.focus({ preventScroll: true });
    this.#moveTo(values);
  }

  /**
   * @param {Subject} subject
   * @param {Options} reply
   */
  #draw({ ask, game, position }, { options, more }) {
    this.#branches = [];
    const branches = options.map((option) => {
      const follow = () => {
        this.#trail.push(ask.values);
        this.#go(typed(option.to, game));
      };
      const facts = [brief(option.text), option.number && `${numberName(game)} ${option.number}`];
      const leaf = button(
        { disabled: option.to.length === 0 },
        follow,
        chip(option.letter),
        el(
          "span",
          {},
          el("code", {}, shown(option.to, game)),
          el("small", {}, facts.filter(Boolean).join(" · ")),
        ),
        el("b", {}, t("best")),
      );
      const branch = el("li", {}, leaf);
      this.#branches.push({ to: JSON.stringify(option.to), branch });
      return branch;
    });
    const back = button({}, () => this.#go(this.#trail.pop() ?? ""), t("Back"));
    fill(
      this.#body,
      still(game, position),
      el(
        "p",
        { class: "quiet" },
        t("Sums and lists fit on no map, so here is where each move leads."),
      ),
      el(
        "div",
        { class: "root" },
        el("code", {}, shown(position, game)),
        this.#trail.length > 0 && back,
      ),
      el("ul", {}, ...branches),
      options.length === 0 && el("p", { class: "quiet" }, t("There is no move: the game is over.")),
      more && el("p", { class: "quiet" }, t("There are more moves than these.")),
      el("div", { class: "legend" }, ...legend(options.map((option) => option.letter).join(""))),
    );
  }
}
