import { button, el } from "./dom.js";
import { t } from "./words.js";

/** @type {Record<Answer["outcome"], string>} */
export const LETTERS = { win: "N", loss: "P", draw: "D", unknown: "?" };

/**
 * The class that colours a position.
 * @param {string} letter
 */
export function kind(letter) {
  return `is-${letter === "?" ? "unknown" : letter}`;
}

/**
 * A position's letter on its colour.
 * @param {string} letter
 */
export function chip(letter) {
  return el("span", { class: `chip ${kind(letter)}` }, letter);
}

/** @param {Answer["outcome"]} outcome */
export function verdict(outcome) {
  return {
    win: t("The player to move wins"),
    loss: t("The player to move loses"),
    draw: t("Best play is a draw"),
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
 * @param {string} label
 * @param {string} fileName
 * @param {string} text
 */
export function downloadButton(label, fileName, text) {
  const save = () => {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    el("a", { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return button({ class: "download" }, save, label);
}
