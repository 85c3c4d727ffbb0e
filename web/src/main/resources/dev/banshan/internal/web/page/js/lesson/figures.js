import { el, fill, upTo } from "../dom.js";
import { Job } from "../job.js";
import { map, strip } from "../picture/layouts.js";
import { Plot } from "../picture/plot.js";
import { chip, letterOf, numberField } from "../widgets.js";
import { t } from "../words.js";

/** @param {HTMLElement} frame */
function room(frame) {
  return Math.min(frame.clientWidth || innerWidth - 64, 640);
}

/**
 * A picture of a built-in game, with the explanation of the position that is clicked.
 * @param {string} game
 */
function figure(game) {
  const [drawing, solving] = [new Job(), new Job()];
  const caption = el("p", { class: "feedback", role: "status" });
  /** @type {(index: number) => void} */
  let pick = () => {};
  const plot = new Plot((index) => pick(index));
  const frame = el("div", { class: "frame" }, plot.element);
  /**
   * @param {object} box
   * @param {Axis[]} box.axes
   * @param {() => Layout} box.layout
   * @param {(index: number) => string} box.values the position of a cell, as it is typed
   * @param {(at: number[]) => number} box.cell the cell of a position, or -1
   * @param {number} box.first the cell to explain at first
   */
  const draw = ({ axes, layout, values, cell, first }) =>
    drawing.run("page/picture", { game, values: values(first), axes }, (cells) => {
      plot.draw(cells, layout(), false);
      pick = (index) =>
        solving.run("page/solve", { game, values: values(index) }, (answer) => {
          const targets = answer.moves.map((move) => cell(move.to[0].at.map(Number)));
          plot.select(
            index,
            targets.filter((target) => target >= 0),
          );
          fill(caption, chip(letterOf(answer)), answer.explanation);
        });
      pick(first);
    });
  const clear = () => {
    drawing.stop();
    solving.stop();
    plot.clear();
    fill(caption);
  };
  return {
    draw,
    clear,
    frame,
    element: el("div", {}, frame, drawing.element, caption, solving.element),
  };
}

export function bashFigure() {
  const { draw, clear, frame, element } = figure("bash");
  /** @param {number} k */
  const drawFor = (k) => {
    const axis = { index: 0, from: "0", count: 4 * (k + 1) };
    draw({
      axes: [axis],
      layout: () => strip(axis, "n", k + 1, room(frame)),
      values: (n) => `${n} ${k}`,
      cell: ([n]) => n,
      first: axis.count - Math.ceil(k / 3),
    });
  };
  drawFor(5);
  const field = numberField(t("Most taken in a move, k"), { value: 5, min: 1, max: 20 }, (k) =>
    k ? drawFor(k) : clear(),
  );
  return el("div", {}, el("p", {}, field.element), element);
}

/**
 * @param {string} game
 * @param {string[]} names
 * @param {[number, number]} size
 * @param {[number, number]} first
 */
export function mapFigure(game, names, [width, height], first) {
  const { draw, frame, element } = figure(game);
  const axes = [width, height].map((count, index) => ({ index, from: "0", count }));
  /** @param {number[]} at */
  const cell = ([x, y]) => (x < width && y < height ? y * width + x : -1);
  draw({
    axes,
    layout: () => map(axes, names, Math.min(room(frame), (420 * width) / height)),
    values: (index) => `${index % width} ${Math.floor(index / width)}`,
    cell,
    first: cell(first),
  });
  return element;
}

/**
 * The Grundy values of the first heaps of a game.
 * @param {number[]} values
 */
export function valueTable(values) {
  /** @type {(name: string, numbers: number[]) => HTMLElement} */
  const row = (name, numbers) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, name),
      ...numbers.map((number, i) => el("td", { class: values[i] === 0 && "lost" }, String(number))),
    );
  const table = el(
    "table",
    { class: "elements" },
    row("n", upTo(values.length)),
    row("G(n)", values),
  );
  return el("div", { class: "scroll" }, table);
}
