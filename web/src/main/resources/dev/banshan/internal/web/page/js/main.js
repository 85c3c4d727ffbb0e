import { link, readAddress } from "./address.js";
import { el, fill } from "./dom.js";
import { createHeader, restoreTheme } from "./header.js";
import { Setup } from "./setup.js";
import { Exercises } from "./views/exercises.js";
import { Explore } from "./views/explore.js";
import { Learn } from "./views/learn.js";
import { Play } from "./views/play.js";
import { setLanguage, t } from "./words.js";

/**
 * Builds the page for an address. All of it is built again for another game or language; another
 * view of the same game keeps it, and so keeps a match and the editor's history.
 * @param {Address} address
 */
function open(address) {
  setLanguage(address.lang);
  document.title = t("Banshan: take-away games, solved and proved");
  /** @type {Subject | undefined} */
  let subject;
  const setup = new Setup(address, (next) => {
    subject = next;
    show();
    history.replaceState(null, "", link(address));
  });
  const views = new Map(
    /** @type {[string, View][]} */ ([
      ["explore", new Explore((values) => setup.moveTo(values))],
      ["play", new Play()],
      ["learn", new Learn()],
      ["exercises", new Exercises()],
    ]),
  );
  const header = createHeader(address);
  const stage = el("div", { class: "stage" });
  const main = el("main", {}, setup.element, stage);

  stage.addEventListener("refused", (event) => setup.mark(/** @type {ErrorEvent} */ (event).error));

  function show() {
    address.view = views.has(address.view) ? address.view : "explore";
    main.className = `view-${address.view}`;
    header.update();
    for (const [name, view] of views) {
      const current = name === address.view;
      if (current && !view.element.isConnected) {
        fill(stage, view.element);
      }
      if (current && subject) {
        view.show(subject);
      } else {
        view.stop();
      }
    }
    stage.inert = !subject && address.view !== "learn";
  }

  fill(document.body, header.element, main);
  show();
  onhashchange = () => {
    const next = readAddress();
    if (link({ ...next, view: address.view }) === link(address)) {
      address.view = next.view;
      show();
    } else {
      const focused = document.activeElement?.id ?? "";
      setup.stop();
      views.forEach((view) => view.stop());
      open(next);
      document.getElementById(focused || `tab-${next.view}`)?.focus();
    }
  };
}

restoreTheme();
open(readAddress());
