// A text for friends, to copy or to hand to the device's share sheet.

import { tr, trc } from "../i18n/translate.js";
import { button, make, setText } from "../ui/dom.js";
import { showSheet } from "../ui/sheet.js";

/** @import { Child } from "../ui/dom.js" */

/** A browser copies only straight after a press, so a text is shown first. @param {string} title @param {string} text @param {Child[]} below */
export function showShared(title, text, below = []) {
  const shown = make("p", { class: "shared" }, text);
  const status = make("p", { role: "status", class: "aside" });
  const copy = async () => {
    getSelection()?.selectAllChildren(shown);
    // Discord's frame and plain HTTP have no clipboard API, but the older way works there.
    const copied = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .then(
        () => true,
        () => document.execCommand("copy"),
      );
    if (copied) getSelection()?.removeAllRanges();
    setText(status, copied ? tr("Copied.") : tr("This browser would not copy it. It is selected, for you to copy."));
  };
  const send = () => navigator.share({ text }).catch(({ name }) => (name === "AbortError" ? undefined : copy()));
  showSheet(title, [
    shown,
    make(
      "div",
      { class: "row" },
      button(trc("button", "Copy"), copy, { class: "main" }),
      navigator.canShare?.({ text }) && button(trc("button", "Send with an app"), send),
    ),
    status,
    ...below,
  ]);
}
