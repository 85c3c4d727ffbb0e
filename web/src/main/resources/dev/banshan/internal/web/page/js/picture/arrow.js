import { svg } from "../dom.js";

/**
 * An arrow that bows to one side, so that those along one line stay apart.
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} inset how far short of each point it stops
 * @param {number} bow how far its middle is pulled aside, as a share of its length
 */
export function arrow([x0, y0], [x1, y1], inset, bow) {
  const bend = [(x0 + x1) / 2 - (y1 - y0) * bow, (y0 + y1) / 2 + (x1 - x0) * bow];
  /** @type {(x: number, y: number, distance: number, turn?: number) => number[]} */
  const towardsBend = (x, y, distance, turn = 0) => {
    const angle = Math.atan2(bend[1] - y, bend[0] - x) + turn;
    return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
  };
  const [x, y] = towardsBend(x1, y1, inset);
  const head = Math.min(11, Math.hypot(x1 - x0, y1 - y0) / 2.5);
  const shaft = `M${towardsBend(x0, y0, inset)}Q${bend} ${towardsBend(x, y, head * 0.7)}`;
  const tip = `M${x},${y}L${towardsBend(x, y, head, 0.42)}L${towardsBend(x, y, head, -0.42)}z`;
  return svg(
    "g",
    { class: "arrow" },
    svg("path", { class: "halo", d: shaft + tip }),
    svg("path", { class: "shaft", d: shaft }),
    svg("path", { class: "tip", d: tip }),
  );
}
