import { Board } from "../boards/board.js";
import { button, el, fill, segments, stepButton } from "../dom.js";
import { Job } from "../job.js";
import { arrowKeys } from "../keys.js";
import { copyButton } from "../widgets.js";
import { brief, t } from "../words.js";
import { introduction, log, status } from "./commentary.js";
import { Match } from "./match.js";
import { Scoreboard } from "./scoreboard.js";

/** Long enough to see one's own move before the reply. */
const THINKING_MS = 450;
const MOST_LISTED = 48;

/**
 * A match against the computer. Each of the human's moves is a step that Back takes back.
 * @implements {View}
 */
export class Play {
  #job = new Job();
  #about = el("div", { class: "about" });
  #status = el("div", { class: "status", role: "status" });
  #table = el("div", { class: "board", tabindex: -1 });
  #advice = el("div", { class: "advice", role: "status" });
  #starter = el("div", { class: "starter" });
  #scoreboard = new Scoreboard();
  #log = el("ol", { class: "log", reversed: true });
  #hint = button({ id: "hint" }, () => this.#askHint(), t("Hint"));
  #undo = button({ id: "undo" }, () => this.#takeBack(), t("Undo"));
  #again = button({ id: "again" }, () => this.#begin(), t("New game"));
  element = el(
    "div",
    { class: "play" },
    el(
      "section",
      { class: "card arena" },
      this.#about,
      this.#status,
      this.#table,
      this.#advice,
      el("div", { class: "row" }, this.#hint, this.#undo, this.#again, this.#starter),
      this.#job.element,
    ),
    el(
      "div",
      { class: "column" },
      this.#scoreboard.element,
      el(
        "section",
        { class: "card" },
        el("h2", { class: "heading" }, t("Moves so far")),
        this.#log,
      ),
    ),
  );
  #pause = 0;
  #trail;
  /** @type {Match | undefined} */
  #match;
  /** @type {Board | undefined} */
  #board;
  /** @type {Move | undefined} */
  #hinted;

  /** @param {import("../trail.js").Trail} trail */
  constructor(trail) {
    this.#trail = trail;
  }

  /** @param {Subject} subject */
  show(subject) {
    const match = Match.resume(subject);
    const now = this.#match;
    if (
      now?.id !== match.id ||
      JSON.stringify(now.fields.history) !== JSON.stringify(match.fields.history)
    ) {
      this.#start(match);
    }
    this.#trail.amend((this.#match ?? match).save());
  }

  stop() {
    this.#halt();
    this.#match = undefined;
  }

  #halt() {
    clearTimeout(this.#pause);
    this.#job.stop();
  }

  #begin(computerStarts = this.#match?.computerStarts ?? false) {
    if (this.#match) {
      const match = Match.begin(this.#match.subject, computerStarts);
      this.#trail.push(match.save());
      this.#start(match);
    }
  }

  /** @param {Match} match */
  #start(match) {
    /** @type {[boolean, string][]} */
    const starters = [
      [false, t("You start")],
      [true, t("Computer starts")],
    ];
    const focused = this.#starter.contains(document.activeElement);
    const starter = segments(t("Who starts"), starters, match.computerStarts, (computer) =>
      this.#begin(computer),
    );
    this.#match = match;
    fill(this.#starter, starter);
    if (focused) {
      starter.querySelectorAll("button")[Number(match.computerStarts)].focus();
    }
    fill(this.#about, ...introduction(match));
    this.#advance(match);
  }

  /**
   * Shows the position, then gets the computer's move or the human's choices.
   * @param {Match} match
   */
  #advance(match) {
    this.#halt();
    match.step = {};
    this.#draw(match);
    const next = () => this.#job.run("page/play", match.fields, (step) => this.#take(match, step));
    this.#pause = setTimeout(next, match.humanToMove ? 0 : THINKING_MS);
  }

  /**
   * @param {Match} match
   * @param {Step} step
   */
  #take(match, step) {
    if (match !== this.#match) {
      return;
    }
    if (step.illegal) {
      fill(this.#advice, el("p", { class: "problem" }, brief(step.illegal)));
      return;
    }
    if (step.played) {
      const humans = match.humanToMove;
      match.history.push(step.played);
      this.#trail[humans ? "push" : "amend"](match.save());
    }
    if (!step.result && !step.moves) {
      this.#advance(match);
      return;
    }
    match.step = step;
    this.#draw(match);
  }

  #takeBack() {
    const match = this.#match;
    if (match?.humanHasMoved) {
      match.undo();
      this.#trail.push(match.save());
      this.#advance(match);
    }
  }

  #askHint() {
    const match = this.#match;
    if (match?.step.moves) {
      this.#job.run("page/play", { ...match.fields, hint: true }, (step) =>
        this.#advise(match, step),
      );
    }
  }

  /**
   * Long numbers are shown short, so the move has buttons that play it and copy it whole.
   * @param {Match} match
   * @param {Step} step
   */
  #advise(match, { hint = "", why = "", best }) {
    this.#hinted = best;
    if (best) {
      this.#board?.hint(best);
    }
    const play = () => {
      this.#table.focus({ preventScroll: true });
      this.#take(match, { played: best });
    };
    fill(
      this.#advice,
      el("p", {}, el("b", {}, brief(hint))),
      el("p", {}, brief(why)),
      best &&
        el(
          "div",
          { class: "row" },
          stepButton({ id: "play-hint" }, play, t("Play this move")),
          brief(best.text) !== best.text && copyButton(t("Copy it in full"), () => best.text),
        ),
    );
  }

  /** @param {Match} match */
  #draw(match) {
    const { result, review, guessed, moves } = match.step;
    const focused = this.#table.contains(document.activeElement);
    const board = this.#drawBoard(match);
    this.#hinted = undefined;
    if (focused && (result || !board.focus())) {
      const first = this.#table.querySelector("input");
      (result ? this.#again : (first ?? this.#table)).focus({ preventScroll: true });
    }
    this.#status.className = `status ${result ?? (moves ? "yours" : "waiting")}`;
    fill(this.#status, ...status(match, board.clicks));
    const advice = review || (guessed && t("The computer found no answer in time, and guessed."));
    fill(this.#advice, advice && el("p", {}, brief(advice)));
    this.#hint.ariaDisabled = String(!moves);
    this.#undo.ariaDisabled = String(!match.humanHasMoved);
    this.#again.classList.toggle("primary", Boolean(result));
    this.#scoreboard.show(match);
    fill(this.#log, ...log(match));
  }

  /** @param {Match} match */
  #drawBoard(match) {
    const { game, position: start } = match.subject;
    const { moves, more, prompt = "" } = match.step;
    const { history, position } = match;
    /** @param {Move} move */
    const play = (move) => {
      this.#table.focus({ preventScroll: true });
      this.#take(match, { played: move });
    };
    const board = new Board({ game, start, history, position, moves, play });
    const listed = board.unplaced
      .slice(0, more ? 12 : MOST_LISTED)
      .map((move) => stepButton({ class: "listed" }, () => play(move), brief(move.text)));
    const list = el("div", { class: "row" }, ...listed);
    arrowKeys(list);
    fill(
      this.#table,
      board.element,
      (more || listed.length > 0) && this.#entry(match, prompt),
      listed.length > 0 && list,
    );
    this.#board = board;
    return board;
  }

  /**
   * For when there are too many moves to list.
   * @param {Match} match
   * @param {string} prompt
   */
  #entry(match, prompt) {
    const input = el("input", { id: "entry", autocomplete: "off", required: true });
    const form = el(
      "form",
      { class: "entry" },
      el("label", { for: "entry" }, brief(prompt)),
      input,
      el("button", { class: "primary" }, t("Move")),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (input.value.trim() === this.#hinted?.text) {
        this.#take(match, { played: this.#hinted });
      } else {
        this.#job.run("page/play", { ...match.fields, entry: input.value }, (step) =>
          this.#take(match, step),
        );
      }
    });
    return form;
  }
}
