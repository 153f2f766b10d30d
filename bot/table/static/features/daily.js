// Today's dailies.

import { mark, trc, woven } from "../i18n/translate.js";
import { countdown } from "../ui/clock.js";
import { button, make } from "../ui/dom.js";
import { entry, sheetIsOpen } from "../ui/sheet.js";
import { eventEntry } from "./events/entering.js";
import { threeCard } from "./puzzles/three.js";

/** @import { Daily } from "#frames" */
/** @import { Answer, Controls, Feature } from "../types.js" */

/** @type {Feature<"games", Daily>} */
export const daily = {
  tab: { request: () => ({ type: "games" }), draw },
  mode: {
    strip: (_, { until, result }) => [
      make("p", {}, ...(until ? woven(mark("Ranked for another {time}"), { time: countdown(until) }) : [result])),
    ],
    ending: (table, { result }) => ({
      lines: [result && make("p", {}, result)],
      buttons: [
        button(trc("button", "Leaderboard"), () => table.show("leaders", { slug: table.about?.slug })),
        button(trc("button", "Dailies"), () => table.show("dailies")),
      ],
    }),
  },
};

/** @param {Controls} table @param {Answer<"games">} answer */
function draw(table, { arenas, dailies, three }) {
  const entries = dailies.games.map(({ slug, name, featured, result }) => {
    const detail = [featured && trc("game to choose", "Featured"), result ?? trc("a daily", "not played yet")]
      .filter(Boolean)
      .join(" · ");
    return entry(name, detail, () => table.request({ type: "daily", slug }, { opens: true }));
  });
  return [
    ...arenas.map((each) => eventEntry(table, each)),
    threeCard(table, three),
    button(trc("button", "More puzzles"), () => table.show("puzzles")),
    make("h3", {}, dailies.heading),
    make(
      "p",
      { class: "aside" },
      ...woven(mark("One winnable deal of each, and one ranked try. They close in {time}."), {
        time: countdown(dailies.until, () => sheetIsOpen() && table.show("dailies")),
      }),
    ),
    make("div", { class: "list" }, ...entries),
  ];
}
