// The sheets of a review: the chances with the mistakes, and the solver's hindsight.

import { tr, trc } from "../../i18n/translate.js";
import { chart } from "../../ui/chart.js";
import { button, make, setText } from "../../ui/dom.js";
import { asText, note } from "../../ui/notes.js";
import { entry, sheetTitle, showSheet } from "../../ui/sheet.js";
import { watchLine } from "../viewer/line.js";
import { showMistake, toReview } from "./mistakes.js";

/** @import { Hindsight, Retry, Review } from "#frames" */
/** @import { Controls, Feature } from "../../types.js" */

/** @type {Feature<never, Retry>} */
export const review = {
  sheet: (table, which) => load(table, Object(which).part === "hindsight" ? "hindsight" : "review"),
  mode: {
    strip(table, { text, game }) {
      const back = async () => (await table.request({ type: "open", game }, { opens: true })) && load(table, "review");
      return [make("p", { role: "status" }, asText(text)), button(trc("button", "Review"), back)];
    },
  },
};

/** A review comes as hindsight alone while the solver is down. @param {Controls} table @param {"review" | "hindsight"} type */
async function load(table, type) {
  const game = table.game?.id;
  if (!game) return;
  const title = type === "review" ? trc("heading", "Review") : trc("heading", "Hindsight");
  showSheet(title, [make("p", { role: "status" }, tr("Thinking…"))]);
  const answer = await table.request({ type, game }, { saved: true });
  if (!answer && sheetTitle() === title) document.querySelector("#sheet .body")?.replaceChildren();
  if (!answer || game !== table.game?.id) return;
  if (!sheetTitle()) note(tr("Your review is ready."), [[trc("button", "Review"), () => load(table, type)]]);
  if (sheetTitle() !== title) return;
  if ("review" in answer) showReview(table, game, answer.review);
  else showHindsight(table, game, answer.hindsight, type === "hindsight");
}

/** @param {Controls} table @param {string} game @param {Review} review */
async function showReview(table, game, review) {
  const { chances, mistakes } = review;
  const [start, end] = [0, -1].map((at) => (chances.at(at) ?? 0) / 100);
  const summary = tr("Chance of winning: {start:percent} at the deal, and {end:percent} after move {number}", {
    start,
    end,
    number: chances.length - 1,
  });
  const listed = mistakes.map(({ title, why }, at) =>
    entry(`${at + 1}. ${title}`, asText(why), () => showMistake(table, mistakes, at)),
  );
  const coach = make("p", { role: "status" }, review.coach ?? "");
  const won = table.game?.home === table.about?.cards;
  showSheet(trc("heading", "Review"), [
    make(
      "div",
      { class: "titled" },
      make("h3", {}, trc("heading", "Chance of winning")),
      make("b", {}, trc("chart", "Accuracy {share:percent}", { share: review.accuracy / 100 })),
    ),
    chart(chances, summary, new Map(mistakes.map(({ moves, loss }) => [moves, loss]))),
    make("p", { class: "shares" }, review.shares),
    review.coach !== null && coach,
    review.worst !== null && make("p", { class: "aside" }, review.worst),
    listed.length > 0 && make("div", { class: "list" }, ...listed),
    make(
      "div",
      { class: "row" },
      chances.length > 1 &&
        button(trc("button", "Replay"), () => watchLine(table, `played.${game}`, { back: toReview(table) })),
      !won && button(trc("button", "Hindsight"), () => load(table, "hindsight")),
    ),
  ]);
  if (review.coach_is_playing) setText(coach, (await table.request({ type: "coach", game }))?.coach ?? "");
}

/** @param {Controls} table @param {string} game @param {Hindsight} hindsight @param {boolean} fromReview */
function showHindsight(table, game, { text, aside, win_from: move }, fromReview) {
  const watch = () => watchLine(table, `win.${game}`, { back: toReview(table) });
  const again = () => table.request({ type: "rewind", game, move: move ?? 0 }, { opens: true });
  showSheet(trc("heading", "Hindsight"), [
    make("p", {}, asText(text)),
    move !== null && make("p", { class: "aside" }, aside),
    make(
      "div",
      { class: "row" },
      move !== null && button(trc("button", "Watch a win"), watch, { class: "main" }),
      move !== null && button(trc("button", "Try again from there"), again),
      fromReview && button(trc("button", "Back to review"), () => load(table, "review")),
    ),
  ]);
}
