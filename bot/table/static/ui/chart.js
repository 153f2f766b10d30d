// A line of percentages or other figures, with its falls numbered.

import { formatValue } from "../i18n/translate.js";
import { drawn } from "./dom.js";

const [WIDTH, HEIGHT, LEFT, TOP, BADGE] = [330, 110, 32, 24, 9];

/** @param {number[]} values @param {string} label @param {Map<number, number>} falls how far it falls straight down, by place @param {[number, number]} [range] of figures that are no percentages */
export function chart(values, label, falls = new Map(), range = undefined) {
  const [least, most] = range ?? [0, 100];
  const line = values.length > 1 ? values : [...values, ...values];
  const x = (/** @type {number} */ at) => LEFT + ((WIDTH - LEFT - BADGE) * at) / (line.length - 1);
  const y = (/** @type {number} */ value) => TOP + (HEIGHT * (most - value)) / (most - least);
  const points = line.map((value, at) => `${x(at)},${y(value)} ${x(at)},${y(value - (falls.get(at) ?? 0))}`);
  const levels = [least, (least + most) / 2, most].flatMap((level) => [
    drawn("path", { class: "rule", d: `M${LEFT} ${y(level)}H${WIDTH - BADGE}` }),
    drawn(
      "text",
      { class: "level", x: LEFT - 4, y: y(level) },
      range ? `${level}` : formatValue(level / 100, "percent"),
    ),
  ]);
  const spots = apart([...falls.keys()].map(x));
  const badges = [...falls.keys()].map((at, rank) => {
    const [across, centre] = [spots[rank] ?? 0, y(line[at] ?? 0) - BADGE - 3];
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
    drawn("polygon", { points: [`${LEFT},${y(least)}`, ...points, `${WIDTH - BADGE},${y(least)}`].join(" ") }),
    ...levels,
    drawn("polyline", { points: points.join(" ") }),
    ...badges.reverse(),
  );
}

/** Mistakes often come together. Their numbers step aside, and stay in the order of the moves. @param {number[]} places */
function apart(places) {
  const spots = places.map((x) => ({ x }));
  const inOrder = [...spots].sort((one, other) => one.x - other.x);
  let edge = -Infinity;
  for (const spot of inOrder) {
    spot.x = Math.max(spot.x, edge);
    edge = spot.x + 2 * BADGE;
  }
  edge = WIDTH - BADGE;
  for (const spot of inOrder.reverse()) {
    spot.x = Math.min(spot.x, edge);
    edge = spot.x - 2 * BADGE;
  }
  return spots.map((spot) => spot.x);
}
