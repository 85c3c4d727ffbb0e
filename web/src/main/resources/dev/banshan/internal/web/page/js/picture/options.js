import { Board, still } from "../boards/board.js";
import { el, fill, stepButton } from "../dom.js";
import { Job } from "../job.js";
import { arrowKeys } from "../keys.js";
import { settings, shown, typed } from "../positions.js";
import { chip } from "../widgets.js";
import { brief, t } from "../words.js";
import { bitColumns } from "./columns.js";
import { legend, numberName } from "./legend.js";

const WIDEST_COLUMNS = 2 ** 24;

/** The picture of a sum, or of a state with lists: the position, and where each move leads. */
export class Options {
  #board = el("div", { class: "board", tabindex: -1 });
  #body = el("div", { class: "options" });
  #job = new Job(() => fill(this.#body));
  element = el("div", {}, this.#board, this.#body, this.#job.element);
  #moveTo;
  /** @type {{to: string, branch: HTMLElement}[]} */
  #branches = [];
  /** @type {Move[]} */
  #best = [];

  /** @param {MoveTo} moveTo */
  constructor(moveTo) {
    this.#moveTo = moveTo;
  }

  /** @param {Subject} subject */
  show(subject) {
    const { game, position } = subject;
    this.#best = [];
    this.#body.ariaBusy = "true";
    this.#body.inert = true;
    fill(this.#board, new Board({ game, position }).element);
    this.#job.run("page/options", { ...subject.ask, time: 8 }, (reply) => {
      this.#body.ariaBusy = "false";
      this.#body.inert = false;
      this.#draw(subject, reply);
      this.point(this.#best);
    });
  }

  /** @param {Move[]} moves marked as the best */
  point(moves) {
    this.#best = moves;
    const best = new Set(moves.map(target));
    this.#branches.forEach(({ to, branch }) => branch.classList.toggle("best", best.has(to)));
  }

  stop() {
    this.#job.stop();
  }

  /**
   * @param {Subject} subject
   * @param {Routes["page/options"]} reply
   */
  #draw({ game, position }, { moves, more, marks, parts }) {
    /** @param {Move} move */
    const play = (move) => {
      this.#board.focus({ preventScroll: true });
      this.#moveTo(typed(move.to, game), "move");
    };
    const leading = moves.filter((move) => move.to.length > 0);
    const board = new Board({ game, position, moves: leading, play });
    fill(this.#board, board.element);
    if (document.activeElement === this.#board) {
      board.focus();
    }
    this.#branches = marks.map((mark, i) => {
      const move = moves[i];
      const facts = [brief(move.text), mark.number && `${numberName(game)} ${worth(mark, game)}`];
      const leaf = stepButton(
        { disabled: move.to.length === 0 },
        () => play(move),
        chip(mark.letter),
        el(
          "span",
          {},
          still(game, move.to, "thumbnail") ?? el("code", {}, shown(move.to, game)),
          el("small", {}, facts.filter(Boolean).join(" · ")),
        ),
        el("b", {}, t("best")),
      );
      return { to: target(move), branch: el("li", {}, leaf) };
    });
    const list = el("ul", {}, ...this.#branches.map(({ branch }) => branch));
    arrowKeys(list);
    fill(
      this.#body,
      ...partValues(game, position, parts),
      moves.length > 0 && el("h2", { class: "heading" }, t("Where each move leads")),
      list,
      moves.length === 0 && el("p", { class: "quiet" }, t("There is no move: the game is over.")),
      (more || moves.length > marks.length) &&
        el("p", { class: "quiet" }, t("There are more moves than these.")),
      el("div", { class: "legend" }, ...legend(marks.map((mark) => mark.letter).join(""), game)),
    );
  }
}

/** @param {Move} move */
function target(move) {
  return JSON.stringify(move.to.map(({ game, at }) => [game, at]));
}

/**
 * What each part of a sum is worth, if all are known.
 * @param {Reading} game
 * @param {Part[]} position
 * @param {Mark[]} marks
 */
function partValues(game, position, marks) {
  const numbers = marks.map((mark) => mark.number);
  const sources = position.map((part) =>
    shown([part], game, settings(position, game)).slice(0, 30),
  );
  if (marks.length === 0 || numbers.includes("")) {
    return [];
  }
  if (!game.partisan && numbers.every((number) => Number(number) < WIDEST_COLUMNS)) {
    return [
      el("h2", { class: "heading" }, t("The parts’ Grundy values")),
      bitColumns({ formula: "", modulus: "2", sources, numbers }),
    ];
  }
  const lines = marks.map((mark, i) =>
    el("p", {}, el("code", {}, sources[i]), ` ${t("is worth")} `, el("b", {}, worth(mark, game))),
  );
  return [el("h2", { class: "heading" }, t("The parts’ values")), ...lines];
}

/**
 * Among unequal players' values, a Grundy value is a nimber.
 * @param {Mark} mark
 * @param {Reading} game
 */
function worth({ number, nimber }, game) {
  return game.partisan && nimber && number !== "0" ? `*${number}` : number;
}
