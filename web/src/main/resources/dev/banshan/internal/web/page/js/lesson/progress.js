import { Stored } from "../stored.js";

/** How far the student has got. `puzzles` counts those solved on each page that has them. */
const START = {
  page: 0,
  furthest: 0,
  labelled: 0,
  puzzles: /** @type {Record<string, number>} */ ({}),
};

const stored = new Stored("lesson", START);

export function progress() {
  return stored.get();
}

/** @param {Partial<typeof START>} change */
export function advance(change) {
  stored.set({ ...stored.get(), ...change });
}

export function startAgain() {
  stored.set(START);
}
