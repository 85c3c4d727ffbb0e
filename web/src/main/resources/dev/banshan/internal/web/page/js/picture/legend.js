import { el } from "../dom.js";
import { chip } from "../widgets.js";
import { t } from "../words.js";

/**
 * What the letters in a picture mean.
 * @param {string} letters
 */
export function legend(letters) {
  return [
    ["P", t("the mover loses")],
    ["N", t("the mover wins")],
    ["D", t("a draw")],
    ["?", t("not reached in time")],
  ]
    .filter(([letter]) => letters.includes(letter))
    .map(([letter, meaning]) => el("span", {}, chip(letter), meaning));
}

/**
 * What a position's number is called.
 * @param {Reading} game
 */
export function numberName(game) {
  return game.convention === "score" ? t("Best margin") : t("Grundy value");
}
