import { el, svg, upTo } from "../dom.js";
import { entries } from "../positions.js";
import { t } from "../words.js";
import { undrawn } from "./stretch.js";
import { takings } from "./takings.js";

const MOST_IN_A_HEAP = 100;
const MOST_HEAPS = 12;

/**
 * The variables that are drawn as heaps: the lists, or without any, the numbers.
 * @param {Shape} shape
 */
function heapVariables({ state, parameters, builtIn, name, convention }) {
  const lists = upTo(state.length).filter((i) => state[i].depth > 0);
  // Beside a graph, numbers are its vertices. In a scoring game, a list holds prizes.
  if (
    [...state, ...parameters].some((v) => v.depth > 1) ||
    state.some((v) => v.letters) ||
    (lists.length > 0 && convention === "score")
  ) {
    return [];
  }
  // The second number of Fibonacci nim is a limit, not a heap.
  return lists.length > 0 ? lists : upTo(builtIn && name === "fibonacci" ? 1 : state.length);
}

/** @param {number} index */
function mountain(index) {
  const top = [14, 34, 4, 26, 40, 10, 30][index % 7];
  const x = [40, 36, 42, 44, 38][index % 5];
  const snow = `M${x} ${top}l8 17-6-3-3 7-4-7-4 3z`;
  return svg(
    "svg",
    { viewBox: "0 0 80 96", class: `tone-${index % 3}`, "aria-hidden": "true" },
    svg("path", { class: "lit", d: `M0 96L${x} ${top}L80 96z` }),
    svg("path", { class: "dim", d: `M${x} ${top}L80 96H${x + 4}l7-22-9-16 4-14z` }),
    top < 20 && svg("path", { class: "snow", d: snow }),
  );
}

/**
 * Heaps of stones, or a range of mountains.
 * @type {Drawer}
 */
export function heaps(sight) {
  const { part, shape, options, past, alone } = sight;
  const drawn = heapVariables(shape);
  /** @param {Part} each */
  const sizesOf = ({ at }) => drawn.flatMap((i) => entries(at[i])).map(Number);
  const sizes = sizesOf(part);
  if (
    drawn.length === 0 ||
    sizes.length > MOST_HEAPS ||
    sizes.some((size) => size < 0 || size > MOST_IN_A_HEAP)
  ) {
    return undefined;
  }
  const list = shape.state[drawn[0]].depth > 0;
  const names = drawn.flatMap((i) => {
    const { name } = shape.state[i];
    return entries(part.at[i]).map((_, at) =>
      !list ? name : shape.builtIn ? t("Heap {}", at + 1) : `${name}[${at}]`,
    );
  });
  const left = options.map(({ move, left }) => ({ move, left: left.map(sizesOf) }));
  const ways = takings(sizes, left, { list, sorts: shape.sorts });
  const takes = new Set(ways.flatMap((way) => (way.takes ? way.clicks : [])));
  const earlier = sizesOf(past.at(-3) ?? past[0]);
  const hills = shape.builtIn && shape.name === "mountains" && alone;
  /** @type {(spot: Spot, heap: number, name: string, size: number) => HTMLElement} */
  const row = (spot, heap, name, size) => {
    const gone = earlier.length === sizes.length ? Math.max(0, (earlier[heap] ?? 0) - size) : 0;
    const pieces = upTo(Math.min(MOST_IN_A_HEAP, size + gone)).map((index) => {
      const id = `${heap},${index}`;
      const amount = takes.has(id) && el("b", {}, String(size - index));
      const label = t("{}: piece {}", name, index + 1);
      return spot(
        id,
        index < size ? "piece" : "piece gone",
        label,
        hills && mountain(index),
        amount,
      );
    });
    const label = el("div", { class: "label" }, el("b", {}, String(size)), name);
    const className = heap < sizes.length ? "heap" : "heap both";
    return el("div", { class: className }, label, el("div", { class: "pieces" }, ...pieces));
  };
  return {
    kind: list ? "list" : "numbers",
    ways,
    notes: undrawn(sight, (i) => drawn.includes(i)),
    draw(spot) {
      if (!alone && sizes.every((size) => size === 0) && options.length === 0) {
        return undefined;
      }
      const rows = sizes.map((size, i) => row(spot, i, hills ? t("mountains") : names[i], size));
      const both = sizes.length === 2 && ways.some(({ clicks }) => clicks[0].startsWith("2,"));
      return el(
        "div",
        { class: hills ? "mountains" : "stones" },
        ...rows,
        both && row(spot, 2, t("from both"), Math.min(...sizes)),
      );
    },
  };
}
