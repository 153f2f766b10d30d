// What is needed now and then in a game: the rarer actions, and every move by name.

import { moveName } from "../board/names.js";
import { tr, trc } from "../i18n/translate.js";
import { button, make } from "../ui/dom.js";
import { note } from "../ui/notes.js";
import { closeSheet, closing, showSheet } from "../ui/sheet.js";
import { newGame, wayOut } from "./ending.js";
import { showKeys } from "./shortcuts.js";
import { spendsTry } from "./task.js";

/** @import { Drop } from "#frames" */
/** @import { Act, Controls, Help, Mode } from "../types.js" */
/** @import { Play } from "./play.js" */

/** @param {Controls} table @param {Mode | undefined} mode @param {() => void} listMoves */
export function showMore(table, mode, listMoves) {
  const { about, game } = table;
  if (!about || !game) return;
  /** @param {string} label @param {Act | Help} act */
  const action = (label, act) => game.allowed.includes(act) && closing(label, () => table.press(act));
  const list = make(
    "div",
    { class: "list" },
    action(trc("button", "Can I still win?"), "solver"),
    game.allowed.includes("review") &&
      button(game.ending ? trc("button", "Review") : trc("button", "Review (counts as help)"), () =>
        table.show("review"),
      ),
    !game.ending && button(trc("button", "All moves"), listMoves),
    game.ending &&
      game.allowed.includes("review") &&
      button(trc("button", "This deal"), () => table.show("history", { game: game.id })),
    button(trc("button", "Rules"), () => table.show("rules", { slug: about.slug })),
    button(trc("button", "Keys"), showKeys),
    button(...newGame(table, mode)),
    action(spendsTry(table, mode) ? trc("button", "Restart (spends a try)") : trc("button", "Restart"), "restart"),
    ...(game.stuck ? wayOut(table).map((offer) => closing(...offer)) : [action(game.giving_up, "resign")]),
    game.context && mode?.more?.(table, game.context),
  );
  showSheet(about.name, [list]);
}

/** For those who cannot drag. @param {Play} play @param {(drop: Drop) => void} playListed */
export async function showMoves(play, playListed) {
  await play.saved();
  const { game, piles, settled } = play;
  if (!game) return;
  if (!settled) {
    closeSheet();
    return note(tr("There is no connection just now. The table keeps trying."));
  }
  /** The list is of this position alone. @param {Drop} drop */
  const choose = (drop) =>
    JSON.stringify(play.piles) === JSON.stringify(piles) ? playListed(drop) : showMoves(play, playListed);
  const moves = game.drops.map((drop) => closing(moveName(piles, drop), () => choose(drop)));
  showSheet(trc("heading", "All moves"), [
    moves.length ? make("div", { class: "list" }, ...moves) : make("p", {}, tr("No card can move.")),
  ]);
}
