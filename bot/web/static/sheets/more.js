// What is needed now and then in a game: the rarer actions, every move by name, and the keys.

import { button, make } from "../dom.js";
import { showReview } from "../review/summary.js";
import { moveName } from "../words.js";
import { showRules } from "./games.js";
import { closing, grid, showSheet } from "./sheet.js";

/** @import { Table } from "../table.js" */

const KEYS = [
  ["← →", "Choose a pile. ↑ and ↓ go between the columns and the rest."],
  ["Enter", "Play the pile's card, as a tap would."],
  ["Space", "Pick up, and put down. ↑ and ↓ then hold more cards or fewer, and Esc puts them back."],
  ["1 … 9 0 - =", "Pick up from a column, or put down on it. The same key twice plays its card."],
  ["W", "The same for the waste."],
  ["F, E", "Put down on a foundation, or in a cell."],
  ["D, S, C", "Draw, Skip, Collect."],
  ["U, R", "Undo, Redo."],
  ["H", "Hint. Once more plays it."],
  ["T", "Find the card's twin, and the cards that it can go on."],
  ["M, G", "List every move; choose a game."],
];

/** @param {Table} table */
export function showMore(table) {
  const { about, game } = table.play;
  if (!about || !game) return;
  /** @param {string} label @param {Parameters<Table["press"]>[0]} act */
  const action = (label, act) => game.allowed.includes(act) && closing(label, () => table.press(act));
  const seated = game.occasion?.kind === "coop" && game.occasion.seated && !game.ending;
  const list = make(
    "div",
    { class: "list" },
    action("Can I still win?", "solver"),
    game.allowed.includes("review") &&
      game.moves > 0 &&
      button(game.ending ? "Review" : "Review (counts as help)", () => showReview(table)),
    !game.ending && button("All moves", () => showMoves(table)),
    button("Rules", () => showRules(table, about.slug)),
    button("Keys", showKeys),
    button("New game", () => table.request({ type: "deal", slug: about.slug })),
    action("Restart", "restart"),
    action(game.giving_up, "resign"),
    seated && button("Leave", () => table.request({ type: "leave", game: game.id })),
  );
  showSheet(about.name, [list]);
}

/** For those who cannot drag. @param {Table} table */
export async function showMoves(table) {
  await table.play.saved();
  const { game, piles, settled } = table.play;
  if (!game || !settled) return;
  /** The list is of this position alone. @param {import("../protocol.js").Drop} drop */
  const play = (drop) => (table.play.game?.moves === game.moves ? table.playListed(drop) : showMoves(table));
  const moves = game.drops.map((drop) => closing(moveName(piles, drop), () => play(drop)));
  showSheet("All moves", [
    moves.length ? make("div", { class: "list" }, ...moves) : make("p", {}, "No card can move."),
  ]);
}

export function showKeys() {
  showSheet("Keys", [
    grid(
      ["Key", "Does"],
      KEYS.map(([key, does]) => [make("kbd", {}, key), does]),
    ),
  ]);
}
