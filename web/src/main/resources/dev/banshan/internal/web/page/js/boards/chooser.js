/** @typedef {Required<Way>} FullWay */

/** @param {Move} move */
function effect({ to, gain = "0" }) {
  return JSON.stringify([to.map(({ game, at }) => [game, at]), gain]);
}

/**
 * Moves that do the same count once.
 * @param {FullWay[]} ways
 */
function distinct(ways) {
  return [...new Map(ways.toReversed().map((way) => [effect(way.move), way])).values()].reverse();
}

/** Turns clicks into a move. One is made only when the clicks can mean no other. */
export class Chooser {
  /** @type {string[]} the clicks so far */
  chosen = [];
  #ways;
  /** @type {Map<string, FullWay[]>} */
  #byClick = new Map();

  /** @param {FullWay[]} ways */
  constructor(ways) {
    this.#ways = ways;
    this.starts = new Set(ways.flatMap((way) => way.starts));
    this.mostClicks = ways.reduce((most, way) => Math.max(most, way.clicks.length), 0);
    for (const way of ways) {
      way.clicks.forEach((id) => this.#byClick.set(id, [...(this.#byClick.get(id) ?? []), way]));
    }
  }

  /** @param {string} id */
  uses(id) {
    return this.#byClick.has(id);
  }

  /**
   * The move that a first click there makes at once.
   * @param {string} id
   */
  onlyMoveAt(id) {
    return this.#decided([id]);
  }

  /** @param {Move} move */
  wayOf(move) {
    const wanted = effect(move);
    const same = this.#ways.filter((way) => effect(way.move) === wanted);
    return same.find((way) => way.move.text === move.text) ?? same[0];
  }

  /**
   * What a click there would change.
   * @param {string} id
   */
  marksAfter(id) {
    const fitting = this.#fitting(this.#after(id));
    return fitting.length < 9 && distinct(fitting).length === 1 ? fitting[0].marks : [id];
  }

  /**
   * @param {string} id
   * @returns {Move | undefined} once it is decided
   */
  click(id) {
    const at = this.chosen.indexOf(id);
    if (at < 0) {
      this.chosen = this.#after(id);
      const move = this.#decided(this.chosen);
      this.chosen = move ? [] : this.chosen;
      return move;
    }
    // Clicking a place again ends the move, as when one pin is enough or an arrow is shot back.
    const complete = this.#complete(this.chosen);
    this.chosen = complete.length === 1 ? [] : this.chosen.slice(0, at);
    return complete.length === 1 ? complete[0].move : undefined;
  }

  clear() {
    this.chosen = [];
  }

  /** The clicks that would go on with those so far. */
  next() {
    const ids = this.#fitting(this.chosen).flatMap((way) => way.clicks);
    return [...new Set(ids)].filter((id) => !this.chosen.includes(id));
  }

  /** The moves that need no further click. */
  choices() {
    return this.#complete(this.chosen);
  }

  /**
   * A click that does not go on with the others begins another move.
   * @param {string} id
   */
  #after(id) {
    const longer = [...this.chosen, id];
    return this.#fitting(longer).length > 0 ? longer : [id];
  }

  /** @param {string[]} ids */
  #fitting(ids) {
    return (this.#byClick.get(ids[0]) ?? []).filter(
      ({ starts, clicks }) => starts.includes(ids[0]) && ids.every((id) => clicks.includes(id)),
    );
  }

  /**
   * Where the same cells make several moves, their order may tell them apart.
   * @param {string[]} ids
   */
  #complete(ids) {
    const all = this.#fitting(ids).filter(({ clicks }) => clicks.length === ids.length);
    const inOrder = all.filter(
      ({ clicks, starts }) => starts.length === 1 && String(clicks) === String(ids),
    );
    return distinct(inOrder.length > 0 && ids.length > 2 ? inOrder : all);
  }

  /** @param {string[]} ids */
  #decided(ids) {
    const longer = this.#fitting(ids).some(({ clicks }) => clicks.length > ids.length);
    const complete = longer ? [] : this.#complete(ids);
    return complete.length === 1 ? complete[0].move : undefined;
  }
}
