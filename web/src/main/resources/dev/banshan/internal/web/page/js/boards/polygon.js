import { el, svg, upTo } from "../dom.js";

const MOST_VERTICES = 40;

/**
 * @param {Part} part
 * @returns {number[][]} the black one first
 */
function trianglesOf(part) {
  return JSON.parse(part.at[0]);
}

/**
 * The triangle that a move cuts off. Two ears can leave the same polygon, so only its words tell.
 * @param {Move} move
 */
function earOf(move) {
  return (/\[(\d+),(\d+),(\d+)\]/.exec(move.text) ?? []).slice(1).map(Number);
}

/**
 * The polygon with its black triangle. Vertices are numbered afresh after each cut, but keep their
 * places on the circle.
 * @type {Drawer}
 */
export function polygon({ part, past, history, options, alone }) {
  const corners = trianglesOf(alone ? past[0] : part).length + 2;
  if (corners > MOST_VERTICES) {
    return undefined;
  }
  let places = upTo(corners);
  /** @type {(vertex: number, radius: number) => number[]} */
  const point = (vertex, radius) => {
    const angle = (2 * Math.PI * places[vertex]) / corners;
    return [50 + radius * Math.sin(angle), 50 - radius * Math.cos(angle)];
  };
  /** @type {(triangle: number[], className: string) => SVGElement} */
  const shape = (triangle, className) =>
    svg("polygon", { class: className, points: triangle.map((v) => point(v, 43)).join(" ") });
  const cut = history.map((move) => {
    const ear = earOf(move);
    const outline = shape(ear, "cut");
    const n = places.length;
    const tip = ear.find((v) => ear.includes((v + 1) % n) && ear.includes((v + n - 1) % n));
    places = places.filter((_, vertex) => vertex !== tip);
    return outline;
  });
  const triangles = trianglesOf(part);
  const labels = upTo(triangles.length && places.length).map((vertex) => {
    const [x, y] = point(vertex, 48);
    return svg("text", { x, y }, String(vertex));
  });
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 100", "aria-hidden": "true" },
    ...cut,
    ...triangles.map((triangle, i) => shape(triangle, i === 0 ? "black" : "white")),
    ...labels,
  );
  /** @type {(spot: Spot, option: PartMove) => HTMLElement} */
  const ear = (spot, { move, left }) => {
    const corners = earOf(move).map((vertex) => point(vertex, 43));
    const node = spot(String(earOf(move)), left.length === 0 ? "ear black" : "ear", move.text);
    node.style.clipPath = `polygon(${corners.map(([x, y]) => `${x}% ${y}%`)})`;
    return node;
  };
  return {
    kind: "board",
    ways: options.map(({ move }) => ({ move, clicks: [String(earOf(move))] })),
    draw: (spot) =>
      el("div", { class: "polygon" }, drawing, ...options.map((option) => ear(spot, option))),
  };
}
