import { checkbox, el, fill, stepButton } from "../dom.js";
import { meanings, numberName } from "../picture/legend.js";
import { thermograph } from "../picture/thermograph.js";
import { settings, shown, typed } from "../positions.js";
import { badge, chip, letterOf, verdict } from "../widgets.js";
import { brief, t } from "../words.js";

/** @param {Answer["method"]} method */
function source(method) {
  return {
    formula: t("by the game’s theorem"),
    search: t("by complete search"),
    table: t("from a table"),
    pattern: t("from a pattern"),
    sum: t("by adding the values of the parts"),
    quotient: t("by the game’s misère quotient"),
    none: "",
  }[method];
}

/**
 * What a pattern with no proof suggests, set apart from the answer.
 * @param {Omit<Answer, "position">} guess
 * @param {Reading} game
 */
function guessCard(guess, game) {
  const number = guess.score ?? guess.grundy;
  const said = [
    verdict(guess.outcome),
    number && `${numberName(game)} ${number}`,
    guess.moves[0]?.text,
  ];
  return el(
    "div",
    { class: "guess" },
    el("p", { class: "facts" }, badge("checked")),
    el("p", { class: "claim checked" }, t("A guess: {}", brief(said.filter(Boolean).join(" · ")))),
    el("p", { class: "quiet" }, brief(guess.explanation)),
  );
}

/**
 * The class, the value and how hot it is, for unequal players.
 * @param {Answer} answer
 * @param {Reading} game
 */
function worth(answer, game) {
  const value = answer.value ?? answer.valueShortened;
  /** @type {[string, Node | string | undefined][]} */
  const facts = [
    [t("Class"), answer.class && el("span", {}, chip(answer.class), meanings(game)[answer.class])],
    [t("Value"), value && el("code", {}, brief(value))],
    [t("Temperature"), answer.temperature && brief(answer.temperature)],
    [t("Mean"), answer.mean && brief(answer.mean)],
  ];
  const rows = facts.flatMap(([name, fact]) =>
    fact ? [el("dt", {}, name), el("dd", {}, fact)] : [],
  );
  return rows.length > 0 && el("dl", { class: "worth" }, ...rows);
}

/**
 * Who wins, why, and with which moves. A move leads on to its position.
 * @param {Answer} answer
 * @param {Reading} game
 * @param {(values: string) => void} moveTo
 * @param {(moves: Move[]) => void} point hears which moves the picture should show
 */
export function answerCard(answer, game, moveTo, point) {
  const number = answer.score ?? answer.grundy;
  const words = el("div");
  /** @param {boolean} whole */
  const write = (whole) => {
    const digits = whole ? String : brief;
    const moves = answer.moves.map((move) =>
      el(
        "li",
        {},
        stepButton(
          { disabled: move.to.length === 0 },
          () => moveTo(typed(move.to, game)),
          el("span", {}, digits(move.text)),
          el("code", {}, `→ ${whole ? typed(move.to, game) : shown(move.to, game)}`),
        ),
      ),
    );
    moves.forEach((item, i) => {
      item.onpointerenter = () => point([answer.moves[i]]);
      item.onpointerleave = () => point(answer.moves);
      item.addEventListener("focusin", () => point([answer.moves[i]]));
      item.addEventListener("focusout", () => point(answer.moves));
    });
    const heading =
      answer.outcome === "win" && !answer.score ? t("Winning moves") : t("Best moves");
    const count = answer.moveCount ?? String(moves.length);
    const total = count !== String(moves.length) && t("{} of {}", moves.length, digits(count));
    fill(
      words,
      answer.guess && guessCard(answer.guess, game),
      el("p", { class: "explanation" }, digits(answer.explanation)),
      moves.length > 0 &&
        el("h3", { class: "heading" }, heading, total && el("span", { class: "usage" }, total)),
      el("ul", { class: "moves" }, ...moves),
    );
  };
  write(false);
  const all = JSON.stringify({ ...answer, thermograph: undefined });
  const { position = [] } = answer;
  const where = [shown(position, game), ...settings(position, game).map(brief)];
  return el(
    "div",
    { class: "answer" },
    el(
      "div",
      { class: "verdict" },
      chip(letterOf(answer)),
      el(
        "div",
        {},
        el("code", {}, where.join("  ")),
        el("h2", {}, verdict(answer.outcome, answer.first)),
      ),
    ),
    el(
      "p",
      { class: "facts" },
      badge(answer.status),
      el("span", {}, source(answer.method)),
      number && el("span", {}, `${numberName(game)} `, el("b", {}, brief(number))),
      answer.turns && el("span", {}, `${t("Turns with best play")} `, el("b", {}, answer.turns)),
    ),
    worth(answer, game),
    words,
    answer.thermograph && thermograph(answer.thermograph),
    brief(all) !== all && checkbox(t("Show all digits"), false, write),
  );
}
