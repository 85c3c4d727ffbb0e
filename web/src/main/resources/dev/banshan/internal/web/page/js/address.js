// The state lives after the #, which a browser sends nowhere and does not limit in length.

const VERSION = "1";

/** @returns {Address} */
export function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const lang = fields.get("lang") ?? navigator.language;
  return {
    view: fields.get("view") ?? "explore",
    game: fields.get("game") || "wythoff",
    rules: fields.get("rules") ?? undefined,
    values: fields.get("values") ?? undefined,
    misere: fields.get("misere") === "1",
    first: fields.get("first") === "right" ? "right" : undefined,
    sheet: fields.get("sheet") ?? undefined,
    questions: fields.get("questions") ?? undefined,
    lesson: fields.get("lesson") ?? undefined,
    lang: lang.startsWith("zh") ? "zh" : "en",
  };
}

/** @param {Address} address */
export function link({ view, game, rules, values, misere, first, sheet, questions, lesson, lang }) {
  const fields = Object.entries({
    v: VERSION,
    view,
    lang,
    game: rules === undefined ? game : undefined,
    rules,
    values,
    misere: misere ? "1" : undefined,
    first,
    sheet,
    questions,
    lesson,
  }).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]]));
  return `#${new URLSearchParams(fields)}`;
}
