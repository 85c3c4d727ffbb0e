import { language, t } from "./words.js";

/** The server's refusal. A mistake in the rules has a line and a column. */
export class Refused extends Error {
  /** @param {{error: string, line?: string, column?: string}} reply */
  constructor(reply) {
    super(reply.error);
    this.line = Number(reply.line ?? 0);
    this.column = Number(reply.column ?? 0);
  }
}

/**
 * Asks a route. Aborting the signal hangs up, which cancels the work on the server.
 * @template {keyof Routes} R
 * @param {R} route
 * @param {object} fields
 * @param {AbortSignal} [signal]
 * @param {(progress: Progress) => void} [onProgress]
 * @returns {Promise<Routes[R]>}
 * @throws {Refused} also when the server cannot be reached, or the signal was aborted
 */
export async function ask(route, fields, signal, onProgress) {
  let last;
  try {
    const response = await fetch(route, {
      method: "POST",
      headers: { Accept: "application/x-ndjson", "Content-Type": "application/json" },
      body: JSON.stringify({ ...fields, lang: language() }),
      signal,
    });
    for await (const line of lines(response)) {
      const reply = JSON.parse(line);
      if ("progress" in reply) {
        onProgress?.(reply);
      } else {
        last = reply;
      }
    }
  } catch {
    last = undefined;
  }
  if (!last || signal?.aborted) {
    throw new Refused({
      error: t("The server does not answer. Is “banshan serve” still running?"),
    });
  }
  if ("error" in last) {
    throw new Refused(last);
  }
  return last;
}

/** @param {Response} response */
async function* lines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const pieces = chunk.value.split("\n");
    pieces[0] = rest + pieces[0];
    rest = pieces.pop() ?? "";
    yield* pieces;
  }
}
