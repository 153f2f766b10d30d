// What a season adds below its leaderboard.

import { tr, trc } from "../i18n/translate.js";
import { button, make, named } from "../ui/dom.js";

/** @import { Season } from "#frames" */
/** @import { Controls } from "../types.js" */

const MEDALS = ["🥇", "🥈", "🥉"];

/** @param {Controls} table @param {Season} season */
export function aboutSeason(table, { own, scoring, play, hall }) {
  const podiums = hall.map(([name, podium]) => {
    const winners = podium.flatMap(([place, winner]) => [`${MEDALS[place - 1]}\u00a0`, named(winner), " "]);
    return make(
      "p",
      {},
      make("b", {}, named(name)),
      make("br"),
      ...(winners.length ? winners : [tr("Nobody played.")]),
    );
  });
  return [
    own && make("p", {}, own),
    play &&
      button(
        trc("button", "Play today's game"),
        () => table.request(play === "puzzles" ? { type: "three" } : { type: "daily", slug: play }, { opens: true }),
        {
          class: "main",
        },
      ),
    make("p", { class: "aside" }, scoring),
    hall.length > 0 && make("h3", {}, trc("heading", "Hall of fame")),
    ...podiums,
  ];
}
