import { el } from "../dom.js";
import { t } from "../words.js";
import { backwards, TAKINGS } from "./backwards.js";
import { bashFigure, mapFigure, valueTable } from "./figures.js";
import { grundyValues, puzzles } from "./puzzles.js";

/** @typedef {{title: string, text: string[], figure: () => HTMLElement, game: string, values: string}} Lesson */

/** @param {number} amount */
function takes(amount) {
  return TAKINGS.includes(amount);
}

/** @returns {Lesson[]} */
export function lessons() {
  return [
    {
      title: t("P and N"),
      text: [
        t(
          "Two players take turns, and whoever cannot move loses. Every position is then of one of two kinds. In a P-position the Previous player wins, so the mover loses. In an N-position the Next player, the mover, wins. Three properties decide which is which:",
        ),
      ],
      figure: backwards,
      game: "subtract:1,3,4",
      values: "12",
    },
    {
      title: t("Bash’s game"),
      text: [
        t(
          "Take from 1 to k stones; whoever takes the last wins. Label the heaps backwards and write them in rows of k + 1: the P-positions fill the first column.",
        ),
        t(
          "They are the multiples of k + 1. No move leads from one multiple to another, and from any other heap, taking the remainder reaches one. Click a heap to see its move.",
        ),
      ],
      figure: bashFigure,
      game: "bash",
      values: "22 5",
    },
    {
      title: t("Wythoff’s game"),
      text: [
        t(
          "Take any number from one of two heaps, or the same number from both. On the map that is a queen moving left, down or diagonally towards the corner.",
        ),
        t(
          "No two P-positions can share a row, a column or a diagonal. That forces (0, 0), (1, 2), (3, 5), (4, 7), … and their mirror images: two rays. The k-th pair is (⌊kφ⌋, ⌊kφ⌋ + k), where φ = 1.618… is the golden ratio.",
        ),
      ],
      figure: () => mapFigure("wythoff", ["a", "b"], [24, 24], [20, 15]),
      game: "wythoff",
      values: "20 15",
    },
    {
      title: t("Fibonacci nim"),
      text: [
        t(
          "The first move takes any number of stones but not all. After that, a move takes at most twice what was just taken, so a position is a heap n and a limit.",
        ),
        t(
          "Write n as a sum of Fibonacci numbers, always choosing the largest that fits: 20 = 13 + 5 + 2. The mover wins exactly when the limit allows taking the smallest term. The towers of P-positions are highest at 8, 13, 21, …: those heaps lose even at the opening.",
        ),
      ],
      figure: () => mapFigure("fibonacci", ["n", "limit"], [27, 14], [20, 9]),
      game: "fibonacci",
      values: "20",
    },
    {
      title: t("Nim"),
      text: [
        t(
          "Take any number from one of several heaps. Write the heaps in binary, one under another, and mark each column that has an odd number of ones. The marks spell the xor of the heaps.",
        ),
        t(
          "The P-positions are those whose xor is 0. A move changes one heap, so it spoils a xor of 0. From any other xor, choose a heap with a 1 in the leftmost marked column, and flip its marked digits: it gets smaller, and the xor becomes 0.",
        ),
      ],
      figure: () =>
        puzzles(
          "nim",
          [
            [2, 5],
            [3, 4, 5],
            [6, 9, 12],
          ],
          () => true,
        ),
      game: "nim",
      values: "3 4 5",
    },
    {
      title: t("Sums of games"),
      text: [
        t(
          "Play several games side by side, and move in any one. P and N no longer say enough, so give each position a Grundy value: the least number that is not the value of a position one move away. The P-positions are those with value 0.",
        ),
        t(
          "A position of value g has a move to each smaller value, as a nim heap of g has. So a sum is lost exactly when the xor of its parts’ values is 0. Here each move takes 1, 3 or 4 stones, as in the first step.",
        ),
      ],
      figure: () =>
        el(
          "div",
          {},
          valueTable(grundyValues(14, takes)),
          puzzles(
            "sums",
            [
              [4, 5],
              [3, 6, 9],
              [5, 11, 13, 6],
            ],
            takes,
          ),
        ),
      game: "subtract:1,3,4",
      values: "3 + 6 + 9",
    },
  ];
}
