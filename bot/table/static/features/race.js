// A race: its clock and its leaders above the board, and the note that one has started.

import { tr, trc, trn } from "../i18n/translate.js";
import { countdown } from "../ui/clock.js";
import { button, make, named } from "../ui/dom.js";
import { note } from "../ui/notes.js";
import { showSheet } from "../ui/sheet.js";

/** @import { Race, Racer } from "#frames" */
/** @import { Feature } from "../types.js" */

const RACERS_SHOWN = 3;

/** The last race of which the player was told. @type {string | undefined} */
let offered;

/** @type {Feature<never, Race>} */
export const race = {
  mode: {
    strip: (table, context) => [leaders(context, table.about?.cards ?? 0)],
    ending(_, { until, standing, has_place }) {
      if (!has_place) return { fact: tr("You took no place in this race.") };
      // Translators: {standing} is like "2nd of 5".
      return { fact: until ? tr("You are {standing}.", { standing }) : tr("You came {standing}.", { standing }) };
    },
  },
  hear(table, news) {
    const started = "race" in news && news.race;
    if (!started || started.id === offered || started.id === table.game?.id) return;
    offered = started.id;
    // Translators: {title} is like "Race: Klondike".
    note(tr("{title} has started.", { title: started.title }), [
      [trc("button", "Play"), () => table.request({ type: "open", game: started.id }, { opens: true })],
    ]);
  },
};

/** @param {Race} race @param {number} cards */
function leaders({ racers, until, standing }, cards) {
  const rivals = racers.filter(({ you }) => !you).slice(0, RACERS_SHOWN - 1);
  const few = racers.filter((racer) => racer.you || rivals.includes(racer));
  const clock = make(
    "span",
    { class: "clock" },
    until ? countdown(until) : make("b", {}, trc("a race's clock", "Over")),
    standing,
  );
  const all = () => showSheet(trc("heading", "Standings"), [standings(racers, cards)]);
  return button([clock, ...few.map((racer) => progress(racer, cards))], all, { title: tr("All standings") });
}

/** @param {Racer} racer @param {number} cards */
function progress({ name, you, home }, cards) {
  const bar = make("i");
  bar.style.width = `${(100 * home) / cards}%`;
  return make(
    "span",
    { class: you ? "racer you" : "racer" },
    named(you ? trc("in place of one's name", "You") : name),
    make("b", {}, `${home}`),
    bar,
  );
}

/** @param {Racer[]} racers @param {number} cards */
function standings(racers, cards) {
  const rows = racers.map(({ place, name, you, home, done, at_table }) => {
    const how = [
      at_table ? trc("where a racer plays", "table") : trc("where a racer plays", "chat"),
      done && home < cards && trc("a racer", "stopped"),
    ]
      .filter(Boolean)
      .join(", ");
    const cells = [
      `${place}`,
      make("span", {}, named(name), make("small", {}, ` ${how}`)),
      trn("{count} home", "{count} home", home),
    ];
    return make("tr", { class: you && "you" }, ...cells.map((cell) => make("td", {}, cell)));
  });
  return make("table", { class: "ranks" }, make("tbody", {}, ...rows));
}
