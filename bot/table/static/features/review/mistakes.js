// A mistake on its board, with the move that was played and a better one.

import { tr, trc } from "../../i18n/translate.js";
import { button, drawn, fill, make, part } from "../../ui/dom.js";
import { asText, speak } from "../../ui/notes.js";
import { openBar } from "../viewer/bar.js";
import { watchLine } from "../viewer/line.js";
import { arrow } from "./arrows.js";

/** @import { Mistake } from "#frames" */
/** @import { Controls } from "../../types.js" */
/** @import { Offer } from "../../ui/notes.js" */

const overlay = drawn("svg", { class: "arrows", "aria-hidden": "true" });
part("board").after(overlay);

/** @param {Controls} table @returns {Offer} */
export const toReview = (table) => [trc("button", "Review"), () => table.show("review")];

/** @param {Controls} table @param {Mistake[]} mistakes @param {number} index */
export function showMistake(table, mistakes, index, pressed = "next") {
  const [mistake, game] = [mistakes[index], table.game?.id];
  if (!mistake || !game) return;
  /** @param {string} name @param {string} label @param {number} to */
  const turn = (name, label, to) =>
    button(label, () => showMistake(table, mistakes, to, name), { name, disabled: !mistakes[to] });
  const which = tr("Mistake {number} of {total}", { number: index + 1, total: mistakes.length });
  const heading = `${which} · ${mistake.title}`;
  /** @type {Offer} */
  const back = [trc("button", "Mistake"), () => showMistake(table, mistakes, index, "line")];
  const watch = () => watchLine(table, `better.${game}.${mistake.moves}`, { back });
  const tryIt = () => table.request({ type: "try", game, move: mistake.moves }, { opens: true });
  const drawArrows = () =>
    fill(overlay, arrow(loan.board, mistake.arrows[0], "played"), arrow(loan.board, mistake.arrows[1], "better"));
  const resizes = new ResizeObserver(drawArrows); // made after the board's own, so that it finds the cards laid out
  const loan = openBar(table, {
    words: [
      make("h2", {}, heading),
      make("p", { class: "played" }, asText(mistake.played)),
      make("p", { class: "better", tabindex: 0 }, asText(mistake.better)), // a long one scrolls
      mistake.has_line && button(trc("button", "See the better line"), watch, { name: "line" }),
    ],
    buttons: [
      turn("previous", trc("button", "Previous"), index - 1),
      turn("next", trc("button", "Next"), index + 1),
      button(trc("button", "Try it"), tryIt, { class: "main" }),
    ],
    focused: pressed,
    back: toReview(table),
    closed() {
      resizes.disconnect();
      fill(overlay);
    },
  });
  loan.show(mistake, false);
  drawArrows();
  resizes.observe(part("board"));
  speak(heading);
  speak(mistake.aloud);
}
