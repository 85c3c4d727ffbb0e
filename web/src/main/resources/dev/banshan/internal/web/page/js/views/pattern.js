import { button, checkbox, el, fill, segments } from "../dom.js";
import { Job } from "../job.js";
import { settings } from "../positions.js";
import { badge, copyButton, downloadButton } from "../widgets.js";
import { brief, t } from "../words.js";

/** @type {[string, string][]} */
const LANGUAGES = [
  ["cpp", "C++"],
  ["java", "Java"],
  ["python", "Python"],
];

/** The button that finds a game's pattern, and what it finds. */
export class Pattern {
  #job = new Job();
  #body = el("div", { class: "pattern", tabindex: -1, "aria-live": "polite" });
  element = el(
    "section",
    { class: "card" },
    el("h2", { class: "heading" }, t("Pattern")),
    this.#body,
    this.#job.element,
  );
  #about = "";
  #general = true;

  /** @param {Subject} subject */
  show(subject) {
    const about = JSON.stringify({
      ...subject.ask,
      values: settings(subject.position, subject.game),
    });
    if (about !== this.#about) {
      this.#about = about;
      this.#job.stop();
      this.#invite(subject);
    }
  }

  stop() {
    this.#job.stop();
  }

  /** @param {Subject} subject */
  #invite(subject) {
    const { ask, game, position } = subject;
    if (game.convention === "score" || game.state.some((v) => v.depth > 0)) {
      fill(
        this.#body,
        el(
          "p",
          { class: "quiet" },
          t(
            "Patterns are found for games whose state is numbers, and that are won or lost rather than scored.",
          ),
        ),
      );
      return;
    }
    const find = () => {
      const values = settings(position, game).filter(
        (_, i) => !this.#general || game.parameters[i].depth > 0,
      );
      this.#job.run("page/pattern", { ...ask, values: values.join(" ") }, (found) => {
        const focused = this.element.contains(document.activeElement);
        this.#report(found, values, subject);
        if (focused) {
          this.#body.focus({ preventScroll: true });
        }
      });
    };
    const open = game.parameters.filter((v) => v.depth === 0).map((v) => v.name);
    fill(
      this.#body,
      el(
        "p",
        { class: "quiet" },
        t(
          "From the rules alone: guess the pattern, prove it for all sizes, and write the program.",
        ),
      ),
      el(
        "div",
        { class: "row" },
        button({ id: "discover", class: "primary" }, find, t("Find the pattern")),
        open.length > 0 &&
          checkbox(t("for every {}", open.join(", ")), this.#general, (on) => (this.#general = on)),
      ),
    );
  }

  /**
   * @param {Discovery} found
   * @param {string[]} fixed
   * @param {Subject} subject
   */
  #report(found, fixed, subject) {
    const proved = found.status === "proved";
    const open = subject.game.parameters
      .map((v) => v.name)
      .filter((name) => !fixed.some((word) => word.startsWith(`${name}=`)));
    const scope = [open.length > 0 && t("for every {}", open.join(", ")), ...fixed]
      .filter(Boolean)
      .join(", ");
    fill(
      this.#body,
      ...found.findings.flatMap((finding) => claim(finding, scope)),
      found.findings.length === 0 && el("p", { class: "claim" }, t("No pattern was found.")),
      found.notes.length > 0 && el("p", {}, found.notes.join(" ")),
      el(
        "div",
        { class: "row" },
        ...programs(found.programs, proved ? t("The program") : t("A program for this guess")),
        found.certificate &&
          downloadButton(
            t("Save the certificate"),
            `${subject.game.name}.proof`,
            found.certificate,
          ),
        (!proved || subject.game.parameters.length > 0) &&
          button({}, () => this.#invite(subject), t("Start again")),
      ),
    );
  }
}

/**
 * A claim under its badge. What a mere check amounts to is never folded away.
 * @param {Finding} finding
 * @param {string} scope the parameters that it holds for
 */
function claim({ status, claim, details, account }, scope) {
  const steps = el("ol", {}, ...account.map((step) => el("li", {}, step)));
  return [
    el("p", { class: "facts" }, badge(status), brief(scope)),
    el("p", { class: `claim ${status}` }, claim),
    status === "checked" && el("p", {}, account.join(" ")),
    details.length > 0 && fold(t("The pattern in full"), listing(details.join("\n"))),
    status === "proved" && fold(t("The proof"), steps),
  ];
}

/**
 * @param {string} summary
 * @param {Node[]} children
 */
function fold(summary, ...children) {
  return el("details", {}, el("summary", {}, summary), ...children);
}

/** @param {string} text */
function listing(text) {
  return el("pre", { tabindex: 0 }, text);
}

/**
 * A button, and the dialog that it opens, since code needs more width than the column has.
 * @param {Record<string, string>} texts by language
 * @param {string} label
 */
function programs(texts, label) {
  const offered = LANGUAGES.filter(([id]) => id in texts);
  if (offered.length === 0) {
    return [];
  }
  const [[first]] = offered;
  const code = listing(texts[first]);
  const dialog = el(
    "dialog",
    { class: "card", "aria-label": t("The program") },
    el(
      "div",
      { class: "row" },
      segments(t("Programming language"), offered, first, (id) => (code.textContent = texts[id])),
      copyButton(t("Copy"), () => code.textContent ?? ""),
      button({ class: "close" }, () => dialog.close(), t("Close")),
    ),
    code,
  );
  return [button({}, () => dialog.showModal(), label), dialog];
}
