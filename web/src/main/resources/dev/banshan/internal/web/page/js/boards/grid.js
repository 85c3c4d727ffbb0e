import { el, upTo } from "../dom.js";
import { stretchWays, undrawn } from "./stretch.js";

const MOST_ROWS = 30;
const MOST_COLUMNS = 36;
const LONGEST_ROW = 100;
const MOST_CLICKS = 4;

/**
 * How a letter is drawn. Pieces take their colours in order, so Left's is blue if it comes first.
 * @param {string} letter
 * @param {string} letters
 */
export function look(letter, letters) {
  const pieces = [...letters].filter(
    (each, i) => each !== "#" && !(i === 0 && "._-0".includes(each)),
  );
  if (letters.length === 1) {
    return "solid";
  }
  return pieces.includes(letter)
    ? `stone hue-${pieces.indexOf(letter) % 4}`
    : letter === "#"
      ? "filled"
      : "empty";
}

/** @param {number} column */
function columnName(column) {
  const letter = String.fromCharCode(97 + (column % 26));
  return column < 26 ? letter : `a${letter}`;
}

/**
 * The cells that differ on a later board, or are gone from it.
 * @param {string[]} before
 * @param {string[]} after
 */
function changes(before, after) {
  return before.flatMap((word, row) =>
    [...word].flatMap((old, column) => {
      const now = after[row]?.[column];
      return now === old ? [] : { id: `${row},${column}`, old, now };
    }),
  );
}

/**
 * A bite is clicked at its corner, a piece and then where it goes, and otherwise each cell.
 * @param {Move} move
 * @param {ReturnType<typeof changes>} cells
 * @param {string} letters
 * @returns {Way[]}
 */
function cellWays(move, cells, letters) {
  const marks = cells.map(({ id }) => id);
  if (cells.length === 0 || cells.some(({ now }) => now === undefined)) {
    return cells.slice(0, 1).map(({ id }) => ({ move, marks, clicks: [id] }));
  }
  /** @param {string} letter */
  const isEmpty = (letter) => Number(letter === letters[0]);
  const ordered = cells.toSorted(
    (a, b) => isEmpty(a.old) - isEmpty(b.old) || letters.indexOf(a.now) - letters.indexOf(b.now),
  );
  const filled = cells.filter(({ old }) => isEmpty(old));
  const few = [ordered, filled].find(({ length }) => length > 0 && length <= MOST_CLICKS);
  const clicked = few ?? [cells[0], cells[cells.length - 1]];
  const clicks = clicked.map(({ id }) => id);
  const alike = !few || clicked.every(({ old }) => old === clicked[0].old);
  return [{ move, marks, clicks, starts: alike ? clicks : clicks.slice(0, 1) }];
}

/**
 * A board or a row of letters.
 * @type {Drawer}
 */
export function grid(sight) {
  const { part, shape, options, past } = sight;
  const index = shape.state.findIndex((variable) => variable.letters);
  const variable = index < 0 ? shape.inputs?.[0] : shape.state[index];
  /** @param {Part} each */
  const rowsOf = ({ at, board }) =>
    board ?? (index < 0 ? undefined : at[index] === "[]" ? [""] : at[index].split("|"));
  const rows = rowsOf(part);
  const letters = variable?.letters;
  const several = shape.state.filter((each) => each.letters).length > 1;
  // A list in brackets has an entry with no letter.
  if (!rows || !letters || several || rows[0].startsWith("[")) {
    return undefined;
  }
  const boards = past.map((each) => rowsOf(each) ?? []);
  const flat = variable.depth === 1;
  // What is bitten off keeps its place, so that the board does not move under the pointer.
  const frame = flat ? [rows] : [rows, boards[0]];
  const height = Math.max(1, ...frame.map((each) => each.findLastIndex(Boolean) + 1));
  const width = Math.max(1, ...frame.flat().map((word) => word.length));
  if (height > MOST_ROWS || width > (flat ? LONGEST_ROW : MOST_COLUMNS)) {
    return undefined;
  }
  const ways = options.flatMap(({ move, left }) => {
    const after = left.map((each) => rowsOf(each) ?? []);
    if (rows.length === 1 && (after.length !== 1 || after[0][0]?.length !== rows[0].length)) {
      /** @param {string[] | undefined} ids */
      const inRow = (ids = []) => ids.map((column) => `0,${column}`);
      return stretchWays(
        move,
        [...rows[0]],
        after.map(([word = ""]) => [...word]),
      ).map(({ clicks, marks }) => ({ move, clicks: inRow(clicks), marks: inRow(marks) }));
    }
    return after.length === 1 ? cellWays(move, changes(rows, after[0]), letters) : [];
  });
  /** @type {Map<string, number>} the turn that last changed each cell */
  const turns = new Map();
  boards.slice(1).forEach((board, turn) => {
    const moved = board[0]?.length === boards[turn][0]?.length || !flat;
    (moved ? changes(boards[turn], board) : []).forEach(({ id }) => turns.set(id, turn));
  });
  /** @type {(spot: Spot, row: number, column: number) => HTMLElement} */
  const cell = (spot, row, column) => {
    const letter = rows[row]?.[column];
    const id = `${row},${column}`;
    const turn = turns.get(id);
    const kind = letter === undefined ? "gone" : look(letter, letters);
    /** @param {string} other */
    const joins = (other) => kind === "filled" && turn !== undefined && turns.get(other) === turn;
    const classes = [
      `cell ${kind}`,
      turn === boards.length - 2 && "latest",
      turn !== undefined && "played",
      joins(`${row},${column + 1}`) && "joins-right",
      joins(`${row + 1},${column}`) && "joins-down",
    ];
    const face = kind.startsWith("stone") ? letter : "";
    const name = flat ? String(column + 1) : columnName(column) + (row + 1);
    return spot(id, classes.filter(Boolean).join(" "), `${name}: ${letter}`, el("i", {}, face));
  };
  return {
    kind: "board",
    ways,
    notes: index < 0 ? [] : undrawn(sight, (i) => i === index),
    draw(spot) {
      /** @param {string} text */
      const edge = (text) => (flat ? [] : [el("span", { class: "edge" }, text)]);
      const cells = upTo(height).flatMap((row) => [
        ...edge(String(row + 1)),
        ...upTo(width).map((column) => cell(spot, row, column)),
      ]);
      const heads = ["", ...upTo(width).map(columnName)].flatMap(edge);
      const node = el("div", { class: flat ? "grid flat" : "grid" }, ...heads, ...cells);
      node.style.setProperty("--columns", String(width));
      return node;
    },
  };
}
