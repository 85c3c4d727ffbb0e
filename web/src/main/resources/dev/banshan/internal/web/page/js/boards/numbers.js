import { el, upTo } from "../dom.js";
import { entries } from "../positions.js";
import { brief } from "../words.js";
import { stretchWays, undrawn } from "./stretch.js";

const MOST_TILES = 200;
const MOST_AT_A_TILE = 12;

/**
 * A list of numbers that are too large, too many or of the wrong kind to be heaps.
 * @type {Drawer}
 */
export function row(sight) {
  const { part, shape, options } = sight;
  const lists = upTo(shape.state.length).filter((i) => shape.state[i].depth > 0);
  const [index] = lists;
  const single =
    lists.length === 1 && shape.state[index].depth === 1 && !shape.state[index].letters;
  const numbers = single ? entries(part.at[index]) : [];
  if (!single || numbers.length > MOST_TILES) {
    return undefined;
  }
  const ways = options.flatMap(({ move, left }) => {
    const after = left.map(({ at }) => entries(at[index]));
    if (after.length !== 1 || after[0].length !== numbers.length) {
      return stretchWays(move, numbers, after);
    }
    const clicks = upTo(numbers.length)
      .filter((i) => numbers[i] !== after[0][i])
      .map(String);
    return clicks.length > 0 ? [{ move, clicks }] : [];
  });
  // An entry with very many moves is no use to click, and they are typed instead.
  const counts = Map.groupBy(ways, ({ clicks }) => String(clicks));
  return {
    kind: "list",
    ways: [...counts.values()].filter(({ length }) => length <= MOST_AT_A_TILE).flat(),
    notes: undrawn(sight, (i) => i === index),
    draw: (spot) =>
      el(
        "div",
        { class: "tiles" },
        ...numbers.map((number, i) => spot(String(i), "tile", brief(number), brief(number))),
      ),
  };
}

/**
 * The row whose ends can be taken. Both may leave the same row, so the order of the moves tells.
 * @type {Drawer}
 */
export function ends(sight) {
  const figure = row(sight);
  const places = ["0", String(entries(sight.part.at[0]).length - 1)];
  const ways = sight.options.map(({ move }, i) => ({ move, clicks: [places[i]] }));
  return figure && { ...figure, ways };
}

/**
 * The numbers up to the target, with those already said struck out.
 * @type {Drawer}
 */
export function track({ part, options }) {
  const [said, , target] = part.at.map(Number);
  if (target > MOST_TILES) {
    return undefined;
  }
  const numbers = upTo(target).map((index) => String(index + 1));
  return {
    kind: "numbers",
    ways: options.map(({ move, left }) => ({ move, clicks: [left[0].at[0]] })),
    draw: (spot) =>
      el(
        "div",
        { class: "tiles track" },
        ...numbers.map((number, i) =>
          spot(number, i < said ? "tile said" : "tile", number, number),
        ),
      ),
  };
}
