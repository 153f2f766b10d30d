// A line of percentages, with its falls numbered.

import { drawn } from "../dom.js";
import { shown } from "../i18n.js";

const [WIDTH, HEIGHT, LEFT, TOP, BADGE] = [330, 110, 32, 24, 9];

/** @param {number[]} values @param {string} label @param {Map<number, number>} falls how far it falls straight down, by place */
export function chart(values, label, falls = new Map()) {
  const line = values.length > 1 ? values : [...values, ...values];
  const x = (/** @type {number} */ at) => LEFT + ((WIDTH - LEFT - BADGE) * at) / (line.length - 1);
  const y = (/** @type {number} */ value) => TOP + (HEIGHT * (100 - value)) / 100;
  const points = line.map((value, at) => `${x(at)},${y(value)} ${x(at)},${y(value - (falls.get(at) ?? 0))}`);
  const levels = [0, 50, 100].flatMap((level) => [
    drawn("path", { class: "rule", d: `M${LEFT} ${y(level)}H${WIDTH - BADGE}` }),
    drawn("text", { class: "level", x: LEFT - 4, y: y(level) }, shown(level / 100, "percent")),
  ]);
  /** @type {[number, number][]} */
  const placed = [];
  const badges = [...falls.keys()].map((at, rank) => {
    const centre = y(line[at] ?? 0) - BADGE - 3;
    // A number that an earlier one would cover steps towards the middle.
    let across = x(at);
    const step = across < WIDTH / 2 ? 2 : -2;
    while (placed.some(([left, top]) => Math.hypot(left - across, top - centre) < 2 * BADGE)) across += step;
    placed.push([across, centre]);
    return drawn(
      "g",
      { class: "slip" },
      drawn("polyline", { points: points[at] ?? "" }),
      drawn("circle", { cx: across, cy: centre, r: BADGE }),
      drawn("text", { x: across, y: centre }, `${rank + 1}`),
    );
  });
  return drawn(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${TOP + HEIGHT + 8}`, role: "img", "aria-label": label },
    drawn("polygon", { points: [`${LEFT},${y(0)}`, ...points, `${WIDTH - BADGE},${y(0)}`].join(" ") }),
    ...levels,
    drawn("polyline", { points: points.join(" ") }),
    ...badges.reverse(),
  );
}
