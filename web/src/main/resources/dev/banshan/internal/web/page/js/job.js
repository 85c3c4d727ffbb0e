import { ask, Refused } from "./api.js";
import { button, el, fill } from "./dom.js";
import { brief, t } from "./words.js";

/** One request at a time, with a line for its progress, a button to cancel it, and its failure. */
export class Job {
  element = el("div", { class: "job" });
  #running = new AbortController();
  #clear;

  /** @param {() => void} [clear] takes the earlier answer away, once a request is slow or fails */
  constructor(clear) {
    this.#clear = clear;
  }

  /**
   * Replaces whatever was running. `done` hears only of an answer that is still wanted.
   * @template {keyof Routes} R
   * @param {R} route
   * @param {object} fields
   * @param {(reply: Routes[R]) => void} done
   * @param {() => void} [failed] for a caller that has its own way to try again
   */
  async run(route, fields, done, failed) {
    this.stop();
    const { signal } = this.#running;
    /** @param {string} message */
    const fail = (message) => {
      this.stop();
      this.#clear?.();
      failed?.();
      const again = !failed && button({}, () => this.run(route, fields, done), t("Try again"));
      fill(this.element, el("span", { role: "alert" }, brief(message)), again);
    };
    const began = performance.now();
    const label = el("span");
    const bar = el("progress", { "aria-label": t("Progress") });
    const cancel = button({ class: "cancel" }, () => fail(t("Cancelled.")), t("Cancel"));
    let reply;
    try {
      reply = await ask(route, fields, signal, ({ progress, done, total }) => {
        const seconds = Math.floor((performance.now() - began) / 1000);
        label.textContent = t("{}… {} s", progress || t("working"), seconds);
        if (total === "0") {
          bar.removeAttribute("value");
        } else {
          bar.value = Number(done) / Number(total);
        }
        if (!bar.parentNode) {
          fill(this.element, label, cancel, bar);
        }
        if (seconds > 0) {
          this.#clear?.();
        }
      });
    } catch (error) {
      if (!signal.aborted && error instanceof Refused) {
        this.element.dispatchEvent(new ErrorEvent("refused", { error, bubbles: true }));
        fail(error.line ? t("Line {}: {}", error.line, error.message) : error.message);
      }
      return;
    }
    fill(this.element);
    done(reply);
  }

  /** @param {string} [why] for work whose end the user would not expect */
  stop(why) {
    this.#running.abort();
    this.#running = new AbortController();
    fill(this.element, why && el("span", { role: "alert" }, why));
  }
}
