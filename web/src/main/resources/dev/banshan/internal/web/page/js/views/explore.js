import { button, el, fill } from "../dom.js";
import { Job } from "../job.js";
import { Pattern } from "../pattern/pattern.js";
import { Box } from "../picture/box.js";
import { Options } from "../picture/options.js";
import { alone } from "../positions.js";
import { t } from "../words.js";
import { answerCard } from "./answer.js";

/**
 * The picture of a game, the answer at one position, and the pattern.
 * @implements {View}
 */
export class Explore {
  #answer = el("div", { tabindex: -1, "aria-live": "polite" });
  #job = new Job(() => fill(this.#answer));
  #valuing = new Job();
  #pattern = new Pattern();
  #canvas = el("section", { class: "card picture" });
  element = el(
    "div",
    { class: "explore" },
    this.#canvas,
    el(
      "div",
      { class: "column" },
      el("section", { class: "card" }, this.#job.element, this.#answer, this.#valuing.element),
      this.#pattern.element,
    ),
  );
  /** @type {Box | Options | undefined} */
  #picture;
  #shape = "";
  #shown = "";
  #moveTo;

  /** @param {MoveTo} moveTo */
  constructor(moveTo) {
    this.#moveTo = moveTo;
  }

  /** @param {Subject} subject */
  show(subject) {
    if (subject.key === this.#shown) {
      if (this.#picture instanceof Box) {
        this.#picture.stay();
      }
      return;
    }
    this.#shown = subject.key;
    const picture = this.#pictureFor(subject);
    picture.show(subject);
    this.#pattern.show(subject);
    this.#solve(subject, picture);
  }

  /** The search for a pattern goes on behind the other views. */
  stop() {
    this.#shown = "";
    this.#job.stop();
    this.#valuing.stop();
    this.#picture?.stop();
  }

  close() {
    this.stop();
    this.#pattern.stop();
  }

  /**
   * A value can take far longer than the outcome, which is therefore shown first.
   * @param {Subject} subject
   * @param {Box | Options} picture
   * @param {number} [time] in seconds
   */
  #solve(subject, picture, time) {
    const { game, ask } = subject;
    const lettered = game.games?.some(({ state }) => state.some((v) => v.letters));
    const outcomes = (game.partisan || lettered) && game.convention === "normal" && !ask.misere;
    /** @param {Answer} answer */
    const draw = (answer) => {
      /** @param {string} values */
      const follow = (values) => {
        this.#answer.focus({ preventScroll: true });
        this.#moveTo(values, "move");
      };
      this.#answer.ariaBusy = "false";
      this.#answer.inert = false;
      const point = (/** @type {Move[]} */ moves) =>
        picture.point(this.#answer.ariaBusy === "true" ? [] : moves);
      const longer = button(
        { class: "longer" },
        () => this.#solve(subject, picture, 120),
        t("Try for two minutes"),
      );
      const hopeful = answer.outcome === "unknown" && !time;
      fill(this.#answer, answerCard(answer, game, follow, point), hopeful && longer);
      point(answer.moves);
    };
    this.#answer.ariaBusy = "true";
    this.#answer.inert = true;
    this.#valuing.stop();
    this.#job.run("page/solve", { ...ask, time, outcomes }, (answer) => {
      draw(answer);
      if (outcomes && answer.outcome !== "unknown" && !answer.grundy && !answer.value) {
        this.#valuing.run(
          "page/solve",
          { ...ask, time },
          (valued) => valued.outcome !== "unknown" && draw(valued),
        );
      }
    });
  }

  /**
   * Keeps the picture, with its zoom, for as long as the game keeps its name and variables.
   * @param {Subject} subject
   */
  #pictureFor(subject) {
    const { game, position } = subject;
    const boxed =
      alone(position, game) &&
      !game.tree &&
      game.state.length > 0 &&
      game.state.every((v) => v.depth === 0);
    const shape = JSON.stringify([boxed, game.name, game.state, game.parameters]);
    if (!this.#picture || shape !== this.#shape) {
      this.#picture?.stop();
      this.#picture = boxed ? new Box(subject, this.#moveTo) : new Options(this.#moveTo);
      this.#shape = shape;
      fill(this.#canvas, this.#picture.element);
    }
    return this.#picture;
  }
}
