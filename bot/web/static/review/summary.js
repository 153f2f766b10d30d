// The sheets of a review: the chances with the mistakes, and the solver's hindsight.

import { button, make } from "../dom.js";
import { asText } from "../notes.js";
import { entry, sheetTitle, showSheet } from "../sheets/sheet.js";
import { chart } from "./chart.js";

/** @import { Table } from "../table.js" */

/** Gives nothing if the player has turned to something else meanwhile. @param {Table} table @param {string} title @param {"review" | "hindsight"} type */
async function load(table, title, type) {
  const game = table.play.game?.id;
  if (!game) return;
  showSheet(title, [make("p", { role: "status" }, "Thinking…")]);
  await table.play.saved();
  const news = await table.request({ type, game });
  if (!news && sheetTitle() === title) document.querySelector("#sheet .body")?.replaceChildren();
  return sheetTitle() === title && game === table.play.game?.id ? news && { ...news, id: game } : undefined;
}

/** @param {Table} table */
export async function showReview(table) {
  const { review } = (await load(table, "Review", "review")) ?? {};
  if (!review) return;
  const { chances, mistakes } = review;
  const course = `${chances[0]}% at the deal, and ${chances.at(-1)}% after move ${chances.length - 1}`;
  const listed = mistakes.map(({ title, why }, at) =>
    entry(`${at + 1}. ${title}`, asText(why), () => table.study.showMistake(mistakes, at)),
  );
  const won = table.play.game?.home === table.play.about?.cards;
  showSheet("Review", [
    make(
      "div",
      { class: "titled" },
      make("h3", {}, "Chance of winning"),
      make("b", {}, `Accuracy ${review.accuracy}%`),
    ),
    chart(chances, `Chance of winning: ${course}`, new Map(mistakes.map(({ moves, loss }) => [moves, loss]))),
    make("p", {}, review.shares),
    listed.length
      ? make("div", { class: "list" }, ...listed)
      : make("p", {}, "No mistakes found, judging by what you could see."),
    make(
      "div",
      { class: "row" },
      chances.length > 1 && button("Step through", () => table.study.walk("played", 0)),
      !won && button("Hindsight", () => showHindsight(table)),
    ),
  ]);
}

/** @param {Table} table */
async function showHindsight(table) {
  const news = await load(table, "Hindsight", "hindsight");
  if (!news?.hindsight) return;
  const { text, aside, win_from: move } = news.hindsight;
  const again = () => table.request({ type: "rewind", game: news.id, move: move ?? 0 });
  showSheet("Hindsight", [
    make("p", {}, asText(text)),
    move !== null && make("p", { class: "aside" }, aside),
    make(
      "div",
      { class: "row" },
      move !== null && button("Step through a win", () => table.study.walk("win", move), { class: "main" }),
      move !== null && button("Try again from there", again),
      button("Back to review", () => showReview(table)),
    ),
  ]);
}
