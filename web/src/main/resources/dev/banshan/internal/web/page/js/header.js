import { link } from "./address.js";
import { button, el, svg } from "./dom.js";
import { copyButton } from "./widgets.js";
import { t } from "./words.js";

const root = document.documentElement;
const THEME = "banshan.theme";

function toggleTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
  try {
    localStorage.setItem(THEME, root.dataset.theme);
  } catch {
    // With storage blocked, the choice lasts for this visit.
  }
}

export function restoreTheme() {
  try {
    root.dataset.theme = localStorage.getItem(THEME) ?? "";
  } catch {
    // With storage blocked, the system's theme holds.
  }
}

/**
 * The bar at the top. Its links carry the address, so `update` follows every change of that.
 * @param {Address} address
 */
export function createHeader(address) {
  const tabs = [
    ["explore", t("Explore")],
    ["play", t("Play")],
    ["learn", t("Learn")],
    ["exercises", t("Exercises")],
  ].map(([view, text]) => ({ view, anchor: el("a", { id: `tab-${view}` }, text) }));
  const lang = address.lang === "en" ? "zh" : "en";
  const other = el("a", { id: "language", class: "button", lang }, lang === "zh" ? "中文" : "EN");
  const moon = svg(
    "svg",
    { viewBox: "0 0 20 20", class: "icon", "aria-hidden": "true" },
    svg("circle", { cx: 10, cy: 10, r: 7.5, fill: "none" }),
    svg("path", { d: "M10 2.500a7.500 7.500 0 0 1 0 15z" }),
  );
  const element = el(
    "header",
    {},
    el(
      "h1",
      {},
      el("img", { src: "icon.svg", alt: "" }),
      "Banshan",
      el("span", { lang: "zh-Hans" }, "搬山"),
    ),
    el("nav", {}, ...tabs.map(({ anchor }) => anchor)),
    el(
      "div",
      { class: "tools" },
      copyButton(t("Copy link"), () => location.href),
      other,
      button({ id: "theme", "aria-label": t("Light or dark") }, toggleTheme, moon),
    ),
  );
  const update = () => {
    other.href = link({ ...address, lang });
    for (const { view, anchor } of tabs) {
      anchor.href = link({ ...address, view });
      anchor.ariaCurrent = view === address.view ? "page" : null;
    }
  };
  return { element, update };
}
