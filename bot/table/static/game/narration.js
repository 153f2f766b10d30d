// What a screen reader is told when the game has changed, and the note that it can be finished or is stuck.

import { tr, trn } from "../i18n/translate.js";
import { part } from "../ui/dom.js";
import { clearNote, note, speak } from "../ui/notes.js";
import { sheetIsOpen } from "../ui/sheet.js";
import { wayOut } from "./ending.js";
import { offerAnotherTry } from "./goal.js";

/** @import { Game } from "#frames" */
/** @import { Controls } from "../types.js" */

/** @param {Controls} table @param {Game} game @param {Game} [before] */
export function narrate(table, game, before) {
  const name = game.context && "mover" in game.context && game.context.mover;
  const [number, move] = [game.moves, game.last ?? ""];
  if (!before) {
    part("spoken").replaceChildren(); // or the last game's result would linger
    const values = { title: table.about?.title, number };
    speak(trn("{title}. Move {number}, {count} home.", "{title}. Move {number}, {count} home.", game.home, values));
  } else if (number < before.moves) speak(tr("Back to move {number}.", { number }));
  else if (number > before.moves) speak(name ? tr("{name}: {move}", { name, move }) : move);
  if (game.ending) {
    clearNote();
    speak(game.ending);
    if (before && !sheetIsOpen()) part("ending").focus();
  } else if (game.task?.failure) offerAnotherTry(table, game.task.failure);
  else if (game.prospect) {
    note(game.prospect, game.stuck ? wayOut(table) : [[game.giving_up, () => table.press("finish")]]);
  } else if (before?.prospect) clearNote();
}
