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
    at: fields.get("at") ?? undefined,
    misere: fields.get("misere") === "1",
    lang: lang.startsWith("zh") ? "zh" : "en",
  };
}

/** @param {Address} address */
export function link({ view, game, rules, at, misere, lang }) {
  const fields = new URLSearchParams({
    v: VERSION,
    view,
    lang,
    ...(rules === undefined ? { game } : { rules }),
    ...(at === undefined ? {} : { at }),
    ...(misere ? { misere: "1" } : {}),
  });
  return `#${fields}`;
}
