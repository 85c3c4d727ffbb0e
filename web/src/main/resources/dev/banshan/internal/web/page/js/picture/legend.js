import { el } from "../dom.js";
import { chip } from "../widgets.js";
import { t } from "../words.js";

/**
 * Whether positions are marked by outcome class, and not for the player to move.
 * @param {Reading} game
 */
export function hasClasses(game) {
  return Boolean(game.partisan) && game.convention !== "score";
}

/**
 * @param {Reading} game
 * @returns {Record<string, string>}
 */
export function meanings(game) {
  const classes = hasClasses(game);
  return {
    P: classes ? t("whoever starts loses") : t("the mover loses"),
    N: classes ? t("whoever starts wins") : t("the mover wins"),
    L: t("Left wins, whoever starts"),
    R: t("Right wins, whoever starts"),
    D: classes ? t("a draw with one of the two to move, or both") : t("a draw"),
    "?": t("not reached in time"),
  };
}

/**
 * What the letters in a picture mean.
 * @param {string} letters
 * @param {Reading} game
 */
export function legend(letters, game) {
  return Object.entries(meanings(game))
    .filter(([letter]) => letters.includes(letter))
    .map(([letter, meaning]) => el("span", {}, chip(letter), meaning));
}

/**
 * What a position's number is called.
 * @param {Reading} game
 */
export function numberName(game) {
  if (game.convention === "score") {
    return t("Best margin");
  }
  return game.partisan ? t("Value") : t("Grundy value");
}
