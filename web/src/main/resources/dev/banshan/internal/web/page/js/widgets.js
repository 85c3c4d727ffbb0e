import { button, el } from "./dom.js";
import { sideName } from "./positions.js";
import { t } from "./words.js";

/** @type {Record<Answer["outcome"], string>} */
const LETTERS = { win: "N", loss: "P", draw: "D", unknown: "?" };

/**
 * The class that colours a position.
 * @param {string} letter
 */
export function kind(letter) {
  return `is-${/[A-Z]/.test(letter) ? letter : "unknown"}`;
}

/**
 * A position's letter on its colour.
 * @param {string} letter
 */
export function chip(letter) {
  return el("span", { class: `chip ${kind(letter)}` }, letter);
}

/**
 * The outcome class if there is one. Without it, P and N would say too much of unequal players.
 * @param {Answer} answer
 */
export function letterOf({ outcome, first, class: known, score }) {
  const forMover = !first || score || outcome === "draw" || outcome === "unknown";
  return known ?? (forMover ? LETTERS[outcome] : "–");
}

/**
 * @param {Answer["outcome"]} outcome
 * @param {Answer["first"]} [first] who is to move, where the players differ
 */
export function verdict(outcome, first) {
  const side = first && sideName(first);
  return {
    win: side ? t("{}, to move, wins", side) : t("The player to move wins"),
    loss: side ? t("{}, to move, loses", side) : t("The player to move loses"),
    draw: side ? t("With {} to move, best play is a draw", side) : t("Best play is a draw"),
    unknown: t("Unknown"),
  }[outcome];
}

/**
 * How far a result can be trusted.
 * @param {Answer["status"]} status
 */
export function badge(status) {
  const text = { proved: t("✓ Proved"), checked: t("! Only checked, not proved"), none: "" }[
    status
  ];
  return text ? el("span", { class: `badge ${status}` }, text) : undefined;
}

/**
 * @param {string} label
 * @param {() => string} text
 */
export function copyButton(label, text) {
  const copy = async () => {
    node.textContent = await navigator.clipboard.writeText(text()).then(
      () => t("Copied"),
      () => t("Not copied"),
    );
    setTimeout(() => (node.textContent = label), 1500);
  };
  const node = button({ "aria-live": "polite" }, copy, label);
  return node;
}

/**
 * @param {string} fileName
 * @param {string} text
 */
export function download(fileName, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} summary
 * @param {import("./dom.js").Child[]} children
 */
export function fold(summary, ...children) {
  return el("details", {}, el("summary", {}, summary), ...children);
}

/** @param {string} text */
export function listing(text) {
  return el("pre", { tabindex: 0 }, text);
}

/**
 * A command line, with a button that copies it.
 * @param {string} line
 */
export function commandLine(line) {
  return el(
    "div",
    { class: "command" },
    el("code", {}, line),
    copyButton(t("Copy"), () => line),
  );
}

/**
 * A labelled field for a whole number. It reports once typing pauses, and says what is wrong with
 * anything else, which it reports as undefined.
 * @param {string} label
 * @param {{value: number | string, min: number, max: number}} range
 * @param {(value: number | undefined, text: string) => void} change
 */
export function numberField(label, { value, min, max }, change) {
  const input = el("input", { type: "number", required: true, min, max, value });
  const problem = el("span", { class: "problem", role: "alert" });
  const read = () => {
    const { valid } = input.validity;
    input.ariaInvalid = String(!valid);
    problem.textContent = valid ? "" : t("Give a whole number from {} to {}.", min, max);
    return valid ? input.valueAsNumber : undefined;
  };
  let pause = 0;
  input.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(() => change(read(), input.value), 300);
  });
  const element = el(
    "span",
    { class: "number" },
    el("label", { class: "inline" }, label, input),
    problem,
  );
  return { element, input, read };
}
