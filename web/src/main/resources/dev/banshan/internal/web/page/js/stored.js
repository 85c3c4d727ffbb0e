const PREFIX = "banshan.v1.";

/**
 * A value that outlasts a reload. Where the browser blocks or has filled its storage, it lasts
 * for this visit.
 * @template T
 */
export class Stored {
  #key;
  #initial;
  #area;
  /** @type {T | undefined} */
  #unsaved;

  /**
   * @param {string} name
   * @param {T} initial
   * @param {"localStorage" | "sessionStorage"} [area] the second is for one tab alone
   */
  constructor(name, initial, area = "localStorage") {
    this.#key = PREFIX + name;
    this.#initial = initial;
    this.#area = area;
  }

  /**
   * Read each time, since another tab may have changed it.
   * @returns {T}
   */
  get() {
    try {
      const saved = this.#unsaved ?? JSON.parse(window[this.#area].getItem(this.#key) ?? "null");
      return saved ?? structuredClone(this.#initial);
    } catch {
      return structuredClone(this.#initial);
    }
  }

  /** @param {T} value */
  set(value) {
    try {
      window[this.#area].setItem(this.#key, JSON.stringify(value));
      this.#unsaved = undefined;
    } catch {
      this.#unsaved = value;
    }
  }
}
