import { svg, upTo } from "../dom.js";
import { brief } from "../words.js";

/** Past this, a label is an offset from the first value. */
const LONGEST_LABEL = 5;

/**
 * @param {Axis} axis
 * @param {number} step
 */
function label(axis, step) {
  return axis.from.length > LONGEST_LABEL ? `+${step}` : String(Number(axis.from) + step);
}

/**
 * @param {Axis} axis
 * @param {string} name
 */
function title(axis, name) {
  return axis.from.length > LONGEST_LABEL ? `${name} = ${brief(axis.from)} + …` : name;
}

/**
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {string} className
 */
function text(text, x, y, className) {
  return svg("text", { x, y, class: className }, text);
}

/**
 * Every how many cells a label has room.
 * @param {number} cell
 * @param {number} room
 */
function stride(cell, room) {
  return [1, 2, 5, 10, 20, 50].find((step) => step * cell >= room) ?? 100;
}

/**
 * One heap, in rows of a chosen length, so that a period shows as columns.
 * @param {Axis} axis
 * @param {string} name
 * @param {number} columns
 * @param {number} room the width that it may take
 * @returns {Layout}
 */
export function strip(axis, name, columns, room) {
  const named = room / columns >= 38;
  const left = named ? 2 : 44;
  const top = 22;
  const cell = Math.max(3, Math.min(60, Math.floor((room - left - 2) / columns)));
  const rows = Math.ceil(axis.count / columns);
  const rowLabels = upTo(named ? 0 : rows)
    .filter((row) => row % stride(cell, 14) === 0)
    .map((row) => text(label(axis, row * columns), left - 6, top + (row + 0.5) * cell, "tick end"));
  return {
    width: left + columns * cell + 2,
    height: top + rows * cell + 2,
    cell,
    columns,
    upward: false,
    corner: (index) => [left + (index % columns) * cell, top + Math.floor(index / columns) * cell],
    labels: [text(`${title(axis, name)} →`, left + 2, 9, "axis start"), ...rowLabels],
    name: named ? (index) => label(axis, index) : undefined,
  };
}

/**
 * Two heaps, with the origin at the bottom left.
 * @param {Axis[]} axes
 * @param {string[]} names
 * @param {number} room the width that it may take
 * @returns {Layout}
 */
export function map([across, up], names, room) {
  const left = across.from === "0" && up.from === "0" ? 28 : 44;
  const top = 22;
  const exact = Math.min(48, (room - left - 4) / across.count);
  const cell = exact >= 12 ? Math.floor(exact) : exact;
  const right = left + across.count * cell;
  const bottom = top + up.count * cell;
  /** @type {(axis: Axis, room: number) => number[]} */
  const ticks = (axis, room) => upTo(axis.count).filter((step) => step % stride(cell, room) === 0);
  return {
    width: right + 4,
    height: bottom + 38,
    cell,
    columns: across.count,
    upward: true,
    corner: (index) => [
      left + (index % across.count) * cell,
      bottom - (Math.floor(index / across.count) + 1) * cell,
    ],
    labels: [
      text(`↑ ${title(up, names[1])}`, 4, 9, "axis start"),
      text(`${title(across, names[0])} →`, right, bottom + 28, "axis end"),
      ...ticks(across, left).map((x) =>
        text(label(across, x), left + (x + 0.5) * cell, bottom + 11, "tick"),
      ),
      ...ticks(up, 28).map((y) =>
        text(label(up, y), left - 6, bottom - (y + 0.5) * cell, "tick end"),
      ),
    ],
  };
}
