import { el, fill } from "./dom.js";
import { createHeader, restoreTheme } from "./header.js";
import { Setup } from "./setup/setup.js";
import { Trail } from "./trail.js";
import { Exercises } from "./views/exercises.js";
import { Explore } from "./views/explore.js";
import { Learn } from "./views/learn.js";
import { Play } from "./views/play.js";
import { language, setLanguage, t } from "./words.js";

/**
 * Builds the page, as it must be again for another language.
 * @param {Trail} trail
 */
function open(trail) {
  const { address } = trail;
  setLanguage(address.lang);
  document.title = t("Banshan: two-player games, solved and proved");
  /** @type {Subject | undefined} the last that could be read: half-typed text stops no work */
  let subject;
  let outdated = false;
  const setup = new Setup(trail, (next) => {
    subject = next ?? subject;
    outdated = !next;
    show();
  });
  const explore = new Explore((values, how) => setup.moveTo(values, how));
  const learn = new Learn(trail);
  const views = new Map(
    /** @type {[string, View | Learn][]} */ ([
      ["explore", explore],
      ["play", new Play(trail)],
      ["learn", learn],
      ["exercises", new Exercises(trail)],
    ]),
  );
  const header = createHeader(address);
  const notice = el("p", { class: "notice", role: "status" });
  const stage = el("div", { class: "stage" });
  const main = el("main", {}, setup.element, el("div", {}, notice, stage));
  trail.onchange = header.update;

  stage.addEventListener("refused", (event) => setup.mark(/** @type {ErrorEvent} */ (event).error));

  /** @param {boolean} [reading] whether the subject is about to be replaced */
  function show(reading = false) {
    trail.change({ view: views.has(address.view) ? address.view : "explore" });
    main.className = `view-${address.view}`;
    for (const [name, view] of views) {
      const current = name === address.view;
      if (current && !view.element.isConnected) {
        fill(stage, view.element);
      }
      if (view instanceof Learn) {
        view.show(current);
      } else if (current && subject && !reading) {
        view.show(subject, outdated);
      } else {
        view.stop();
      }
    }
    const needed = address.view !== "learn";
    stage.hidden = needed && !subject;
    stage.classList.toggle("outdated", needed && outdated);
    notice.textContent = !(needed && outdated)
      ? ""
      : subject
        ? t("What is typed cannot be read yet. This is still about the earlier rules and position.")
        : t("The rules or the position cannot be read yet.");
  }

  fill(document.body, header.element, main);
  show(setup.follow());
  onpopstate = () => {
    trail.follow();
    if (address.lang === language()) {
      show(setup.follow());
      return;
    }
    const focused = document.activeElement?.id ?? "";
    setup.stop();
    explore.close();
    learn.show(false);
    views.forEach((view) => view instanceof Learn || view.stop());
    open(trail);
    document.getElementById(focused || `tab-${address.view}`)?.focus();
  };
}

restoreTheme();
open(new Trail());
