/**
 * Makes a group of buttons one stop for Tab. The arrow keys, Home and End move among them.
 * @param {HTMLElement} group
 * @returns {() => void} to call when the buttons that can be pressed have changed
 */
export function arrowKeys(group) {
  const usable = () =>
    [...group.querySelectorAll("button")].filter((button) => button.ariaDisabled !== "true");
  const settle = () => {
    const all = usable();
    const stop = all.find((button) => button === document.activeElement) ?? all[0];
    group
      .querySelectorAll("button")
      .forEach((button) => (button.tabIndex = button === stop ? 0 : -1));
  };
  group.addEventListener("focusin", settle);
  group.addEventListener("keydown", (event) => {
    const all = usable();
    const at = all.findIndex((button) => button === event.target);
    if (at < 0 || event.altKey || event.metaKey || !/^(Arrow|Home|End)/.test(event.key)) {
      return;
    }
    event.preventDefault();
    const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: all.length - 1 }[event.key];
    (next === undefined ? nearest(all, at, event.key === "ArrowUp" ? -1 : 1) : all[next])?.focus();
  });
  settle();
  return settle;
}

/**
 * The nearest button on a line above or below.
 * @param {HTMLButtonElement[]} all
 * @param {number} at
 * @param {number} direction
 */
function nearest(all, at, direction) {
  const from = all[at].getBoundingClientRect();
  return all
    .map((button) => {
      const box = button.getBoundingClientRect();
      return { button, down: (box.y - from.y) * direction, aside: Math.abs(box.x - from.x) };
    })
    .filter(({ down }) => down > from.height / 2)
    .sort((a, b) => a.down + a.aside / 2 - (b.down + b.aside / 2))[0]?.button;
}
