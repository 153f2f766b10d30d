// The win: the cards leave the foundations, wheel over the felt, and go home again.

import { mayAnimate } from "../ui/dom.js";

/** @import { Board } from "./board.js" */
/** @import { Card } from "./card.js" */

const TURN_MS = 3200;
const STEPS = 16;

/** @param {Board} board @param {number} delay until the last card is home */
export function celebrate(board, delay) {
  if (!board.layout || !mayAnimate()) return;
  const { felt, width, height } = board.layout;
  const cards = Object.values(board.cards).flat();
  const middle = { x: felt.x + (felt.width - width) / 2, y: felt.y + (felt.height - height) / 2 };
  const reach = { x: (felt.width - height) / 2 - 4, y: (felt.height - height) / 2 - 4 };
  cards.sort((one, other) => other.index - one.index);
  for (const [at, card] of cards.entries()) {
    const wheel = Array.from({ length: STEPS + 1 }, (_, step) => {
      const angle = (2 * Math.PI * step) / STEPS;
      const point = { x: middle.x + reach.x * Math.sin(angle), y: middle.y - reach.y * Math.cos(angle) };
      return { transform: `${card.offset(point)} rotate(${angle}rad)` };
    });
    const [start, end] = [0, 1].map((turns) => ({ transform: `${card.offset(card.spot)} rotate(${turns}turn)` }));
    card.perform([start ?? {}, ...wheel, end ?? {}], {
      duration: TURN_MS,
      delay: delay + (at * TURN_MS * 0.85) / cards.length,
    });
  }
}

/** A goal is a smaller win: the foundations' cards and the last to move give a hop. @param {Board} board @param {Card[]} moved @param {number} delay */
export function cheer(board, moved, delay) {
  if (!mayAnimate()) return;
  const homes = Object.entries(board.cards).flatMap(([pile, cards]) => (pile[0] === "f" && cards.at(-1)) || []);
  for (const [at, card] of [...new Set([...moved, ...homes])].entries()) {
    card.perform({ scale: [1, 1.3, 1], rotate: ["0deg", "-8deg", "0deg"] }, { duration: 420, delay: delay + 60 * at });
  }
}
