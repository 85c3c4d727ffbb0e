import { el, upTo } from "../dom.js";
import { bitColumns } from "../picture/columns.js";
import { shown } from "../positions.js";
import { badge, fold, listing, verdict } from "../widgets.js";
import { brief, sentences, t } from "../words.js";

const MOST_HEAPS_SHOWN = 600;

/**
 * A claim under its badge. What a mere check amounts to is never folded away.
 * @param {Finding} finding
 * @param {string} scope the parameters that it holds for
 * @param {HTMLElement} here the place for its working
 */
export function findingCard({ status, claim, details, account, quotient }, scope, here) {
  const steps = el("ol", {}, ...account.map((step) => el("li", {}, step)));
  // A quotient that is short of all heaps is still proved as far as it goes.
  const guess = status === "checked" && !quotient;
  return [
    el(
      "p",
      { class: "facts" },
      quotient?.to
        ? el("span", { class: "badge checked" }, t("Proved for heaps up to {}", quotient.to))
        : badge(status),
      scope,
    ),
    el("p", { class: `claim ${status}` }, guess ? t("A guess: {}", claim) : claim),
    status === "checked" && el("p", {}, sentences(...account)),
    here,
    ...(quotient ? monoid(quotient) : []),
    !quotient && details.length > 0 && fold(t("The pattern in full"), listing(details.join("\n"))),
    status === "proved" && fold(t("The proof"), steps),
  ];
}

/**
 * What a finding makes of the position at hand.
 * @param {Finding} finding
 * @param {Subject} subject
 */
export function working({ status, here, quotient }, { game, position, ask }) {
  const { outside, outcome, working = [], columns = [] } = here;
  if (outside) {
    return [el("p", { class: "quiet" }, t("This pattern says nothing of the position at hand."))];
  }
  if (!outcome) {
    return [];
  }
  const result = verdict(outcome, game.partisan ? (ask.first ?? "left") : undefined);
  return [
    el(
      "h3",
      { class: "heading" },
      t("On this position"),
      el("span", { class: "usage" }, shown(position, game).slice(0, 60)),
    ),
    ...columns.map(bitColumns),
    working.length > 0 && el("p", {}, brief(sentences(...working))),
    el("p", {}, el("b", {}, status === "proved" || quotient ? result : t("A guess: {}", result))),
  ];
}

/**
 * A product of generators, with its powers raised.
 * @param {string} text
 */
function product(text) {
  return text.split(/\^(\d+)/).map((piece, i) => (i % 2 ? el("sup", {}, piece) : piece));
}

/** @param {Quotient} quotient */
function monoid({ generators, relations, losses, heaps, period, preperiod }) {
  /** @type {(name: string, items: string[]) => HTMLElement[]} */
  const entry = (name, items) => [
    el("dt", {}, name),
    el("dd", {}, ...product(items.join(",  ") || t("none"))),
  ];
  // Rows of whole periods show the repetition in their columns.
  const length = Number(period) <= 12 ? Number(period) * Math.floor(12 / Number(period)) : 10;
  const listed = heaps.slice(0, MOST_HEAPS_SHOWN);
  const rows = upTo(Math.ceil(listed.length / length)).map((row) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, `${row * length}+`),
      ...listed
        .slice(row * length, (row + 1) * length)
        .map((name) =>
          el(
            "td",
            { class: name && losses.includes(name) ? "lost" : undefined },
            ...product(name ?? "–"),
          ),
        ),
    ),
  );
  const notes = sentences(
    t("A heap that is lost alone is marked."),
    period && t("From heap {} on, the elements repeat with period {}.", preperiod ?? 0, period),
    listed.length < heaps.length && t("These are the first {} heaps.", listed.length),
  );
  const presentation = el(
    "dl",
    { class: "worth monoid" },
    ...entry(t("Generators"), generators),
    ...entry(t("Relations"), relations),
    ...entry(t("Losing"), losses),
  );
  const table = el(
    "div",
    { class: "scroll", tabindex: 0 },
    el("table", { class: "elements" }, ...rows),
  );
  return [
    presentation,
    fold(t("The element of each heap"), table, el("p", { class: "quiet" }, notes)),
  ];
}
