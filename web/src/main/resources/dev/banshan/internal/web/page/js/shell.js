// The commands that do at a terminal what the page shows.

/**
 * @param {string} name a game's name, which may hold a colon or commas
 * @param {string} extension
 */
export function fileName(name, extension) {
  return `${name.replace(/[^\p{L}\d_]/gu, "_")}.${extension}`;
}

/**
 * How the command names a game: the user's own rules are the file that the page saves.
 * @param {Subject} subject
 */
export function gameWord({ ask, game }) {
  return ask.rules === undefined ? game.name : fileName(game.name, "game");
}

/**
 * A command line for a POSIX shell, in which each word stays one word.
 * @param {(string | false | undefined)[]} words
 */
export function command(...words) {
  return ["banshan", ...words]
    .flatMap((word) => word || [])
    .map((word) => word.replace(/^(--\w+=)?(.*)$/s, (_, flag = "", value) => flag + quoted(value)))
    .join(" ");
}

/** @param {string} word */
function quoted(word) {
  return /^[\p{L}\w=:.+-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
