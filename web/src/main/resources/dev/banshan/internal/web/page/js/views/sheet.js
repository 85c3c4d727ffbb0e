import { still } from "../boards/board.js";
import { el } from "../dom.js";
import { described, settings, shown, sideName } from "../positions.js";
import { chip, letterOf, verdict } from "../widgets.js";
import { brief, sentences, t } from "../words.js";

/**
 * The parameters that every exercise has.
 * @param {Reading} game
 * @param {Exercise[]} exercises
 */
function common(game, exercises) {
  return settings(
    exercises.flatMap(({ drawn }) => drawn),
    game,
  );
}

/**
 * What a sheet quotes of the rule file. A catalogue's file has a line that gives the answers away,
 * and beside boards only its comments are needed. The user's comments may say who wins, which
 * misère play turns round.
 * @param {Subject} subject
 * @param {boolean} drawn
 */
function rulesOf({ game, ask }, drawn) {
  const source = game.source.replace(/^#.*Try: banshan.*\n/m, "");
  if (!game.shipped) {
    const comments = /^\s*#.*\n|[ \t]+#[^"'\n]*$/gm;
    return el("pre", {}, (ask.misere ? source.replace(comments, "") : source).trim());
  }
  const lines = source.split("\n").slice(1);
  const notes = lines.filter((line) => line.startsWith("#")).map((line) => line.slice(2));
  return drawn ? el("p", { lang: "en" }, notes.join(" ")) : el("pre", {}, lines.join("\n").trim());
}

/**
 * @param {string} title
 * @param {Subject} subject
 * @param {Exercise[]} exercises
 */
export function questions(title, subject, exercises) {
  const { game } = subject;
  const stated = common(game, exercises);
  const drawings = exercises.map(({ drawn }) => still(game, drawn, "printed"));
  const names = game.state.map((variable) => variable.name).join(", ");
  const blank = (/** @type {string} */ label) => el("span", { class: "blank" }, label);
  const scores = game.convention === "score";

  // By the rules, and not by the key, which the boxes would give away.
  const draws =
    (scores && !game.builtIn) ||
    /^\s*draw\b/m.test(game.source) ||
    exercises.some(({ outcome }) => outcome === "draw");
  const choices = draws ? t("☐ win  ☐ lose  ☐ draw") : t("☐ win  ☐ lose");
  const sums = exercises.some(({ drawn }) => drawn.length > 1);
  const { moves, goal } = described(game);
  const task = sentences(
    game.partisan && t("You are {}.", sideName(subject.ask.first)),
    t("You are to move. Can you win against best play? If so, how?"),
    scores && t("Both totals start at 0."),
    !drawings.every(Boolean) &&
      (game.state.length > 1 || game.state[0]?.depth === 0) &&
      t("Each position gives {}.", game.state.length > 1 ? `(${names})` : names),
    stated.length > 0 && t("Throughout, {}.", brief(stated.join(", "))),
    sums && t("A + joins several parts, and a move is made in any one."),
  );
  return el(
    "article",
    { class: "card sheet" },
    el("h2", {}, title),
    el("p", { class: "blanks" }, blank(t("Name")), blank(t("Date"))),
    el("p", {}, sentences(...moves), " ", el("b", {}, goal)),
    !game.builtIn &&
      rulesOf(
        subject,
        drawings.every(Boolean) && [...game.state, ...(game.inputs ?? [])].some((v) => v.letters),
      ),
    el("p", {}, task),
    el(
      "ol",
      { class: drawings.every(Boolean) && "drawn" },
      ...exercises.map(({ drawn }, i) =>
        el(
          "li",
          {},
          drawings[i] ?? el("code", {}, shown(drawn, game, stated)),
          el("span", {}, choices),
          blank(scores ? t("Best move") : t("Winning move")),
        ),
      ),
    ),
  );
}

/**
 * @param {string} title
 * @param {Reading} game
 * @param {Exercise[]} exercises
 */
export function key(title, game, exercises) {
  const stated = common(game, exercises);
  const items = exercises.map((exercise) => {
    const { drawn, outcome, first, moves, moveCount, explanation } = exercise;
    const texts = moves.map((move) => move.text).join("; ");
    const all = moveCount === String(moves.length);
    const how = all ? t("Best: {}.", texts) : t("Among the best: {}.", texts);
    return el(
      "li",
      {},
      el(
        "p",
        {},
        still(game, drawn, "thumbnail") ?? el("code", {}, shown(drawn, game, stated)),
        chip(letterOf(exercise)),
        el("b", {}, verdict(outcome, first)),
      ),
      moves.length > 0 && el("p", {}, brief(how)),
      el("p", { class: "quiet" }, brief(explanation)),
    );
  });
  return el(
    "article",
    { class: "card sheet key" },
    el("h2", {}, t("Answer key: {}", title)),
    el("ol", {}, ...items),
  );
}
