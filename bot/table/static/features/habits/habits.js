// An exercise around the board, and the player's habits among their statistics.

import { trc } from "../../i18n/translate.js";
import { button, make } from "../../ui/dom.js";
import { asText, note } from "../../ui/notes.js";
import { watchLine } from "../viewer/line.js";

/** @import { Exercise, Habit, Habits } from "#frames" */
/** @import { Controls, Feature } from "../../types.js" */

/** @type {Feature<never, Exercise>} */
export const habits = {
  mode: {
    strip: (_, { habit, told }) => (habit ? [] : [make("p", { role: "status" }, told.join(" "))]),
    newGame: (table, { habit }) => [trc("button, on to the next exercise", "Next"), () => practise(table, habit)],
    ending: (table, { told, line }) => ({
      lines: [make("p", {}, asText(told.join(" ")))],
      buttons: [line && button(trc("button", "See the better line"), () => watchLine(table, line))],
    }),
  },
};

/** @param {Controls} table @param {Habit["kind"] | null} kind */
async function practise(table, kind) {
  const aside = (await table.request({ type: "practise", kind }, { opens: true }))?.aside;
  if (aside) note(aside);
}

/** Each habit is one line, which opens to the rest. @param {Controls} table @param {Habits} summary */
export function habitList(table, { habits, none, practise: label }) {
  const listed = habits.map(({ kind, name, brief, advice, figures }) =>
    make(
      "details",
      { class: "habit" },
      make("summary", {}, make("b", {}, name), " ", make("small", {}, brief)),
      make("p", {}, advice),
      make("p", { class: "aside" }, figures),
      button(trc("button", "Practise this"), () => practise(table, kind)),
    ),
  );
  return [
    listed.length > 0 && make("h3", {}, trc("heading", "Costliest habits")),
    ...listed,
    none && make("p", { class: "aside" }, none),
    label && button(label, () => practise(table, null), { class: "main" }),
  ];
}
