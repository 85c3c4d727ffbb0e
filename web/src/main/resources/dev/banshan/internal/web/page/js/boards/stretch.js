import { upTo } from "../dom.js";

/**
 * How to click a move that takes a stretch out of a row: at the inner end of one that reaches an
 * end of the row, and otherwise at both of its ends. Ids are places in the row.
 * @param {Move} move
 * @param {string[]} before
 * @param {string[][]} left the one or two rows that remain, or none
 * @returns {Way[]} none if the move does something else
 */
export function stretchWays(move, before, left) {
  const [first = [], last = first] = left;
  const kept = left.flat().length;
  let head = 0;
  while (head < first.length && before[head] === first[head]) {
    head++;
  }
  /** @param {number} length */
  const endsAlike = (length) => upTo(length).every((i) => before.at(-1 - i) === last.at(-1 - i));
  head = left.length < 2 && head < kept && endsAlike(kept) ? 0 : head;
  const fits = left.length < 3 && (left.length < 2 || head === first.length);
  if (!fits || kept >= before.length || !endsAlike(kept - head)) {
    return [];
  }
  const marks = upTo(before.length - kept).map((i) => String(head + i));
  const [from, to] = [marks[0], marks[marks.length - 1]];
  const inner = left.length < 2 && (head === kept ? [from] : head === 0 && [to]);
  return [{ move, marks, clicks: inner || [...new Set([from, to])] }];
}

/**
 * The variables of the state that a drawing leaves out, with their values.
 * @param {Sight} sight
 * @param {(index: number) => boolean} drawn
 */
export function undrawn({ part, shape }, drawn) {
  return shape.state.flatMap(({ name }, i) => (drawn(i) ? [] : `${name} = ${part.at[i]}`));
}
