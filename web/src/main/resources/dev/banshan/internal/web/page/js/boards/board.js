import { button, el, fill, stepButton } from "../dom.js";
import { arrowKeys } from "../keys.js";
import { settings, shown } from "../positions.js";
import { brief, t } from "../words.js";
import { Chooser } from "./chooser.js";
import { grid } from "./grid.js";
import { heaps } from "./heaps.js";
import { ends, row, track } from "./numbers.js";
import { polygon } from "./polygon.js";
import { tree } from "./tree.js";

const MOST_PARTS = 24;
const MOST_CHOICES = 100;

/** @type {Map<string, Drawer>} */
const BUILT_IN = new Map([
  ["ends", ends],
  ["count", track],
  ["triangles", polygon],
]);

/** @type {Drawer} */
function figure(sight) {
  const own = sight.shape.builtIn ? BUILT_IN.get(sight.shape.name) : undefined;
  return own ? own(sight) : (tree(sight) ?? grid(sight) ?? heaps(sight) ?? row(sight));
}

/** @param {Part} part */
function key(part) {
  return JSON.stringify([part.game, part.at]);
}

/**
 * The moves that change one part of a sum alone, each with what it leaves of that part.
 * @param {Part[]} position
 * @param {Move[]} moves
 * @returns {PartMove[][]} by part
 */
function optionsByPart(position, moves) {
  const before = position.map(key);
  /** @type {PartMove[][]} */
  const options = position.map(() => []);
  for (const move of moves) {
    const after = move.to.map(key);
    const count = after.length - before.length + 1;
    position.forEach((part, i) => {
      const left = move.to.slice(i, i + count);
      const others = before.every(
        (each, j) => j === i || each === after[j < i ? j : j + count - 1],
      );
      if (others && left.every(({ game }) => game === part.game)) {
        options[i].push({ move, left });
      }
    });
  }
  return options;
}

/**
 * The drawing of each part, where it has one.
 * @param {Scene} scene
 */
function figures({ game, position, moves = [], start = position, history = [] }) {
  if (position.length > MOST_PARTS) {
    return [];
  }
  const options = optionsByPart(position, moves);
  const turns = [start, ...history.map((move) => move.to)];
  const since = turns.findLastIndex((turn) => turn.length !== position.length) + 1;
  return position.map((part, i) => {
    const shape = game.games?.find(({ name }) => name === part.game);
    const past = turns.slice(since).map((turn) => turn[i]);
    const alone = position.length === 1;
    const sight = { part, options: options[i], past, history: alone ? history.slice(since) : [] };
    return shape && figure({ ...sight, shape, alone });
  });
}

/**
 * A drawing of a position with nothing to click, if it is more than a few numbers and has one.
 * @param {Reading} game
 * @param {Part[]} position
 * @param {"thumbnail" | "printed"} size a thumbnail is only for boards and trees
 */
export function still(game, position, size) {
  const all = figures({ game, position });
  const kinds = size === "thumbnail" ? ["board"] : ["board", "list"];
  const drawn = all.length > 0 && all.every((each) => each && kinds.includes(each.kind));
  return drawn
    ? el(
        "span",
        { class: `still ${size}`, role: "img", "aria-label": shown(position, game) },
        new Board({ game, position }).element,
      )
    : undefined;
}

/** A position, in which moves are made by clicking. Failing a drawing, it shows the values. */
export class Board {
  /** The moves that no click makes. */
  unplaced;
  #drawing = el("div", { class: "figures" });
  #choices = el("div", { class: "row choices", role: "status" });
  element = el("div", {}, this.#drawing, this.#choices);
  /** @type {Map<string, HTMLElement>} */
  #spots = new Map();
  #chooser;
  #scene;
  #settle;

  /** @param {Scene} scene */
  constructor(scene) {
    const { game, position, moves = [] } = scene;
    this.#scene = scene;
    const all = figures(scene);
    const ways = all.flatMap((each, i) => {
      /** @param {string[]} ids */
      const placed = (ids) => ids.map((id) => `${i}/${id}`);
      return (each?.ways ?? []).map(({ move, clicks, marks = clicks, starts = clicks }) => ({
        move,
        clicks: placed(clicks),
        marks: placed(marks),
        starts: placed(starts),
      }));
    });
    this.#chooser = new Chooser(ways);
    const clickable = new Set(ways.map((way) => way.move));
    this.unplaced = moves.filter((move) => !clickable.has(move));
    const stated = settings(position, game);
    /** @param {Part[]} parts */
    const values = (parts) => el("p", { class: "values" }, shown(parts, game, stated));
    const parts = all.flatMap((each, i) => {
      const part = position[i];
      const drawn = each
        ? each.draw((id, ...rest) => this.#spot(`${i}/${id}`, ...rest))
        : values([part]);
      const own = part.game === game.name;
      const other = game.games?.find(({ name }) => name === part.game);
      const notes = own
        ? settings([part], game).filter((setting) => !stated.includes(setting))
        : [
            other?.title,
            ...(other?.parameters ?? []).map(
              ({ name }, j) => `${name}=${part.at[(other?.state.length ?? 0) + j]}`,
            ),
          ];
      const caption = each && brief([...notes, ...(each.notes ?? [])].join(", "));
      return drawn
        ? el(
            "div",
            { class: `part of-${each?.kind ?? "values"}` },
            drawn,
            caption && el("small", {}, caption),
          )
        : [];
    });
    const pictured = all.some(Boolean) && parts.length > 0;
    fill(this.#drawing, ...(pictured ? parts : [values(position)]));
    this.#settle = arrowKeys(this.#drawing);
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Escape") {
        this.#clear();
      }
    });
    this.#update();
  }

  /** What the clicks are like, for the instructions. */
  get clicks() {
    return this.#chooser.mostClicks;
  }

  /** Says whether there was anything to focus. */
  focus() {
    const first = this.#drawing.querySelector("button[tabindex='0']");
    if (first instanceof HTMLElement) {
      first.focus({ preventScroll: true });
    }
    return Boolean(first);
  }

  /** @param {Move} move */
  hint(move) {
    this.#mark("hinted", this.#chooser.wayOf(move)?.clicks ?? []);
  }

  /** @type {Spot} */
  #spot(id, className, label, ...children) {
    let node = el("span", { class: className }, ...children);
    if (this.#chooser.uses(id)) {
      const words = brief(this.#chooser.onlyMoveAt(id)?.text ?? label);
      const attributes = { class: className, "aria-label": words, title: words };
      node = stepButton(attributes, () => this.#click(id), ...children);
      // The rest of a double click may finish a move, but never begins one.
      node.addEventListener("dblclick", () => {
        if (this.#chooser.chosen.includes(id) && this.#chooser.choices().length === 1) {
          this.#click(id);
        }
      });
      this.#preview(node, () => this.#chooser.marksAfter(id));
    }
    this.#spots.set(id, node);
    return node;
  }

  /**
   * @param {HTMLElement} node
   * @param {() => string[]} marks
   */
  #preview(node, marks) {
    node.onpointerenter = () => this.#mark("marked", marks());
    node.onfocus = () => this.#mark("marked", node.matches(":focus-visible") ? marks() : []);
    node.onpointerleave = node.onblur = () => this.#mark("marked", []);
  }

  /**
   * @param {string} className
   * @param {string[]} ids
   */
  #mark(className, ids) {
    const marked = new Set(ids);
    this.#spots.forEach((node, id) => node.classList.toggle(className, marked.has(id)));
  }

  /** @param {string} id */
  #click(id) {
    const move = this.#chooser.click(id);
    this.#update();
    if (move) {
      this.#scene.play?.(move);
    }
  }

  #clear() {
    this.#chooser.clear();
    this.#update();
    this.focus();
  }

  #update() {
    const { chosen } = this.#chooser;
    const next = this.#chooser.next();
    const open = new Set([...this.#chooser.starts, ...chosen, ...next]);
    this.#mark("chosen", chosen);
    this.#mark("next", next);
    this.#spots.forEach((node, id) => {
      if (node instanceof HTMLButtonElement) {
        node.ariaDisabled = String(!open.has(id));
        node.ariaPressed = chosen.includes(id) ? "true" : null;
      }
    });
    this.#settle();
    const choices = this.#chooser
      .choices()
      .slice(0, MOST_CHOICES)
      .map(({ move, marks }) => {
        const play = () => this.#scene.play?.(move);
        const node = stepButton({ class: "listed" }, play, brief(move.text));
        this.#preview(node, () => marks);
        return node;
      });
    const ask =
      next.length === 0
        ? t("Which move?")
        : choices.length > 0
          ? t("Click another, or choose:")
          : t("Click another to finish the move.");
    const cancel = button({ class: "listed" }, () => this.#clear(), t("Cancel"));
    fill(this.#choices, ...(chosen.length > 0 ? [el("span", {}, ask), ...choices, cancel] : []));
  }
}
