import { link, readAddress } from "./address.js";

/** After a pause this long, more typing is a new step. */
const RUN_MS = 4000;

/** The address as the user changes it, and the steps that Back returns to. */
export class Trail {
  address = readAddress();
  onchange = () => {};
  #run = { kind: "", time: 0 };

  /** Follows Back, Forward or a link. */
  follow() {
    this.#run.kind = "";
    this.change(readAddress());
  }

  /** @param {Partial<Address>} fields */
  change(fields) {
    Object.assign(this.address, fields);
    this.onchange();
  }

  /**
   * Makes the address a step. A run of changes of one kind, such as typing, is a single step.
   * @param {string} [kind]
   */
  record(kind = "") {
    const time = performance.now();
    if (kind && kind === this.#run.kind && time - this.#run.time < RUN_MS) {
      this.amend();
    } else if (link(this.address) !== location.hash) {
      history.pushState(null, "", link(this.address));
    }
    this.#run = { kind, time };
  }

  /**
   * Makes a step that the address does not show.
   * @param {unknown} state
   */
  push(state) {
    this.#run.kind = "";
    history.pushState(state, "", link(this.address));
  }

  /**
   * Completes the present step.
   * @param {unknown} [state]
   */
  amend(state = history.state) {
    history.replaceState(state, "", link(this.address));
  }
}
