import { fill, svg, upTo } from "../dom.js";
import { kind } from "../widgets.js";
import { t } from "../words.js";
import { arrow } from "./arrow.js";

const SHADES = 32;
const SMALLEST_LETTERED = 15;

/** Cells of P- and N-positions, with a selection and arrows. The arrow keys move the selection. */
export class Plot {
  element = svg("svg", {
    class: "plot",
    tabindex: 0,
    role: "application",
    "aria-label": t("Picture of the positions. The arrow keys move through them."),
  });
  #overlay = svg("g");
  /** @type {{cells: Cells, layout: Layout} | undefined} */
  #drawn;
  #selected = -1;

  /**
   * @param {(index: number, how?: "keys") => void} pick
   * @param {(index: number) => void} [point] hears which cell the pointer is over, or -1
   */
  constructor(pick, point) {
    this.element.addEventListener("click", (event) => {
      const index = this.#under(event);
      if (index >= 0) {
        pick(index);
      }
    });
    this.element.addEventListener("pointermove", (event) => point?.(this.#under(event)));
    this.element.addEventListener("pointerleave", () => point?.(-1));
    this.element.addEventListener("keydown", (event) => {
      if (event.key.startsWith("Arrow") && !event.altKey) {
        event.preventDefault();
        const index = this.#neighbour(event.key);
        if (index >= 0) {
          this.select(index, []);
          pick(index, "keys");
        }
      }
    });
  }

  /**
   * @param {Cells} cells
   * @param {Layout} layout
   * @param {boolean} valued whether cells show their numbers, as shades and in figures
   * @param {boolean} [shaded] false where the numbers are values of unequal players
   */
  draw(cells, layout, valued, shaded = true) {
    this.#drawn = { cells, layout };
    this.element.setAttribute("viewBox", `0 0 ${layout.width} ${layout.height}`);
    this.element.setAttribute("width", String(layout.width));
    const present = upTo(cells.letters.length).filter((index) => cells.letters[index] !== "-");
    const numbers = valued ? cells.numbers : [];
    const marks = layout.cell < SMALLEST_LETTERED ? symbols : figures;
    fill(
      this.element,
      ...squares(present, cells.letters, shaded ? numbers : [], layout),
      ...marks(present, cells.letters, numbers, layout),
      ...layout.labels,
      this.#overlay,
    );
  }

  clear() {
    this.#drawn = undefined;
    this.element.setAttribute("viewBox", "0 0 100 10");
    fill(this.element);
  }

  /**
   * @param {number} index the cell, or -1 for none
   * @param {number[]} targets the cells that its arrows lead to
   */
  select(index, targets) {
    this.#selected = index;
    if (!this.#drawn || index < 0) {
      fill(this.#overlay);
      return;
    }
    const { cell, corner } = this.#drawn.layout;
    /** @param {number} at */
    const centre = (at) => corner(at).map((edge) => edge + cell / 2);
    const [x, y] = corner(index);
    fill(
      this.#overlay,
      svg("rect", { class: "selected", x, y, width: cell, height: cell, rx: cell / 6 }),
      ...targets
        .filter((target) => target !== index)
        .map((target) => arrow(centre(index), centre(target), cell * 0.36, 0.16)),
    );
  }

  /** @param {MouseEvent} event */
  #under(event) {
    if (!this.#drawn) {
      return -1;
    }
    const { cells, layout } = this.#drawn;
    const box = this.element.getBoundingClientRect();
    const scale = layout.width / box.width;
    const [left, top] = layout.corner(0);
    const column = Math.floor(((event.clientX - box.left) * scale - left) / layout.cell);
    const down = Math.floor(((event.clientY - box.top) * scale - top) / layout.cell);
    const index = (layout.upward ? -down : down) * layout.columns + column;
    const inside = column >= 0 && column < layout.columns && (cells.letters[index] ?? "-") !== "-";
    return inside ? index : -1;
  }

  /**
   * The next position that exists in a key's direction, or -1.
   * @param {string} key
   */
  #neighbour(key) {
    if (!this.#drawn) {
      return -1;
    }
    const { letters } = this.#drawn.cells;
    const { columns, upward } = this.#drawn.layout;
    if (this.#selected < 0) {
      return letters.search(/[^-]/);
    }
    const up = upward ? columns : -columns;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: up }[key] ?? -up;
    let index = this.#selected + step;
    while (letters[index] === "-") {
      index += step;
    }
    const wraps = Math.floor(index / columns) !== Math.floor(this.#selected / columns);
    return letters[index] && !(upward && Math.abs(step) === 1 && wraps) ? index : -1;
  }
}

/**
 * The largest number among the cells, which gets the deepest shade.
 * @param {string[]} numbers
 */
export function largest(numbers) {
  return numbers.reduce((most, number) => Math.max(most, Number(number) || 0), 0);
}

/** @typedef {(present: number[], letters: string, numbers: string[], layout: Layout) => SVGElement[]} Layer */

/**
 * One path for each colour, since there can be 16,000 cells.
 * @type {Layer}
 */
function squares(present, letters, numbers, { cell, corner }) {
  const most = Math.max(2, largest(numbers));
  const gap = cell >= 30 ? 1.5 : cell >= 8 ? 0.5 : 0;
  const r = cell >= 12 ? cell / 8 : 0;
  const side = cell - 2 * gap - 2 * r;
  const outline = `h${side}q${r},0 ${r},${r}v${side}q0,${r} ${-r},${r}h${-side}q${-r},0 ${-r},${-r}v${-side}q0,${-r} ${r},${-r}z`;
  /** @type {Map<string, string>} */
  const paths = new Map();
  for (const index of present) {
    const share = Math.max(0, (Number(numbers[index]) || 1) - 1) / (most - 1);
    const key = letters[index] + Math.round(share * SHADES);
    const [x, y] = corner(index);
    paths.set(key, `${paths.get(key) ?? ""}M${x + gap + r},${y + gap}${outline}`);
  }
  return [...paths].map(([key, d]) => {
    const path = svg("path", { class: `cells ${kind(key[0])}`, d });
    path.style.setProperty("--shade", String(Number(key.slice(1)) / SHADES));
    return path;
  });
}

/** @type {Layer} */
function figures(present, letters, numbers, { cell, corner, name }) {
  return present.flatMap((index) => {
    const [left, top] = corner(index);
    const letter = letters[index];
    const number = numbers[index] ?? "";
    /** @type {(words: string, down: number, size: number, role: string) => SVGElement} */
    const write = (words, down, size, role) =>
      svg(
        "text",
        {
          x: left + cell / 2,
          y: top + cell * down,
          "font-size": size,
          class: `${role} ${kind(letter)}`,
        },
        words,
      );
    const size = Math.min(13, cell * 0.5);
    if (name) {
      const mark =
        number && number.length < 5 + Number(cell > 55) ? `${letter} · ${number}` : letter;
      return [
        write(name(index), 0.38, cell * 0.29, "name"),
        write(mark, 0.72, cell * 0.21, "mark"),
      ];
    }
    const fits = number !== "" && number.length * size * 0.62 < cell - 2;
    return write(fits && number !== "0" ? number : letter, 0.5, size, "mark");
  });
}

/**
 * Where letters do not fit: a dot for P, and strokes for D, L and R.
 * @type {Layer}
 */
function symbols(present, letters, _numbers, { cell, corner }) {
  /** @type {(letter: string, across: number, up: number) => SVGElement} */
  const strokes = (letter, across, up) => {
    const d = present
      .filter((index) => letters[index] === letter)
      .map(corner)
      .map(([x, y]) => `M${x + cell / 2 - across},${y + cell / 2 + up}l${2 * across},${-2 * up}`);
    const width = across || up ? 1 : cell * 0.36;
    return svg("path", { class: `symbols ${kind(letter)}`, d: d.join(""), "stroke-width": width });
  };
  const reach = cell / 4;
  return [
    strokes("P", 0, 0),
    strokes("D", reach, reach),
    strokes("L", 0, reach),
    strokes("R", reach, 0),
  ];
}
