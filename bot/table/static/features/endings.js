// What decided a game: on its ending, and for a closed daily on the next one.

import { tr } from "../i18n/translate.js";
import { button, fill, make } from "../ui/dom.js";
import { note, speak } from "../ui/notes.js";
import { watchLine } from "./viewer/line.js";

/** @import { Afterword, Game, NextStep } from "#frames" */
/** @import { Controls, Feature } from "../types.js" */

/** What is known of the ending that was last shown. @type {{key: string, afterword?: Afterword} | undefined} */
let latest;
/** The daily for which an offer was last asked. @type {string | undefined} */
let offeredOn;

/** @type {Feature} */
export const endings = {
  follow(table) {
    const { game } = table;
    if (game?.task) return;
    if (game?.ending) followEnding(table, game);
    else if (game?.context?.kind === "daily") offer(table, game.id);
  },
};

/** @param {Controls} table @param {Game} game */
async function followEnding(table, game) {
  const key = [game.id, game.allowed.includes("review"), document.documentElement.lang].join();
  if (latest?.key === key) return draw(table);
  const own = { key, afterword: /** @type {Afterword | undefined} */ (undefined) };
  latest = own;
  const praised = Boolean(document.querySelector("#ending [data-praised]"));
  for (const how of /** @type {const} */ (["known", "late"])) {
    const answer = await table.request({ type: "ending", game: game.id, how, praised }, { quiet: true });
    if (latest !== own) return;
    if (!answer) break;
    const news = answer.afterword.lines.filter((line) => !own.afterword?.lines.includes(line));
    own.afterword = answer.afterword;
    if (table.game?.id === game.id) {
      draw(table);
      news.forEach(speak);
    }
    if (!answer.afterword.is_pending) return;
  }
  latest = undefined; // it is asked for again when the ending is next drawn
}

/** @param {Controls} table */
function draw(table) {
  const slot = document.querySelector("#ending .afterword");
  const { lines = [], step } = latest?.afterword ?? {};
  if (!slot) return;
  const told = lines.map((line) => make("p", {}, line));
  const isWon = table.game?.home === table.about?.cards;
  fill(slot, ...told, step && button(step.label, () => take(table, step), { class: !isWon && "main" }));
}

/** @param {Controls} table @param {string} game */
async function offer(table, game) {
  if (offeredOn === game) return;
  offeredOn = game;
  const answer = await table.request({ type: "yesterday", game }, { quiet: true });
  if (answer && table.game?.id === game && !table.game.ending) tell(table, answer.afterword);
}

/** @param {Controls} table @param {Afterword} afterword */
function tell(table, { lines, step }) {
  if (step) note(lines.join(" "), [[step.label, () => take(table, step)]]);
}

/** @param {Controls} table @param {NextStep} step */
async function take(table, { way, game, move }) {
  if (way === "try" || way === "rewind") return table.request({ type: way, game, move }, { opens: true });
  if (way === "watch") return watchLine(table, `played.${game}`, { at: move });
  if (way === "ask") {
    note(tr("Thinking…"), [], true);
    const answer = await table.request({ type: "ending", game, how: "asked" });
    return answer && tell(table, answer.afterword);
  }
  if (game !== table.game?.id && !(await table.request({ type: "open", game }, { opens: true }))) return;
  table.show("review", { part: way });
}
