import { el, svg } from "../dom.js";
import { t } from "../words.js";

const [WIDTH, HEIGHT, SPAN, GROUND] = [320, 190, 110, 156];
const LONGEST_LABEL = 9;

/**
 * A thermograph as it is usually drawn: temperature upwards, and values that rise to the left.
 * @param {{left: Corner[], right: Corner[]}} walls each ends where the two meet
 */
export function thermograph({ left, right }) {
  const top = left[left.length - 1];
  /** @param {Corner} corner */
  const place = ({ x, y }) => [WIDTH / 2 + 14 - SPAN * x, GROUND - SPAN * y];
  /**
   * Labels for as many corners as have room.
   * @type {(corners: Corner[], axis: number, text: (corner: Corner) => string) => SVGElement[]}
   */
  const ticks = (corners, axis, text) => {
    /** @type {number[]} */
    const taken = [];
    return corners.flatMap((corner) => {
      const at = place(corner)[axis];
      const room = axis ? 13 : 34;
      if (text(corner).length > LONGEST_LABEL || taken.some((each) => Math.abs(each - at) < room)) {
        return [];
      }
      taken.push(at);
      const [x, y] = place(corner);
      return axis
        ? [
            svg("path", { class: "guide", d: `M44 ${y}H${x}` }),
            svg("text", { x: 40, y, class: "tick end" }, text(corner)),
          ]
        : [
            svg("path", { class: "guide", d: `M${x} ${y}V${GROUND}` }),
            svg("text", { x, y: GROUND + 11, class: "tick" }, text(corner)),
          ];
    });
  };
  const label = t("Thermograph: temperature {}, mean {}", top.temperature, top.value);
  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, class: "plot", role: "img", "aria-label": label },
    svg("path", { class: "axes", d: `M44 18V${GROUND}H${WIDTH - 4}` }),
    ...ticks([left[0], right[0], top, ...left, ...right], 0, (corner) => corner.value),
    ...ticks([top, ...left, ...right], 1, (corner) => corner.temperature),
    svg("polyline", { class: "wall left", points: left.map(place).join(" ") }),
    svg("polyline", { class: "wall right", points: right.map(place).join(" ") }),
    svg("path", { class: "wall", d: `M${place(top)}V18` }),
    svg("text", { x: 4, y: 8, class: "tick start" }, `↑ ${t("Temperature")}`),
    svg("text", { x: 44, y: HEIGHT - 7, class: "tick start" }, `← ${t("Better for Left")}`),
  );
  const caption =
    top.y > 0
      ? t("Left’s wall is blue and Right’s is red: where play stops if each move is taxed.")
      : t("The position is not hot, so its thermograph is only a mast at the mean.");
  return el(
    "figure",
    { class: "thermograph" },
    drawing,
    el("figcaption", { class: "quiet" }, caption),
  );
}
