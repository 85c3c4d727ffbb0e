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

/**
 * The best drawing that there is of a position; failing all, its values.
 * @param {Scene} scene
 */
export function board(scene) {
  const { game, start, position } = scene;
  const special = game.builtIn ? SPECIAL.get(game.name) : undefined;
  const drawn = special ? alone(start, game) && special(scene) : heaps(scene);
  return drawn ?? el("p", { class: "values" }, shown(position, game));
}
