import { ask, Refused } from "../api.js";
import { button, checkbox, el, fill, segments } from "../dom.js";
import { fileName } from "../shell.js";
import { download } from "../widgets.js";
import { brief, sentences, t } from "../words.js";
import { dropDraft, keepDraft } from "./drafts.js";
import { Editor } from "./editor.js";
import { Picker } from "./picker.js";
import { primer } from "./primer.js";

const PAUSE_MS = 250;
/** Longer than a held key takes to repeat. */
const KEY_MS = 70;

/** @param {Reading} game */
function depths(game) {
  return JSON.stringify([game.state, game.parameters].map((all) => all.map((v) => v.depth)));
}

/** The panel where a game is picked or typed and a position given. It keeps the address current. */
export class Setup {
  #description = el("p", { class: "quiet description" });
  #editor = new Editor((text, whole) => this.#edited(text, whole));
  #values = el("input", {
    id: "values",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-describedby": "usage",
  });
  #usage = el("span", { id: "usage", class: "usage" });
  #problem = el("p", { class: "problem", role: "alert" });
  #example = button(
    { id: "example", class: "small", hidden: true },
    () => this.#step({ values: undefined }),
    t("Choose a small position"),
  );
  #switches = el("div", { class: "switches" });
  #reading = new AbortController();
  #pause = 0;
  #asked = "";
  /** @type {Reading | undefined} */
  #game;
  /** The game that was picked. Editing back to its rules picks it again. */
  #picked = { game: "", source: "" };
  /** @type {Map<string, string>} the last position for each kind of state that the rules have had */
  #positions = new Map();
  #picker;
  #trail;
  #changed;

  /**
   * @param {import("../trail.js").Trail} trail
   * @param {(subject: Subject | undefined) => void} changed
   */
  constructor(trail, changed) {
    this.#trail = trail;
    this.#changed = changed;
    this.#picker = new Picker(trail.address, (choice) => {
      this.#keep();
      const plain = { rules: undefined, values: undefined, misere: false, first: undefined };
      this.#step({ ...plain, ...choice });
    });
    const save = () => download(fileName(this.#game?.name ?? "my", "game"), this.#editor.text());
    this.element = el(
      "aside",
      { class: "setup card" },
      el("label", { for: "game", class: "heading" }, t("Game")),
      this.#picker.element,
      this.#description,
      el(
        "div",
        { class: "heading" },
        el("h2", {}, t("Rules")),
        button({ id: "save-rules", class: "small" }, save, t("Save the rule file")),
      ),
      this.#editor.element,
      el("label", { for: "values", class: "heading" }, t("Position"), this.#usage),
      this.#values,
      this.#problem,
      this.#example,
      el("p", { class: "quiet" }, t("Any size, such as 10^100+7. A + between spaces joins a sum.")),
      this.#switches,
      primer(),
    );
    this.#values.addEventListener("input", () => {
      trail.change({ values: this.#values.value });
      this.#keep();
      this.#read(PAUSE_MS, "values");
    });
  }

  /** Shows what the address holds, and says whether that has to be read. */
  follow() {
    if (this.#inputs() === this.#asked) {
      return false;
    }
    this.#display();
    this.#read(0);
    return true;
  }

  /** @type {MoveTo} */
  moveTo(values, how) {
    const { first } = this.#trail.address;
    const turns = how === "move" && this.#game?.partisan;
    const fields = { values, first: turns ? (first ? undefined : "right") : first };
    if (how === "keys") {
      this.#trail.change({ values });
      this.#display();
      this.#read(KEY_MS, how);
    } else {
      this.#step(/** @type {Partial<Address>} */ (fields));
    }
  }

  /**
   * Marks a mistake in the rules; some show only when the game is played.
   * @param {Refused} refusal
   */
  mark(refusal) {
    if (refusal.line > 0) {
      this.#editor.mark(refusal);
    }
  }

  stop() {
    clearTimeout(this.#pause);
    this.#reading.abort();
  }

  #inputs() {
    const { game, rules, values, misere, first } = this.#trail.address;
    return JSON.stringify([rules ?? [game], values, misere, first]);
  }

  /** @param {Partial<Address>} fields */
  #step(fields) {
    this.#trail.change(fields);
    this.#trail.record();
    this.#keep();
    this.#display();
    this.#read(0);
  }

  #display() {
    const { rules, values = "" } = this.#trail.address;
    if (rules !== undefined) {
      this.#editor.set(rules);
    }
    this.#values.value = values;
    this.#picker.update();
  }

  /** @param {string} [before] the text that the rules were edited from */
  #keep(before) {
    const { rules, values, misere, first } = this.#trail.address;
    if (rules !== undefined) {
      keepDraft({ rules, values, misere, first }, before);
    }
  }

  /**
   * @param {string} text
   * @param {boolean} whole whether all of the earlier text was replaced
   */
  #edited(text, whole) {
    const before = this.#trail.address.rules;
    if (text && text === this.#picked.source) {
      dropDraft(before, text);
      this.#trail.change({ rules: undefined, game: this.#picked.game });
    } else {
      this.#trail.change({ rules: text });
      this.#keep(whole ? undefined : before);
    }
    this.#picker.update();
    this.#read(PAUSE_MS, "rules");
  }

  /**
   * @param {number} delay
   * @param {string} [typing] what is being typed, which becomes a step after the delay
   */
  #read(delay, typing) {
    this.stop();
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    this.#asked = typing ? "" : this.#inputs();
    this.#pause = setTimeout(() => {
      this.#asked = this.#inputs();
      if (typing) {
        this.#trail.record(typing);
      }
      this.#fetch(typing === "rules", signal).catch((error) => {
        if (!(error instanceof Refused)) {
          throw error;
        }
        if (!signal.aborted) {
          this.#refused(error);
        }
      });
    }, delay);
  }

  /**
   * Rules that are half typed may shut the position out for a moment, so it is replaced only when
   * they have other variables.
   * @param {boolean} edited
   * @param {AbortSignal} signal
   */
  async #fetch(edited, signal) {
    const { game: name, rules, values, first } = this.#trail.address;
    let { misere } = this.#trail.address;
    const which = rules === undefined ? { game: name } : { rules };
    /** @param {string | undefined} values */
    const read = (values) => ask("page/read", { ...which, values, misere, time: 10 }, signal);
    let game = await read(values);
    if (edited && this.#game && depths(game) !== depths(this.#game)) {
      this.#positions.set(depths(this.#game), values ?? "");
      misere &&= game.flips;
      game = await read(this.#positions.get(depths(game)));
    }
    this.#trail.change({ values: game.values, misere });
    this.#trail.amend();
    this.#asked = this.#inputs();
    if (edited) {
      this.#keep();
    }
    this.#accept(game);
    const { position } = game;
    const fields = { ...which, misere, first: game.partisan ? first : undefined };
    const key = JSON.stringify([fields, position]);
    this.#changed(position && { key, ask: { ...fields, values: game.values }, game, position });
  }

  /** @param {Reading} game */
  #accept(game) {
    const { address } = this.#trail;
    if (address.rules === undefined) {
      const none = `# ${t("No rule file can say this game. Type your own here.")}\n`;
      this.#picked = { game: address.game, source: game.source || none };
      this.#editor.set(this.#picked.source);
    }
    if (this.#values.value !== game.values) {
      this.#values.value = game.values;
    }
    this.#game = game;
    this.#editor.clear();
    this.#description.textContent = game.description && sentences(game.description, game.goal);
    this.#usage.textContent = game.usage;
    const fixed = address.misere && !game.flips;
    this.#complain(
      fixed ? t("These rules have no misère form. Untick it below.") : (game.problem ?? ""),
    );
    this.#example.hidden = !game.problem || fixed;
    this.#values.setAttribute("aria-invalid", String(!game.position));
    this.#drawSwitches(game);
  }

  /** @param {Reading} game */
  #drawSwitches(game) {
    const { misere, first } = this.#trail.address;
    const controls = () => [...this.#switches.querySelectorAll("input, button")];
    const focused = controls().findIndex((control) => control === document.activeElement);
    /** @type {[Address["first"], string][]} */
    const sides = [
      [undefined, t("Left moves first")],
      ["right", t("Right moves first")],
    ];
    fill(
      this.#switches,
      game.partisan && segments(t("Who starts"), sides, first, (first) => this.#step({ first })),
      (game.flips || misere) &&
        checkbox(t("Misère play: whoever cannot move wins"), misere, (misere) =>
          this.#step({ misere }),
        ),
    );
    /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus();
  }

  /** @param {Refused} refusal */
  #refused(refusal) {
    this.mark(refusal);
    this.#description.textContent = "";
    this.#example.hidden = true;
    this.#complain(refusal.line > 0 ? "" : refusal.message);
    this.#changed(undefined);
  }

  /** @param {string} problem */
  #complain(problem) {
    this.#problem.textContent = brief(problem);
  }
}
