// What is written around the board of a match.

import { el } from "../dom.js";
import { described, settings, shown, sideName } from "../positions.js";
import { brief, sentences, t } from "../words.js";

/** @typedef {import("./match.js").Match} Match */

/**
 * Which game it is, and how it is won.
 * @param {Match} match
 */
export function introduction(match) {
  const { game, position } = match.subject;
  const { moves, goal } = described(game);
  const title = (game.games ?? []).map((each) => each.title).join(" + ");
  const side = game.partisan && t("You are {}.", sideName(match.side));
  return [
    el("h2", {}, title, el("span", { class: "usage" }, brief(settings(position, game).join(", ")))),
    el("p", {}, el("span", {}, sentences(...moves)), " ", el("b", {}, sentences(goal, side))),
  ];
}

/**
 * @param {Match} match
 * @param {number} clicks how many a move in the drawing may take
 */
export function status(match, clicks) {
  const { game } = match.subject;
  const { result } = match.step;
  const ending = { win: t("You win!"), loss: t("The computer wins."), draw: t("It is a draw.") };
  const turn = match.humanToMove ? t("Your move") : t("The computer is thinking…");
  const last = match.history.at(-1);
  const how =
    clicks > 1 ? t("Click each place that your move changes.") : t("Click where you want to move.");
  const facts = [
    last && match.humanToMove && t("Computer: {}", last.text),
    game.convention === "score" &&
      t("You have {}, the computer {}", match.total(true), match.total(false)),
    !match.humanHasMoved && clicks > 0 && how,
  ];
  return [
    el("h2", {}, result ? ending[result] : turn),
    el("p", { class: "quiet" }, brief(facts.filter(Boolean).join(" · "))),
  ];
}

/** @param {Match} match */
export function log(match) {
  const { game, position } = match.subject;
  const stated = settings(position, game);
  /** @type {(who: string, text: string, to: Part[]) => HTMLElement} */
  const line = (who, text, to) =>
    el(
      "li",
      {},
      el("b", {}, who),
      el("span", {}, brief(text)),
      el("code", {}, shown(to, game, stated)),
    );
  const lines = match.history.map((move, index) =>
    line(match.isHumans(index) ? t("You") : t("Computer"), move.text, move.to),
  );
  return [line(t("Start"), "", position), ...lines].reverse();
}
