import { el } from "../dom.js";
import { fold } from "../widgets.js";
import { t } from "../words.js";

/** The rule language at a glance. */
export function primer() {
  const lines = [
    ["game g(a, b; k)", t("the state, then the parameters; add misere or score")],
    ["-> (a-i, b) for i in 1..k", t("moves; add “if” and a condition")],
    ["-> (i) + (n-i)", t("a move that splits a heap in two")],
    ["game g(a[])", t("a list; put(a, i, v) changes one entry")],
    ["left -> (n-1)", t("a move that only Left may make; also “right”")],
    ['letters ".#"', t("lists are typed and drawn in these letters")],
    ['replace(board, "..", "##")', t("each board with one such pattern replaced")],
    ["where a >= b", t("which positions exist")],
    ["win if a == 0", t("the player to move has won; also “lose if” and “draw if”")],
    ["payoff a if b == 0", t("a scoring game ends, and the player to move adds this")],
    ["let f(x) = x*x", t("a helper; expressions are Python’s")],
  ];
  const entries = lines.flatMap(([code, meaning]) => [
    el("dt", {}, el("code", {}, code)),
    el("dd", {}, meaning),
  ]);
  return el("div", { class: "primer" }, fold(t("How to write rules"), el("dl", {}, ...entries)));
}
