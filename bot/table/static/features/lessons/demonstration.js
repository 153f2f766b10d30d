// A hand that shows a lesson's first move: it taps what goes home or is drawn, and drags what goes elsewhere.

import { hook } from "../../board/card.js";
import { tr } from "../../i18n/translate.js";
import { drawn, make, mayAnimate, part } from "../../ui/dom.js";

/** @import { Lesson } from "#frames" */
/** @typedef {Lesson["shows"]} Shown */

const HAND =
  "M9 3a2 2 0 014 0v7l6 1.2a2.5 2.5 0 012 2.7l-.9 6A3.6 3.6 0 0116.5 23H12a4 4 0 01-3.2-1.6L3.5 14.5a1.8 1.8 0 012.7-2.3L9 15z";
const TIMING = { delay: 900, duration: 2400, iterations: 2 }; // it waits for the deal, and rests after five seconds

/** @type {Shown} */
let shown = null;
/** @type {HTMLElement | undefined} */
let element;
const resizing = new ResizeObserver(() => element?.isConnected && demonstrate(shown));

/** @param {Shown} move */
const isDragged = (move) => Array.isArray(move) && move[2][0] !== "f";

/** In words, for a pointer and for keys. The styles choose between them. @param {Shown} move */
export function tellHow(move) {
  if (!move) return [];
  const [byHand, byKeys] =
    move === "draw"
      ? [tr("Tap the stock."), tr("Press D to draw.")]
      : isDragged(move)
        ? [tr("Drag the card there, or just tap it."), tr("Space picks a card up, and puts it down.")]
        : [tr("Tap a card to play it."), tr("Arrow keys choose a card, and Enter plays it.")];
  return [make("span", { class: "by-hand" }, byHand), " ", make("span", { class: "by-keys" }, byKeys)];
}

/** Laying another game takes it off the board. @param {Shown} move */
export function demonstrate(move) {
  element?.remove();
  shown = move;
  if (!move) return;
  const board = part("board");
  const [source, , target] = move === "draw" ? ["stock", 0, "stock"] : move;
  const [from, to] = [source, isDragged(move) ? target : source].map((pile) => boxOf(board, pile));
  if (!from || !to) return;
  const hand = drawn("svg", { viewBox: "0 0 24 24" }, drawn("path", { d: HAND }));
  const ghost = make("div", { class: "ghost" }, hand);
  const goal = isDragged(move) && make("div", { class: "ghost-goal" });
  element = make("div", { class: "demonstration", "aria-hidden": "true" }, goal, ghost);
  Object.assign(ghost.style, from);
  if (goal) Object.assign(goal.style, to);
  board.append(element);
  resizing.observe(board);
  if (!mayAnimate()) return; // the hand rests on the card, and its place is outlined
  const { left, top } = to;
  if (goal) {
    const there = `calc(${left} - ${from.left}) calc(${top} - ${from.top})`;
    const path = { translate: ["0 0", "0 0", there, there, there], opacity: [0, 1, 1, 1, 0] };
    ghost.animate({ ...path, offset: [0, 0.2, 0.65, 0.85, 1], easing: "ease-in-out" }, TIMING);
  } else
    hand.animate(
      { scale: [1.25, 0.9, 1.25, 1.25], offset: [0, 0.25, 0.5, 1] },
      { ...TIMING, duration: 1200, iterations: 4 },
    );
}

/** A pile's element lies under its playable card. @param {HTMLElement} board @param {string} pile */
function boxOf(board, pile) {
  const box = board.querySelector(`.pile[data-pile="${hook(pile)}"]`)?.getBoundingClientRect();
  const { x, y } = board.getBoundingClientRect();
  return box && { left: `${box.x - x}px`, top: `${box.y - y}px`, width: `${box.width}px`, height: `${box.height}px` };
}
