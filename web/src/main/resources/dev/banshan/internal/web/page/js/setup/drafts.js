import { Stored } from "../stored.js";

const MOST_KEPT = 50;

/** The rules that the user has typed, the latest first. */
const drafts = new Stored("drafts", /** @type {Draft[]} */ ([]));

export function allDrafts() {
  return drafts.get();
}

/**
 * Keeps rules in place of the text that they were edited from. Typing over most of a text begins
 * another draft.
 * @param {Draft} draft
 * @param {string} [before]
 */
export function keepDraft(draft, before) {
  if (draft.rules.trim()) {
    const replaced = before !== undefined && resembles(before, draft.rules) ? before : undefined;
    const others = drafts.get().filter(({ rules }) => rules !== draft.rules && rules !== replaced);
    drafts.set([draft, ...others].slice(0, MOST_KEPT));
  }
}

/**
 * Forgets an edit of a game that has been taken back.
 * @param {string | undefined} edited
 * @param {string} source
 */
export function dropDraft(edited, source) {
  drafts.set(drafts.get().filter(({ rules }) => rules !== edited || !resembles(rules, source)));
}

/**
 * Whether most of the earlier text is still there, at the two ends.
 * @param {string} before
 * @param {string} after
 */
function resembles(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) {
    head++;
  }
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) {
    tail++;
  }
  return 2 * (head + tail) >= before.length;
}
