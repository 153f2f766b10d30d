// The line above the board, which a daily, a race or another kind of game fills.

import { language } from "../i18n/translate.js";
import { fill, part } from "../ui/dom.js";

/** @import { Controls, Mode } from "../types.js" */

let shown = "";

/** @param {Controls} table @param {Mode} [mode] */
export function showStrip(table, mode) {
  const { id, context, ending } = table.game ?? {};
  const state = JSON.stringify([language, Boolean(mode), id, context, ending]);
  if (state === shown) return;
  shown = state;
  const element = part("strip");
  element.hidden = !mode?.strip;
  element.className = (mode && context?.kind) ?? "";
  fill(element, ...(mode?.strip && context ? mode.strip(table, context) : []));
}
