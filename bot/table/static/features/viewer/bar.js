// The bar that takes the place of the tools while other positions are shown on the board.

import { trc } from "../../i18n/translate.js";
import { button, fill, make, part, symbol } from "../../ui/dom.js";
import { clearNote } from "../../ui/notes.js";
import { closeSheet } from "../../ui/sheet.js";

/** @import { Controls, Loan } from "../../types.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Offer } from "../../ui/notes.js" */

/**
 * @typedef {object} Bar
 * @property {Child[]} words
 * @property {Child[]} buttons
 * @property {string} focused the name of a control
 * @property {Offer} [back] where the player came from
 * @property {() => void} [closed] for when anything else takes the board
 */

const element = part("viewer");
/** @type {{loan: Loan, bar: Bar} | undefined} */
let current;

element.addEventListener("keydown", ({ key }) => key === "Escape" && leave());

/** @param {Controls} table @param {Bar} bar */
export function openBar(table, bar) {
  const { words, buttons, focused, back } = bar;
  const goBack = () => {
    leave();
    back?.[1]();
  };
  const cross = button(symbol("close"), leave, { class: "icon", "aria-label": trc("button", "Back to the game") });
  closeSheet();
  clearNote();
  current?.bar.closed?.();
  current = { loan: table.borrowBoard(close), bar };
  fill(
    element,
    make("div", {}, ...words),
    make("div", { class: "row" }, ...buttons, back && button(back[0], goBack), cross),
  );
  element.hidden = false;
  document.body.classList.add("reviewing");
  const control = element.querySelector(`[name="${focused}"]:enabled`) ?? element.querySelector("button:enabled");
  if (control instanceof HTMLElement) control.focus();
  return current.loan;
}

function leave() {
  current?.loan.giveBack();
}

function close() {
  current?.bar.closed?.();
  current = undefined;
  fill(element);
  element.hidden = true;
  document.body.classList.remove("reviewing");
}
