import { brief, t } from "./words.js";

/**
 * A position as it is typed after its game's name.
 * @param {Part[]} parts
 * @param {Reading} game
 */
export function typed(parts, game) {
  return parts
    .map((part, i) => {
      const repeats = part.game === (parts[i - 1]?.game ?? game.name);
      return (repeats ? part.at : [part.game, ...part.at]).join(" ");
    })
    .join(" + ");
}

/**
 * A position for reading: the state alone, as the parameters never change.
 * @param {Part[]} parts
 * @param {Reading} game
 */
export function shown(parts, game) {
  const texts = parts.map((part) => {
    if (part.game !== game.name) {
      return [part.game, ...part.at].join(" ");
    }
    const state = part.at.slice(0, game.state.length).map((value) => value.replaceAll(",", ", "));
    return state.length === 1 ? state[0] : `(${state.join(", ")})`;
  });
  return brief(texts.join(" + ")) || t("nothing");
}

/**
 * Each parameter with its value, as in `k=3`.
 * @param {Part[]} parts
 * @param {Reading} game
 */
export function settings(parts, game) {
  const own = parts.find((part) => part.game === game.name);
  return own
    ? game.parameters.map(({ name }, i) => `${name}=${own.at[game.state.length + i]}`)
    : [];
}

/**
 * The one part of a position that is no sum, if it is of the game itself.
 * @param {Part[]} parts
 * @param {Reading} game
 */
export function alone(parts, game) {
  return parts.length === 1 && parts[0].game === game.name ? parts[0] : undefined;
}

/**
 * The entries of a list of numbers.
 * @param {string} list
 */
export function entries(list) {
  return list.match(/-?\d+/g) ?? [];
}
