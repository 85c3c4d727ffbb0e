import { button, checkbox, el, fill } from "../dom.js";
import { Job } from "../job.js";
import { shown } from "../positions.js";
import { numberField } from "../widgets.js";
import { brief, t } from "../words.js";
import { map, strip } from "./layouts.js";
import { hasClasses, legend, numberName } from "./legend.js";
import { largest, Plot } from "./plot.js";

const STRIP_LENGTHS = [24, 48, 96, 192, 384, 768, 1536];
const MAP_SIDES = [12, 16, 24, 32, 48, 64, 96, 128];
const USUAL_ZOOM = 2;
const LONGEST_ORIGIN = 1000;

/** The picture of a game whose state is numbers: a strip, a map, or a map that slices the rest. */
export class Box {
  #job = new Job(() => {
    this.#drawn = undefined;
    this.#plot.clear();
    fill(this.#legend);
    fill(this.#notes);
  });
  #controls = el("div", { class: "controls" });
  #plot = new Plot(
    (index, how) => {
      this.#moving = true;
      this.#moveTo(this.#valuesAt(index).join(" "), how);
    },
    (index) => this.#point(index),
  );
  #frame = el("div", { class: "frame" }, this.#plot.element);
  #legend = el("div", { class: "legend" });
  #readout = el("span", { class: "readout" });
  #notes = el("div", { class: "notes" });
  element = el(
    "div",
    {},
    this.#controls,
    this.#frame,
    this.#legend,
    this.#notes,
    this.#job.element,
  );

  #moveTo;
  #subject;
  /** Which numbers of the state run along the axes. */
  #indices;
  /** @type {string[] | undefined} the first values, when they are not 0 */
  #origin;
  #sizes;
  #zoom = USUAL_ZOOM;
  #columns = innerWidth < 600 ? 8 : 12;
  #valued = true;
  #asked = "";
  /** A cell was picked and is still being read: a late answer must not pull the selection back. */
  #moving = false;
  /** @type {{cells: Cells, axes: Axis[], at: string[]} | undefined} */
  #drawn;
  /** @type {Move[]} */
  #moves = [];

  /**
   * @param {Subject} subject later ones must have the same variables
   * @param {MoveTo} moveTo
   */
  constructor(subject, moveTo) {
    this.#subject = subject;
    this.#moveTo = moveTo;
    this.#indices = subject.game.state.length === 1 ? [0] : [0, 1];
    this.#sizes = this.#indices.length === 1 ? STRIP_LENGTHS : MAP_SIDES;
    fill(this.#controls, ...this.#axisControls(), ...this.#scaleControls());
    let width = 0;
    new ResizeObserver(() => {
      if (width !== this.#frame.clientWidth) {
        width = this.#frame.clientWidth;
        requestAnimationFrame(() => this.#draw());
      }
    }).observe(this.#frame);
  }

  /** @param {Subject} subject */
  show(subject) {
    this.#subject = subject;
    this.#moves = [];
    this.#moving = false;
    if (this.#indexOf(subject.position[0].at, this.#axes()) < 0) {
      const reach = Math.max(...this.#indices.map((i) => Number(subject.position[0].at[i])));
      this.#origin = undefined;
      const fitting = this.#sizes.findIndex((size) => size > reach);
      this.#zoom = Math.max(this.#zoom, fitting);
    }
    this.#fetch();
  }

  /** The cell that was picked is the position already. */
  stay() {
    this.#moving = false;
    this.#select();
  }

  /** @param {Move[]} moves drawn as arrows */
  point(moves) {
    this.#moves = moves;
    this.#select();
  }

  stop() {
    this.#job.stop();
    this.#asked = "";
  }

  /** @returns {Axis[]} */
  #axes() {
    const count = this.#sizes[this.#zoom];
    return this.#indices.map((index, i) => ({ index, from: this.#origin?.[i] ?? "0", count }));
  }

  #fetch() {
    const { ask, position } = this.#subject;
    const { at } = position[0];
    const axes = this.#axes();
    const fixed = at.filter((_, index) => !this.#indices.includes(index));
    const key = JSON.stringify([{ ...ask, values: fixed }, axes]);
    if (key === this.#asked) {
      this.#select();
      return;
    }
    this.#asked = key;
    this.#frame.ariaBusy = "true";
    this.#job.run("page/picture", { ...ask, axes, time: 8 }, (cells) => {
      this.#frame.ariaBusy = "false";
      this.#drawn = { cells, axes, at };
      this.#draw();
    });
  }

  #draw() {
    if (!this.#drawn || !this.element.isConnected) {
      return;
    }
    const { cells, axes } = this.#drawn;
    const { game } = this.#subject;
    const names = axes.map((axis) => game.state[axis.index].name);
    const room = this.#frame.clientWidth;
    const layout =
      axes.length === 1
        ? strip(axes[0], names[0], this.#columns, room)
        : map(axes, names, Math.min(room, Math.max(420, innerHeight - 250)));
    this.#plot.draw(cells, layout, this.#valued, !hasClasses(game));
    const most = this.#valued ? largest(cells.numbers) : 0;
    fill(
      this.#legend,
      ...legend(cells.letters, game),
      most > 1 &&
        !hasClasses(game) &&
        el("span", {}, `${numberName(game)} 1`, el("i", { class: "ramp" }), String(most)),
      this.#readout,
    );
    this.#select();
  }

  #select() {
    if (!this.#drawn || this.#moving) {
      return;
    }
    const { axes } = this.#drawn;
    const { at } = this.#subject.position[0];
    const index = this.#indexOf(at, axes);
    const sameSlice = (/** @type {Part} */ part) =>
      part.at.every((value, i) => this.#indices.includes(i) || value === at[i]);
    // A split needs an arrow to each part, and several splits at once could not be told apart.
    const split = this.#moves.find((move) => move.to.length > 1);
    const targets = this.#moves
      .filter((move) => move.to.length < 2 || move === split)
      .flatMap((move) => move.to)
      .map((part) => (sameSlice(part) ? this.#indexOf(part.at, axes) : -1));
    this.#plot.select(
      index,
      [...new Set(targets)].filter((target) => target >= 0),
    );
    const reachable = this.#indices.every((i) => at[i].length <= LONGEST_ORIGIN);
    const held = this.#subject.game.state.flatMap(({ name }, i) =>
      this.#indices.includes(i) ? [] : `${name} = ${brief(at[i])}`,
    );
    const remarks = [
      held.length > 0 && t("This is the slice where {}.", held.join(", ")),
      split &&
        t(
          "The move to {} leaves a sum, so it has an arrow to each part.",
          shown(split.to, this.#subject.game),
        ),
      targets.includes(-1) && t("Some moves lead out of this picture."),
    ];
    fill(
      this.#notes,
      index < 0 ? t("The position lies outside this picture.") : remarks.filter(Boolean).join(" "),
      index < 0 && reachable && button({}, () => this.#centre(), t("Show its surroundings")),
    );
  }

  #centre() {
    const { at } = this.#subject.position[0];
    const before = BigInt(Math.floor(this.#sizes[this.#zoom] * 0.75));
    this.#origin = this.#indices.map((i) =>
      String(BigInt(at[i]) > before ? BigInt(at[i]) - before : 0),
    );
    this.#fetch();
    this.#plot.element.focus();
  }

  /**
   * The cell of these values, or -1.
   * @param {string[]} at
   * @param {Axis[]} axes
   */
  #indexOf(at, axes) {
    const steps = axes.map(({ index, from }) =>
      at[index].length > LONGEST_ORIGIN ? -1 : Number(BigInt(at[index]) - BigInt(from)),
    );
    const inside = steps.every((step, i) => step >= 0 && step < axes[i].count);
    return inside ? steps[0] + (steps[1] ?? 0) * axes[0].count : -1;
  }

  /** @param {number} index */
  #valuesAt(index) {
    const at = [...(this.#drawn?.at ?? [])];
    this.#drawn?.axes.forEach((axis, i) => {
      const step = i === 0 ? index % axis.count : Math.floor(index / axis.count);
      at[axis.index] = String(BigInt(axis.from) + BigInt(step));
    });
    return at;
  }

  /** @param {number} index */
  #point(index) {
    const { game } = this.#subject;
    const cells = index < 0 ? undefined : this.#drawn?.cells;
    const words = cells && [
      shown([{ game: game.name, at: this.#valuesAt(index) }], game).slice(0, 30),
      cells.letters[index],
      cells.numbers[index],
    ];
    this.#readout.textContent = words?.filter(Boolean).join(" · ") ?? "";
  }

  #axisControls() {
    const { state } = this.#subject.game;
    if (state.length === 1) {
      const range = { value: this.#columns, min: 2, max: 120 };
      const field = numberField(t("Row length"), range, (columns) => {
        this.#columns = columns ?? this.#columns;
        this.#draw();
      });
      return [field.element];
    }
    const menus = (state.length === 2 ? [] : this.#indices).map((chosen) =>
      el(
        "select",
        {},
        ...state.map(({ name }, i) => el("option", { selected: i === chosen }, name)),
      ),
    );
    return menus.map((menu, axis) => {
      menu.addEventListener("change", () => {
        const other = menus[1 - axis];
        if (other.selectedIndex === menu.selectedIndex) {
          other.selectedIndex = this.#indices[axis];
        }
        this.#indices = menus.map((each) => each.selectedIndex);
        this.show(this.#subject);
      });
      return el("label", { class: "inline" }, axis === 0 ? t("Across") : t("Up"), menu);
    });
  }

  #scaleControls() {
    /** @type {(label: string, sign: string, change: number) => HTMLElement} */
    const zoom = (label, sign, change) => {
      const step = () => {
        this.#zoom = Math.max(0, Math.min(this.#sizes.length - 1, this.#zoom + change));
        this.#fetch();
      };
      return button({ "aria-label": label, title: label }, step, sign);
    };
    return [
      checkbox(t("Show values"), this.#valued, (on) => {
        this.#valued = on;
        this.#draw();
      }),
      el(
        "div",
        { class: "segments zoom" },
        zoom(t("Zoom out"), "−", 1),
        zoom(t("Zoom in"), "+", -1),
      ),
    ];
  }
}
