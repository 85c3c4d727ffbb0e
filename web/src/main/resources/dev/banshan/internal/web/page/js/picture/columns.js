import { el, upTo } from "../dom.js";
import { t } from "../words.js";

/**
 * Numbers in binary, with the ones of each column counted. A column that is left over is marked.
 * @param {Columns} columns
 */
export function bitColumns({ formula, modulus, sources, numbers }) {
  const values = numbers.map(BigInt);
  const width = Math.max(...values.map((value) => value.toString(2).length));
  const places = upTo(width).map((i) => 1n << BigInt(width - 1 - i));
  const counts = places.map((place) => BigInt(values.filter((value) => value & place).length));
  const left = counts.map((count) => count % BigInt(modulus));
  /** @type {(source: string, number: string, digits: bigint[]) => HTMLElement} */
  const row = (source, number, digits) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, source),
      el("td", { class: "decimal" }, number),
      ...digits.map((digit, i) =>
        el("td", { class: `${digit ? "one" : "zero"} ${left[i] ? "odd" : ""}` }, String(digit)),
      ),
    );
  const totals =
    modulus === "2"
      ? [row("xor", String(values.reduce((a, b) => a ^ b)), left)]
      : [row(t("ones"), "", counts), row(`mod ${modulus}`, "", left)];
  const heads = width > 8 ? [] : places.map((place) => el("th", { scope: "col" }, String(place)));
  const table = el(
    "table",
    { class: "columns" },
    formula && el("caption", {}, formula),
    heads.length > 0 && el("thead", {}, el("tr", {}, el("td", { colspan: 2 }), ...heads)),
    el(
      "tbody",
      {},
      ...values.map((value, i) =>
        row(
          sources[i],
          numbers[i],
          places.map((place) => (value & place ? 1n : 0n)),
        ),
      ),
    ),
    el("tfoot", {}, ...totals),
  );
  return el("div", { class: "scroll" }, table);
}
