// A puzzle, or a day's result, for friends.

import { trc } from "../../i18n/translate.js";
import { showShared } from "../sharing.js";

/** @import { Controls, Request } from "../../types.js" */

/** @param {Controls} table @param {Request<"three-share" | "puzzle-share">} request */
export async function share(table, request) {
  const answer = await table.request(request);
  if (answer && "text" in answer) showShared(trc("button", "Share"), answer.text);
}
