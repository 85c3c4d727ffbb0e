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
 * A position for reading: each state, with those of its parameters that are not stated elsewhere.
 * @param {Part[]} parts
 * @param {Reading} game
 * @param {string[]} stated
 */
export function shown(parts, game, stated = settings(parts, game)) {
  const texts = parts.map((part) => {
    if (part.game !== game.name) {
      return [part.game, ...part.at].join(" ");
    }
    const state = part.at.slice(0, game.state.length).map((value) => value.replaceAll(",", ", "));
    const own = settings([part], game).filter((setting) => !stated.includes(setting));
    const text = state.length === 1 ? state[0] : `(${state.join(", ")})`;
    return own.length > 0 ? `${text} (${own.join(", ")})` : text;
  });
  return brief(texts.join(" + ")) || t("nothing");
}

/**
 * Each parameter that has one value in all the game's own parts, as in `k=3`.
 * @param {Part[]} parts
 * @param {Reading} game
 */
export function settings(parts, game) {
  const own = parts.filter((part) => part.game === game.name);
  return game.parameters.flatMap(({ name }, i) => {
    const values = new Set(own.map((part) => part.at[game.state.length + i]));
    return values.size === 1 ? `${name}=${[...values][0]}` : [];
  });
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
 * @returns {string[]}
 */
export function entries(list) {
  return list.match(/-?\d+/g) ?? [];
}

/**
 * The moves and the goal in words, with each game's name if a sum has several.
 * @param {Reading} game
 */
export function described({ games = [], goal }) {
  const moves = games.map(({ title, description }) =>
    games.length > 1 && description ? t("{}: {}", title, description) : description,
  );
  return { moves, goal: goal ?? "" };
}

/** @param {"left" | "right" | undefined} side */
export function sideName(side) {
  return side === "right" ? t("Right") : t("Left");
}
