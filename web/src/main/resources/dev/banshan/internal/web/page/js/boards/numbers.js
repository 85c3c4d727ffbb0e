import { el, upTo } from "../dom.js";
import { entries } from "../positions.js";
import { brief } from "../words.js";

const MOST_TILES = 200;

/**
 * The row of numbers, whose ends can be taken.
 * @param {Scene} scene
 */
export function row({ position, moves, button }) {
  const numbers = entries(position[0]?.at[0] ?? "");
  if (numbers.length > MOST_TILES) {
    return undefined;
  }
  const tiles = numbers.map((number, i) => {
    const move = i === 0 ? moves[0] : i === numbers.length - 1 && moves.at(-1);
    return move
      ? button(move, "tile", brief(number))
      : el("span", { class: "tile" }, brief(number));
  });
  return el("div", { class: "tiles" }, ...tiles);
}

/**
 * The numbers up to the target, with those already said struck out.
 * @param {Scene} scene
 */
export function track({ position, moves, button }) {
  const [said, , target] = position[0].at.map(Number);
  if (target > MOST_TILES) {
    return undefined;
  }
  const tiles = upTo(target).map((index) => {
    const number = String(index + 1);
    const move = moves.find(({ to }) => to[0].at[0] === number);
    return move
      ? button(move, "tile", number)
      : el("span", { class: index < said ? "tile said" : "tile" }, number);
  });
  return el("div", { class: "tiles track" }, ...tiles);
}
