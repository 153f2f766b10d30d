// The one dialog, which rises over the table, and the controls that its sheets share.

import { translate, trc } from "../i18n/translate.js";
import { closeOnBack } from "./back.js";
import { button, fill, make, part, symbol } from "./dom.js";

/** @import { Question } from "#frames" */
/** @import { Phrase } from "../i18n/translate.js" */
/** @import { Child } from "./dom.js" */

const dialog = /** @type {HTMLDialogElement} */ (part("sheet"));
const warning = make("p", { class: "warning", role: "alert" });
const catchBack = closeOnBack(dialog);

dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

export const sheetIsOpen = () => dialog.open;
export const sheetTitle = () => (dialog.open ? part("sheet-title").textContent : null);
export const closeSheet = () => dialog.close();

/** @param {string} message */
export function warnInSheet(message) {
  warning.textContent = message;
}

/** @param {string} title @param {Child[]} content @param {Element} [tabs] */
export function showSheet(title, content, tabs) {
  const focused = dialog.open && document.activeElement?.getAttribute("name");
  const close = button(symbol("close"), closeSheet, { class: "icon", "aria-label": trc("button", "Close") });
  const heading = make("div", { class: "heading" }, make("h2", { id: "sheet-title" }, title), close);
  const body = make("div", { class: "body", tabindex: 0, role: "group", "aria-label": title }, ...content);
  warning.textContent = "";
  dialog.classList.toggle("tabbed", Boolean(tabs));
  // Buttons that have not changed stay in place, or a tap that has begun on one would be lost.
  const [oldHeading, , oldBody, oldTabs] = dialog.children;
  const sameTabs = tabs ? tabs.isEqualNode(oldTabs ?? null) : !oldTabs;
  if (oldBody && sameTabs && heading.isEqualNode(oldHeading ?? null)) oldBody.replaceWith(body);
  else fill(dialog, heading, warning, body, tabs);
  if (!dialog.open) {
    dialog.showModal();
    catchBack();
  }
  // A control that redraws its sheet keeps the focus.
  const again = focused ? dialog.querySelector(`[name="${CSS.escape(focused)}"]:not(:disabled)`) : null;
  (again instanceof HTMLElement ? again : body).focus({ preventScroll: true });
}

/** @param {Question} question @param {() => void} agree */
export function askFirst({ text, yes }, agree, /** @type {HTMLElement | false | undefined} */ instead) {
  const no = button(trc("button", "Keep playing"), closeSheet, { class: "main" });
  showSheet(trc("heading", "Are you sure?"), [
    make("p", {}, text),
    instead,
    make("div", { class: "row" }, no, closing(yes, agree, "danger")),
  ]);
  no.focus();
}

/** A button that closes the sheet first. @param {string} label @param {() => unknown} press */
export function closing(label, press, className = "") {
  const closeAndPress = () => {
    closeSheet();
    press();
  };
  return button(label, closeAndPress, { class: className || null });
}

/** A wide button with a second line. @param {string} title @param {string} detail @param {() => unknown} press */
export const entry = (title, detail, press) =>
  button([make("b", {}, title), " ", make("small", {}, detail)], press, { class: "entry" });

/**
 * @template {string} Value
 * @param {string} legend @param {[value: Value, label: string][]} options @param {Value} chosen
 * @param {(value: Value) => unknown} choose
 */
export function choice(legend, options, chosen, choose) {
  const labels = options.map(([value, label]) => {
    const input = make("input", { type: "radio", name: legend, value, checked: value === chosen });
    input.addEventListener("change", () => choose(value));
    return make("label", { "data-value": value }, input, label);
  });
  return make("fieldset", {}, make("legend", {}, legend), make("div", { class: "choice" }, ...labels));
}

/** @param {Record<string, Phrase>} labels by value @returns {[string, string][]} */
export const optionsOf = (labels) => Object.entries(labels).map(([value, label]) => [value, translate(label)]);

/** As `choice`, for a long list. @type {(...given: Parameters<typeof choice<string>>) => HTMLElement} */
export const menu = (label, options, chosen, choose) => {
  const items = options.map(([value, text]) => make("option", { value, selected: value === chosen }, text));
  const select = make("select", { name: label, "aria-label": label }, ...items);
  select.addEventListener("change", () => choose(select.value));
  return select;
};

/** @param {string[]} headings @param {Child[][]} rows */
export function grid(headings, rows) {
  return make(
    "table",
    {},
    make("thead", {}, make("tr", {}, ...headings.map((heading) => make("th", { scope: "col" }, heading)))),
    make("tbody", {}, ...rows.map((cells) => make("tr", {}, ...cells.map((cell) => make("td", {}, cell))))),
  );
}
