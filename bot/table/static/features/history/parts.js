// What the sheets of games share.

import { trc } from "../../i18n/translate.js";
import { button, make } from "../../ui/dom.js";
import { sheetTitle, showSheet } from "../../ui/sheet.js";

/** @import { Controls, Request, RequestType } from "../../types.js" */

let asked = 0;

/**
 * It gives nothing if the player has gone elsewhere meanwhile.
 * @template {RequestType} Type @param {Controls} table @param {string} title @param {Request<Type>} request
 */
export async function fetchFor(table, title, request) {
  if (!sheetTitle()) showSheet(title, []);
  const [mine, shown] = [++asked, sheetTitle()];
  const answer = await table.request(request, { saved: true });
  return mine === asked && sheetTitle() === shown ? answer : undefined;
}

/** @param {number} page @param {number} pages @param {[string, string]} labels @param {(page: number) => unknown} turn */
export function pager(page, pages, [before, after], turn) {
  /** @param {string} label @param {string} name @param {number} wanted */
  const to = (label, name, wanted) => {
    const disabled = wanted === page || wanted < 0 || wanted >= pages;
    return button(label, () => turn(wanted), { name, disabled, "aria-label": label !== name && name });
  };
  return (
    pages > 1 &&
    make(
      "div",
      { class: "row" },
      pages > 2 && to("«", trc("button", "First page"), 0),
      to(before, before, page - 1),
      to(after, after, page + 1),
      pages > 2 && to("»", trc("button", "Last page"), pages - 1),
    )
  );
}
