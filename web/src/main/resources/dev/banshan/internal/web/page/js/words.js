import { chinese } from "./zh.js";

/** @type {Address["lang"]} */
let current = "en";

export function language() {
  return current;
}

/** @param {Address["lang"]} lang */
export function setLanguage(lang) {
  current = lang;
  document.documentElement.lang = lang === "zh" ? "zh-Hans" : "en";
}

/**
 * English words in the page's language. `{}` takes the next value, and `{0}` the first.
 * @param {string} english
 * @param {(string | number)[]} values
 */
export function t(english, ...values) {
  let next = 0;
  const template = (current === "zh" && chinese[english]) || english;
  return template.replace(/\{(\d?)\}/g, (_, index) => String(values[index ? +index : next++]));
}

/**
 * Leaves out the middle of each long number.
 * @param {string} text
 */
export function brief(text) {
  return text.replace(/\d{25,}/g, (digits) =>
    t("{}…{} ({} digits)", digits.slice(0, 8), digits.slice(-8), digits.length),
  );
}

/**
 * Joins sentences, leaving out those that are missing. Chinese has no space between them.
 * @param {(string | false | undefined)[]} all
 */
export function sentences(...all) {
  return all.filter(Boolean).join(current === "zh" ? "" : " ");
}
