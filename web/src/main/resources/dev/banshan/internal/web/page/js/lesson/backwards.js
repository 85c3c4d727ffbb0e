import { button, el, fill, stepButton, svg, upTo } from "../dom.js";
import { arrow } from "../picture/arrow.js";
import { chip, kind } from "../widgets.js";
import { t } from "../words.js";
import { advance, progress } from "./progress.js";
import { grundyValues } from "./puzzles.js";

export const TAKINGS = [1, 3, 4];
const HEAPS = 10;
const SPACING = 62;

const LABELS = grundyValues(HEAPS, (amount) => TAKINGS.includes(amount)).map((value) =>
  value ? "N" : "P",
);

/** @param {number} heap */
function optionsOf(heap) {
  return TAKINGS.map((taken) => heap - taken).filter((left) => left >= 0);
}

/**
 * The label of a heap, from those of the smaller ones, with the property that gives it.
 * @param {number} heap
 */
function reason(heap) {
  const options = optionsOf(heap);
  const losing = options.find((left) => LABELS[left] === "P");
  if (options.length === 0) {
    return { letter: "P", property: 0, words: t("From {} there is no move, so it is P.", heap) };
  }
  if (losing === undefined) {
    const words = t(
      "From {} every move leads to an N-position ({}), so it is P.",
      heap,
      options.join(", "),
    );
    return { letter: "P", property: 2, words };
  }
  const words = t(
    "From {} you can take {} and leave the P-position {}, so it is N.",
    heap,
    heap - losing,
    losing,
  );
  return { letter: "N", property: 1, words };
}

/**
 * The heaps with their labels, and the moves of the next one.
 * @param {number} next
 */
function diagram(next) {
  const labels = LABELS.slice(0, next);
  /** @param {number} heap */
  const centre = (heap) => [SPACING * (heap + 0.5), 92];
  const nodes = upTo(HEAPS).flatMap((heap) => {
    const [x, y] = centre(heap);
    const letter = labels[heap] ?? "?";
    return [
      svg("circle", { cx: x, cy: y, r: 22, class: `cells ${kind(letter)}` }),
      heap === next && svg("circle", { cx: x, cy: y, r: 22, class: "selected" }),
      heap <= next && svg("text", { x, y, "font-size": 19, class: `name ${kind(letter)}` }, letter),
      svg("text", { x, y: y + 40, "font-size": 17 }, String(heap)),
    ];
  });
  const arrows = (next < HEAPS ? optionsOf(next) : []).map((left) =>
    arrow(centre(next), centre(left), 25, next - left === 1 ? 0.9 : 0.55),
  );
  const label = labels.map((letter, heap) => `${heap}: ${letter}`).join(", ") || "?";
  const viewBox = `0 0 ${SPACING * HEAPS} 146`;
  return svg(
    "svg",
    { viewBox, class: "plot diagram", role: "img", "aria-label": label },
    ...nodes,
    ...arrows,
  );
}

/** The first lesson: the student labels a small game backwards, one heap at a time. */
export function backwards() {
  const properties = [
    t("A position with no move is a P-position."),
    t("A position with a move to a P-position is an N-position."),
    t("A position whose moves all lead to N-positions is a P-position."),
  ].map((text) => el("li", {}, text));
  let { labelled } = progress();
  const figure = el("div");
  const question = el("b");
  const feedback = el("p", { class: "feedback", role: "status" });

  /**
   * @param {string} words
   * @param {number} property
   */
  const draw = (words, property) => {
    advance({ labelled });
    fill(figure, diagram(labelled));
    properties.forEach((item, i) => (item.ariaCurrent = i === property ? "true" : null));
    const done = labelled === HEAPS;
    question.textContent = done
      ? t("Done. The P-positions 0, 2, 7, 9, … repeat every 7.")
      : t("Is a heap of {} P or N?", labelled);
    answers.forEach((answer) => (answer.ariaDisabled = String(done)));
    feedback.textContent = words;
  };
  /** @param {string} [guess] */
  const step = (guess) => {
    if (labelled < HEAPS) {
      const { letter, property, words } = reason(labelled);
      labelled++;
      const praise = guess === letter ? t("✓ Right.") : t("✗ Not quite.");
      draw(guess ? `${praise} ${words}` : words, property);
    }
  };
  const answers = [
    stepButton({}, () => step("P"), chip("P"), t("the mover loses")),
    stepButton({}, () => step("N"), chip("N"), t("the mover wins")),
    stepButton({ id: "show-me" }, () => step(), t("Show me")),
  ];
  const back = () => {
    labelled = Math.max(0, labelled - 1);
    draw("", -1);
  };
  draw("", -1);
  return el(
    "div",
    {},
    el("ol", { class: "properties" }, ...properties),
    el(
      "p",
      {},
      t(
        "Try it. A move takes 1, 3 or 4 stones. Label the heaps, starting from the end of the game.",
      ),
    ),
    figure,
    el("p", {}, question),
    el("div", { class: "row" }, ...answers, button({}, back, t("Step back"))),
    feedback,
  );
}
