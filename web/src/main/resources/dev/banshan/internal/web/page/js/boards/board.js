import { el } from "../dom.js";
import { alone, shown } from "../positions.js";
import { heaps } from "./heaps.js";
import { row, track } from "./numbers.js";
import { polygon } from "./polygon.js";

const SPECIAL = new Map([
  ["ends", row],
  ["count", track],
  ["triangles", polygon],
]);

/** @param {Scene} scene */
function drawing(scene) {
  const { game, start } = scene;
  const special = game.builtIn ? SPECIAL.get(game.name) : undefined;
  return special ? alone(start, game) && special(scene) : heaps(scene);
}

/**
 * The best drawing that there is of a position; failing all, its values.
 * @param {Scene} scene
 */
export function board(scene) {
  return drawing(scene) ?? el("p", { class: "values" }, shown(scene.position, scene.game));
}

/**
 * A drawing of a position with nothing to click, if it has one.
 * @param {Reading} game
 * @param {Part[]} position
 */
export function still(game, position) {
  const button = () => el("button");
  const drawn = drawing({ game, start: position, history: [], position, moves: [], button });
  return drawn && el("div", { class: "still", "aria-hidden": "true" }, drawn);
}
