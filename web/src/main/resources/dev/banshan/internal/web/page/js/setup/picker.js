import { ask } from "../api.js";
import { el, fill } from "../dom.js";
import { t } from "../words.js";
import { allDrafts } from "./drafts.js";

function template() {
  return `# ${t("Take 1, 3 or 4 stones. Now change it!")}\ngame mine(n)\n  -> (n-i) for i in [1, 3, 4]\n`;
}

/** The menu of games: the user's own rules, and those that Banshan has. */
export class Picker {
  element = el("select", { id: "game" });
  /** @type {Routes["page/games"]["games"]} */
  #games = [];
  /** @type {Draft[]} */
  #earlier = [];
  #address;

  /**
   * @param {Address} address
   * @param {(choice: {game: string} | Draft) => void} pick
   */
  constructor(address, pick) {
    this.#address = address;
    this.element.addEventListener("change", () => {
      const { value, dataset } = this.element.selectedOptions[0];
      const own = dataset.draft ? this.#earlier[Number(dataset.draft)] : allDrafts()[0];
      pick(value ? { game: value } : (own ?? { rules: template() }));
    });
    // If the server is gone, reading the position says so.
    ask("page/games", {}).then(
      ({ games }) => {
        this.#games = games;
        this.update();
      },
      () => {},
    );
  }

  update() {
    const { game, rules } = this.#address;
    const drafts = allDrafts();
    this.#earlier = drafts.filter((draft) => draft.rules !== (rules ?? drafts[0].rules));
    /** @type {(label: string, options: HTMLElement[]) => HTMLElement | false} */
    const group = (label, options) => options.length > 0 && el("optgroup", { label }, ...options);
    /** @param {boolean} builtIn */
    const named = (builtIn) =>
      this.#games
        .filter((each) => each.builtIn === builtIn)
        .map(({ name, title }) => el("option", { value: name }, title));
    const earlier = this.#earlier.map((draft, i) =>
      el("option", { value: "", "data-draft": i }, heading(draft.rules)),
    );
    fill(
      this.element,
      el("option", { value: "" }, t("Your own rules")),
      drafts.length > 0 && el("option", { value: "", "data-draft": -1 }, t("New rules")),
      !this.#games.some(({ name }) => name === game) && el("option", { value: game }, game),
      group(t("Your earlier rules"), earlier),
      group(t("Built in"), named(true)),
      group(t("Catalogue"), named(false)),
    );
    this.element.value = rules === undefined ? game : "";
  }
}

/**
 * The game's first line and its last, since several may begin alike.
 * @param {string} rules
 */
function heading(rules) {
  const lines = rules.trim().split(/\s*\n\s*/);
  const first = lines.find((line) => line.startsWith("game ")) ?? lines[0];
  return [...new Set([first, lines.at(-1)])]
    .join(" … ")
    .replace(/^game /, "")
    .slice(0, 50);
}
