import { el, svg, upTo } from "../dom.js";
import { entries } from "../positions.js";
import { t } from "../words.js";
import { look } from "./grid.js";
import { undrawn } from "./stretch.js";

const MOST_VERTICES = 60;

/**
 * The vertices of a subtree, each before its children.
 * @param {number[]} parents
 * @param {number} top
 * @returns {number[]}
 */
function subtree(parents, top) {
  const children = upTo(parents.length).filter((v) => v > 0 && parents[v] === top);
  return [top, ...children.flatMap((child) => subtree(parents, child))];
}

/**
 * Leaves stand side by side, and a vertex midway over its own.
 * @param {number[]} parents
 */
function layout(parents) {
  const order = subtree(parents, 0);
  const leaves = order.filter((v) => subtree(parents, v).length === 1);
  const depths = parents.map(() => 0);
  order.slice(1).forEach((v) => (depths[v] = depths[parents[v]] + 1));
  const across = parents.map((_, v) => {
    const own = subtree(parents, v)
      .map((u) => leaves.indexOf(u))
      .filter((place) => place >= 0);
    return (own[0] + own[own.length - 1]) / 2;
  });
  return { across, depths, width: leaves.length, height: Math.max(...depths) + 1 };
}

/**
 * A parent list as a tree, with its tokens and the lists that label its vertices or edges.
 * @type {Drawer}
 */
export function tree(sight) {
  const { part, shape, options } = sight;
  const variables = [...shape.state, ...shape.parameters];
  const index = variables.findIndex(({ name }) => name === shape.tree);
  /** @type {(each: Part, i: number) => string[]} */
  const listOf = ({ at }, i) => (at[i].startsWith("[") ? entries(at[i]) : [...at[i]]);
  const parents = index < 0 ? [] : listOf(part, index).map(Number);
  const size = parents.length;
  if (size > MOST_VERTICES || ![0, -1].includes(parents[0]) || subtree(parents, 0).length < size) {
    return undefined;
  }
  const tokens = upTo(shape.state.length).filter((i) => shape.tokens?.includes(variables[i].name));
  /** @param {Part} each */
  const placesOf = ({ at }) => tokens.flatMap((i) => entries(at[i]));
  /** Each with the first vertex that has an entry: 1 for a list of edges. */
  const labels = variables.flatMap(({ depth, letters }, i) => {
    const other = depth === 1 && i !== index && !tokens.includes(i);
    const items = other ? listOf(part, i) : [];
    const from = size - items.length;
    return other && (from === 0 || from === 1) ? { i, items, from, letters } : [];
  });

  /** @type {(move: Move, after: Part) => Way[]} */
  const cuts = (move, after) =>
    upTo(size)
      .slice(1)
      .flatMap((top) => {
        const gone = subtree(parents, top);
        const kept = upTo(size).filter((v) => !gone.includes(v));
        const pruned = kept.map((v) => (v === 0 ? parents[0] : kept.indexOf(parents[v])));
        const same =
          String(pruned) === String(listOf(after, index)) &&
          labels.every(
            ({ i, items, from }) =>
              i >= shape.state.length ||
              String(kept.slice(from).map((v) => items[v - from])) === String(listOf(after, i)),
          );
        return same ? [{ move, clicks: [String(top)], marks: gone.map(String) }] : [];
      });
  /** @type {(move: Move, after: Part) => Way[]} */
  const steps = (move, after) => {
    const [from, to] = [placesOf(part), placesOf(after)];
    const moved = upTo(from.length).filter((i) => from.length === to.length && from[i] !== to[i]);
    const reached = moved.map((i) => to[i]);
    if (from.length > 1 && moved.length === 1) {
      return Number(reached[0]) < size
        ? [{ move, clicks: [from[moved[0]], ...reached], starts: [from[moved[0]]] }]
        : [];
    }
    const changed = labels.flatMap(({ i, items, from }) =>
      listOf(after, i).flatMap((now, at) =>
        now === items[at] ? [] : { id: String(at + from), lower: Number(now) < Number(items[at]) },
      ),
    );
    const marks = [...new Set([...reached, ...changed.map(({ id }) => id)])];
    const lowered = changed.filter(({ lower }) => lower).map(({ id }) => id);
    const clicks = [...new Set([reached, lowered, marks].find(({ length }) => length > 0))];
    return clicks.length > 0 && clicks.every((id) => Number(id) < size)
      ? [{ move, clicks, marks }]
      : [];
  };
  const ways = options.flatMap(({ move, left }) =>
    left.length !== 1 ? [] : (left[0].at[index] === part.at[index] ? steps : cuts)(move, left[0]),
  );

  const { across, depths, width, height } = layout(parents);
  const edges = labels.find(({ from, letters }) => from === 1 && letters);
  /**
   * A tree with coloured edges stands on the ground, as in Hackenbush.
   * @param {number} v
   */
  const place = (v) => [across[v] + 0.5, edges ? height - depths[v] - 0.5 : depths[v] + 0.5];
  /** @type {(spot: Spot, v: number) => HTMLElement} */
  const vertex = (spot, v) => {
    const own = tokens.flatMap((i) => {
      const count = entries(part.at[i]).filter((place) => place === String(v)).length;
      return count === 0 ? [] : variables[i].name + (count > 1 ? `×${count}` : "");
    });
    const tags = [...labels.map(({ items, from }) => items[v - from]), ...own].filter(Boolean);
    const className = own.length > 0 ? "vertex token" : "vertex";
    const tag = tags.length > 0 && el("small", {}, tags.join(" "));
    const node = spot(String(v), className, t("Vertex {}", v), String(v), tag);
    const [x, y] = place(v);
    node.style.left = `${(100 * x) / width}%`;
    node.style.top = `${(100 * y) / height}%`;
    return node;
  };
  return {
    kind: "board",
    ways,
    notes: undrawn(
      sight,
      (i) => i === index || tokens.includes(i) || labels.some((each) => each.i === i),
    ),
    draw(spot) {
      const lines = upTo(size)
        .slice(1)
        .map((v) =>
          svg("path", {
            class: edges ? look(edges.items[v - 1], edges.letters ?? "") : undefined,
            d: `M${place(parents[v])}L${place(v)}`,
          }),
        );
      const frame = { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none" };
      const node = el(
        "div",
        { class: "tree" },
        svg("svg", { ...frame, "aria-hidden": "true" }, ...lines),
        ...subtree(parents, 0).map((v) => vertex(spot, v)),
      );
      node.style.setProperty("--columns", String(width));
      node.style.setProperty("--rows", String(height));
      return node;
    },
  };
}
