/** @type {Record<string, string>} */
export const chinese = {};
