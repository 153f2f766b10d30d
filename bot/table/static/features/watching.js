// The link on which the open race, event or co-op game can be watched.

import { mark, trc } from "../i18n/translate.js";
import { button, make } from "../ui/dom.js";
import { showSheet } from "../ui/sheet.js";
import { showShared } from "./sharing.js";

/** @import { Controls, Request } from "../types.js" */

/** @typedef {Pick<Request<"watch-link">, "topic" | "which">} Watched */

// It stands wherever one can join.
export const WATCHED = mark("Whoever has the Watch link sees the players' names and boards.");

/** @param {Controls} table @param {Watched} watched @returns {HTMLElement} */
export const watchButton = (table, watched) => button(trc("button", "Watch"), () => show(table, "watch-link", watched));

/** @param {Controls} table @param {"watch-link" | "watch-revoke"} type @param {Watched} watched */
async function show(table, type, watched) {
  const answer = await table.request({ type, ...watched });
  if (!answer) return;
  const [title, text] = [trc("button", "Watch"), make("p", {}, answer.text)];
  if (!answer.link) return showSheet(title, [text, watchButton(table, watched)]);
  const revoke = () => show(table, "watch-revoke", watched);
  showShared(title, answer.link, [
    text,
    answer.can_revoke && button(trc("button", "Revoke the link"), revoke, { class: "danger" }),
  ]);
}
