// Every node is made here, from text nodes and attributes, so no text is ever parsed as HTML.

/** @typedef {Node | string | false | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) {
      node.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(node, ...children);
  return node;
}

/**
 * Replaces a node's children, leaving out those that are false, empty or missing.
 * @param {Element} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Attributes} attributes
 * @param {() => void} action
 * @param {Child[]} children
 */
export function button(attributes, action, ...children) {
  const node = el("button", { type: "button", ...attributes }, ...children);
  node.addEventListener("click", action);
  return node;
}

/**
 * A button that leads on to another in its place, which the rest of a double click or a held key
 * must not press.
 * @param {Attributes} attributes
 * @param {() => void} action
 * @param {Child[]} children
 */
export function stepButton(attributes, action, ...children) {
  const node = el("button", { type: "button", ...attributes }, ...children);
  node.addEventListener("click", (event) => event.detail < 2 && action());
  node.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") {
      event.preventDefault();
    }
  });
  return node;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 */
export function checkbox(label, checked, change) {
  const box = el("input", { type: "checkbox", checked });
  box.addEventListener("change", () => change(box.checked));
  return el("label", { class: "check" }, box, label);
}

/**
 * A row of buttons of which one is pressed.
 * @template T
 * @param {string} label
 * @param {[T, string][]} choices
 * @param {T} chosen
 * @param {(choice: T) => void} change
 */
export function segments(label, choices, chosen, change) {
  const buttons = choices.map(([choice, text], index) =>
    button(
      { "aria-pressed": String(choice === chosen) },
      () => {
        if (buttons[index].ariaPressed === "true") {
          return;
        }
        buttons.forEach((other, i) => other.setAttribute("aria-pressed", String(i === index)));
        change(choice);
      },
      text,
    ),
  );
  return el("div", { class: "segments", role: "group", "aria-label": label }, ...buttons);
}

/**
 * The numbers from 0 to one below the count.
 * @param {number} count
 */
export function upTo(count) {
  return Array.from({ length: count }, (_, index) => index);
}
