import { button, checkbox, el, fill } from "../dom.js";
import { Job } from "../job.js";
import { settings } from "../positions.js";
import { command, fileName, gameWord } from "../shell.js";
import { Stored } from "../stored.js";
import { commandLine, download, fold } from "../widgets.js";
import { brief, sentences, t } from "../words.js";
import { findingCard, working } from "./finding.js";
import { ProgramDialog } from "./program.js";

const MOST_REMEMBERED = 30;

/** What has been asked for, the latest first. The server keeps the answers. */
const searches = new Stored("searches", /** @type {Search[]} */ ([]), "sessionStorage");

/**
 * Patterns are about this, whatever the position.
 * @param {Subject} subject
 */
function about({ ask }) {
  return JSON.stringify([ask.game, ask.rules, ask.misere]);
}

/**
 * The parameters of the first part that is of the game itself.
 * @param {Subject} subject
 */
function parameters({ game, position }) {
  return settings(position.filter((part) => part.game === game.name).slice(0, 1), game);
}

/** @param {Search} search */
function forget(search) {
  searches.set(searches.get().filter((each) => JSON.stringify(each) !== JSON.stringify(search)));
}

/** The buttons that find a game's pattern, and what they find, worked out on the position. */
export class Pattern {
  #job = new Job();
  #controls = el("div", { class: "pattern" });
  #body = el("div", { class: "pattern found", tabindex: -1, "aria-live": "polite" });
  #dialog = new ProgramDialog();
  element = el(
    "section",
    { class: "card discovery" },
    el("h2", { class: "heading" }, t("Pattern")),
    this.#body,
    this.#controls,
    this.#job.element,
    this.#dialog.element,
  );
  /** @type {Subject | undefined} */
  #subject;
  /** @type {Search | undefined} */
  #running;
  /** What the body shows, apart from the working, which is in `#here`. */
  #reported = "";
  /** @type {HTMLElement[]} */
  #here = [];
  #general = true;
  #openings = false;

  /** @param {Subject} subject */
  show(subject) {
    const same = this.#subject && about(this.#subject) === about(subject);
    this.#subject = subject;
    this.#here.forEach((node) => (node.ariaBusy = "true"));
    if (!same) {
      const searching = this.#running && !this.#reported && this.#running;
      this.#job.stop(searching ? t("The search stopped, since the rules changed.") : undefined);
      if (searching) {
        forget(searching);
      }
      this.#running = undefined;
      this.#clear();
    }
    // A search is not given up for another position: it is asked about that one when it ends.
    if (!this.#running) {
      const fixed = parameters(subject);
      const search = searches
        .get()
        .find(
          (each) => each.about === about(subject) && each.fixed.every((one) => fixed.includes(one)),
        );
      if (search) {
        this.#ask(search, subject);
      } else {
        this.#clear();
      }
    }
    if (!this.#reported) {
      this.#invite(subject);
    }
  }

  stop() {
    this.#job.stop();
    this.#dialog.close();
  }

  #clear() {
    this.#reported = "";
    this.#here = [];
    this.#dialog.close();
    fill(this.#body);
  }

  /** @param {Partial<Search>} how */
  #find(how) {
    const subject = /** @type {Subject} */ (this.#subject);
    const fixed = parameters(subject).filter(
      (_, i) => !this.#general || subject.game.parameters[i].depth > 0,
    );
    const search = { about: about(subject), fixed, openings: this.#openings, sums: false, ...how };
    forget(search);
    searches.set([search, ...searches.get()].slice(0, MOST_REMEMBERED));
    this.#body.focus({ preventScroll: true });
    this.#clear();
    this.#invite(subject);
    this.#ask(search, subject);
  }

  /**
   * @param {Search} search
   * @param {Subject} subject
   */
  #ask(search, subject) {
    const { fixed, openings, sums, time } = search;
    const fields = { fixed: fixed.join(" "), openings, sums, time };
    this.#running = search;
    this.#job.run(
      "page/pattern",
      { ...subject.ask, ...fields },
      (found) => {
        this.#running = undefined;
        if (this.#subject && this.#subject.key !== subject.key) {
          this.show(this.#subject);
        } else {
          this.#report(found, search, subject);
          this.#dialog.follow(subject, search, fields, found);
        }
      },
      () => {
        this.#running = undefined;
        forget(search);
        this.#clear();
        this.#invite(this.#subject ?? subject);
      },
    );
  }

  /**
   * @param {Subject} subject
   * @param {Discovery} [found] what is shown already
   */
  #invite({ game, ask }, found) {
    const open = game.parameters.filter((v) => v.depth === 0).map((v) => v.name);
    const hasOpenings = game.inputs && !game.partisan && game.state.some((v) => v.depth > 0);
    const misere = ask.misere || game.convention === "misere";
    this.#openings &&= Boolean(hasOpenings);
    const quotient = () =>
      this.#find({ fixed: parameters(/** @type {Subject} */ (this.#subject)), sums: true });
    const find = button(
      { id: "discover", class: !found && "primary" },
      () => this.#find({}),
      t("Find the pattern"),
    );
    const choices = [
      open.length > 0 &&
        checkbox(t("for every {}", open.join(", ")), this.#general, (on) => (this.#general = on)),
      hasOpenings &&
        checkbox(t("for openings alone"), this.#openings, (on) => (this.#openings = on)),
      misere &&
        game.hasQuotient &&
        !found?.findings[0]?.quotient &&
        button({ id: "quotient" }, quotient, t("Find the misère quotient")),
    ].filter(Boolean);
    const invitation = game.source
      ? t("From the rules alone: guess the pattern, prove it for all sizes, and write the program.")
      : t("Patterns are found from rule files, and this game has none.");
    const focused = this.#controls.contains(document.activeElement);
    fill(
      this.#controls,
      !found && el("p", { class: "quiet" }, invitation),
      game.source &&
        (!found || choices.length > 0) &&
        el("div", { class: "row" }, find, ...choices),
    );
    if (focused) {
      this.#body.focus({ preventScroll: true });
    }
  }

  /**
   * Only the working is drawn afresh for another position, so that what is unfolded stays so.
   * @param {Discovery} found
   * @param {Search} search
   * @param {Subject} subject
   */
  #report(found, search, subject) {
    const general = JSON.stringify([
      search,
      found.findings.map(({ claim, status }) => [claim, status]),
    ]);
    if (general !== this.#reported) {
      this.#reported = general;
      this.#here = found.findings.map(() => el("div", { class: "here" }));
      fill(this.#body, ...this.#findings(found, search, subject));
      this.#invite(subject, found);
    }
    // Values and losses are worked out alike, so once is enough.
    const worked = found.findings.find(({ here }) => here.working?.length) ?? found.findings[0];
    found.findings.forEach((finding, i) => {
      this.#here[i].ariaBusy = "false";
      fill(this.#here[i], ...(finding === worked ? working(finding, subject) : []));
    });
  }

  /**
   * @param {Discovery} found
   * @param {Search} search
   * @param {Subject} subject
   */
  #findings(found, search, subject) {
    const proved = found.status === "proved";
    const open = subject.game.parameters
      .map((v) => v.name)
      .filter((name) => !search.fixed.some((word) => word.startsWith(`${name}=`)));
    const scope = [open.length > 0 && t("for every {}", open.join(", ")), ...search.fixed]
      .filter(Boolean)
      .join(", ");
    const fix = () => {
      this.#general = false;
      this.#find({});
    };
    const further = [
      !proved &&
        open.length > 0 &&
        button({ id: "fix" }, fix, t("Try with {} as in the position", open.join(", "))),
      !proved &&
        !search.time &&
        button({}, () => this.#find({ ...search, time: 120 }), t("Try for two minutes")),
    ];
    const label = proved ? t("The program") : t("A program for this guess");
    return [
      ...found.findings.flatMap((finding, i) => findingCard(finding, brief(scope), this.#here[i])),
      found.findings.length === 0 && el("p", { class: "claim" }, t("No pattern was found.")),
      found.notes.length > 0 && el("p", {}, sentences(...found.notes)),
      found.certificate && certificate(found.certificate, subject),
      el(
        "div",
        { class: "row" },
        (found.program || found.adds) &&
          button({ id: "program" }, () => this.#dialog.open(), label),
        ...further,
      ),
    ];
  }
}

/**
 * The files and the command that check a proof with no search.
 * @param {string} text
 * @param {Subject} subject
 */
function certificate(text, subject) {
  const { rules } = subject.ask;
  const file = fileName(subject.game.name, "proof");
  return fold(
    t("Check the proof yourself"),
    el(
      "div",
      { class: "row" },
      button({ id: "save-certificate" }, () => download(file, text), t("Save the certificate")),
      rules !== undefined &&
        button({}, () => download(gameWord(subject), rules), t("Save the rule file")),
    ),
    el("p", {}, t("Then, in the folder that you saved to:")),
    commandLine(command("verify", gameWord(subject), file)),
  );
}
