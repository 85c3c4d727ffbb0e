import { button, el, fill, stepButton, upTo } from "../dom.js";
import { arrowKeys } from "../keys.js";
import { bitColumns } from "../picture/columns.js";
import { t } from "../words.js";
import { advance, progress } from "./progress.js";

/**
 * The Grundy values of heaps from 0, by the least number that no move reaches.
 * @param {number} count
 * @param {(amount: number) => boolean} allowed
 */
export function grundyValues(count, allowed) {
  /** @type {number[]} */
  const values = [];
  for (const heap of upTo(count)) {
    const reached = values.filter((_, left) => allowed(heap - left));
    values.push(upTo(heap + 1).find((value) => !reached.includes(value)) ?? 0);
  }
  return values;
}

/**
 * Sums of heaps, in each of which the student looks for a winning move.
 * @param {string} name under which the progress is kept
 * @param {number[][]} positions all are won
 * @param {(amount: number) => boolean} allowed whether a move may take so many
 */
export function puzzles(name, positions, allowed) {
  const values = grundyValues(Math.max(...positions.flat()) + 1, allowed);
  const element = el("div", { class: "puzzle", tabindex: -1 });
  /** @param {number} solved */
  const keep = (solved) => advance({ puzzles: { ...progress().puzzles, [name]: solved } });
  /**
   * @param {number} round
   * @param {number[]} [after] the heaps that the student's move leaves
   */
  const draw = (round, after) => {
    const before = positions[round];
    const heaps = after ?? before;
    const total = heaps.reduce((xor, size) => xor ^ values[size], 0);
    const right = after && total === 0;
    /** @type {(heap: number, index: number) => HTMLElement} */
    const piece = (heap, index) => {
      const amount = before[heap] - index;
      if (after || !allowed(amount)) {
        return el("span", { class: index < heaps[heap] ? "piece" : "piece gone" });
      }
      const label = t("take {} from heap {}", amount, heap + 1);
      return stepButton(
        { class: "piece", "aria-label": label, title: label },
        () => draw(round, before.with(heap, index)),
        el("b", {}, String(amount)),
      );
    };
    const stones = el(
      "div",
      { class: "stones" },
      ...before.map((size, heap) =>
        el(
          "div",
          { class: "heap" },
          el("div", { class: "label" }, el("b", {}, String(heaps[heap])), t("Heap {}", heap + 1)),
          el("div", { class: "pieces" }, ...upTo(size).map((index) => piece(heap, index))),
        ),
      ),
    );
    arrowKeys(stones);
    const last = round === positions.length - 1;
    if (right) {
      keep((round + 1) % positions.length);
    }
    const feedback = right
      ? t("✓ Right. The xor is 0, so you leave a P-position.")
      : t("✗ Not quite. The xor is still {}, so your opponent can make it 0.", total);
    const onward = right
      ? stepButton(
          { id: "onward" },
          () => draw((round + 1) % positions.length),
          last ? t("Do them again") : t("Another position"),
        )
      : button({ id: "onward" }, () => draw(round), t("Try again"));
    const focused = element.contains(document.activeElement);
    const plain = heaps.every((size) => values[size] === size);
    const sources = heaps.map((size, i) => (plain ? t("Heap {}", i + 1) : `G(${size})`));
    fill(
      element,
      el(
        "p",
        {},
        el(
          "b",
          {},
          t("Position {} of {}: make the xor 0 in one move.", round + 1, positions.length),
        ),
      ),
      el(
        "div",
        { class: "figures" },
        stones,
        bitColumns({
          formula: "",
          modulus: "2",
          sources,
          numbers: heaps.map((size) => String(values[size])),
        }),
      ),
      el("p", { class: "feedback", role: "status" }, after && feedback),
      after && onward,
    );
    if (focused) {
      (after ? onward : (stones.querySelector("button") ?? element)).focus({ preventScroll: true });
    }
  };
  draw(progress().puzzles[name] ?? 0);
  return element;
}
