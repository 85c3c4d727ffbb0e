// How to click a move on heaps. The id "h,i" is piece i of heap h, and takes those after it too.

import { upTo } from "../dom.js";

/**
 * @param {number} heap
 * @param {number} from
 * @param {number} end
 */
function pieces(heap, from, end) {
  return upTo(end - from).map((i) => `${heap},${from + i}`);
}

/**
 * One heap gives way to these. Of two, the pieces between them are clicked at both ends; with none
 * between, the first of the second heap is.
 * @param {Move} move
 * @param {number} heap
 * @param {number} size
 * @param {number[]} left
 * @returns {(Way & {takes?: boolean})[]}
 */
function replacing(move, heap, size, left) {
  const [first = 0, second = 0] = left;
  if (left.length > 2 || first < 0 || second < 0 || first >= size || first + second > size) {
    return [];
  }
  const between = pieces(heap, first, size - second);
  const marks = between.length > 0 ? between : pieces(heap, first, size);
  const ends =
    left.length < 2 || between.length < 2 ? [marks[0]] : [marks[0], marks[marks.length - 1]];
  return [{ move, marks, clicks: ends, takes: left.length < 2 }];
}

/**
 * Entries that come, go or change places: one heap must have given way to smaller ones.
 * @param {Move} move
 * @param {number[]} before
 * @param {number[]} after
 */
function reordered(move, before, after) {
  const added = [...after];
  const removed = before.filter(
    (size) => !added.includes(size) || !added.splice(added.indexOf(size), 1),
  );
  const fitting = upTo(removed.length === 1 ? before.length : 0).filter(
    (i) => before[i] === removed[0],
  );
  const inPlace = fitting.filter((i) => String(before.toSpliced(i, 1, ...added)) === String(after));
  return (inPlace.length > 0 ? inPlace : fitting).flatMap((i) =>
    replacing(move, i, before[i], added),
  );
}

/**
 * @param {number[]} before
 * @param {{move: Move, left: number[][]}[]} options the heaps of each part that a move leaves
 * @param {{list: boolean, sorts: boolean}} kind
 * @returns {(Way & {takes?: boolean})[]} `takes` if its one click takes a piece and those after it
 */
export function takings(before, options, { list, sorts }) {
  const plain = options.flatMap(({ left }) =>
    left.length === 1 && left[0].length === before.length ? left : [],
  );
  /** @param {number[]} after */
  const lowered = (after) =>
    upTo(before.length).filter((i) => after[i] >= 0 && after[i] < before[i]);
  // Where one number tells every move apart, the others follow from it, as a limit does.
  const leading = upTo(list ? 0 : before.length).find(
    (i) =>
      plain.every((after) => after[i] < before[i]) &&
      new Set(plain.map((after) => after[i])).size === plain.length,
  );
  const rising = !list && plain.some((after) => after.some((size, i) => size > before[i]));
  const even =
    before.length === 2 &&
    plain.every(
      (after) => lowered(after).length < 2 || before[0] - after[0] === before[1] - after[1],
    );
  return options.flatMap(({ move, left }) => {
    if (left.length !== 1) {
      return before.length === 1 && !list ? replacing(move, 0, before[0], left.flat()) : [];
    }
    const [after] = left;
    const moved =
      list && (sorts || after.length !== before.length) ? reordered(move, before, after) : [];
    if (moved.length > 0 || after.length !== before.length) {
      return moved;
    }
    const heaps = leading === undefined ? lowered(after) : [leading];
    const others = after.filter((size, i) => size !== before[i]).length > 1;
    if (heaps.length === 0 || (rising && others && leading === undefined)) {
      return [];
    }
    const marks = heaps.flatMap((i) => pieces(i, after[i], before[i]));
    if (even && heaps.length === 2) {
      const most = Math.min(...before);
      const both = pieces(2, most - (before[0] - after[0]), most);
      return [{ move, marks: [...marks, ...both], clicks: [both[0]], takes: true }];
    }
    return [{ move, marks, clicks: heaps.map((i) => `${i},${after[i]}`), takes: true }];
  });
}
