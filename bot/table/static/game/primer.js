// What a newcomer is told as a board opens. In a puzzle it has a place of its own, since a note could cover the goal.

import { button, fill, make, part } from "../ui/dom.js";
import { asText, note, speak } from "../ui/notes.js";

/** @import { Game, Offer } from "#frames" */

/** @param {Game} game @param {Offer} offer @param {() => unknown} learn */
export function greet(game, offer, learn) {
  const { text, aloud, label } = offer;
  if (!game.task) return note(offer, label ? [[label, learn]] : [], true);
  const element = part("primer");
  element.dataset.game = game.id;
  element.hidden = false;
  fill(element, make("p", {}, asText(text)), label && button(label, learn, { class: "main" }));
  speak(aloud);
}

/** It stays for the whole puzzle, so that no card moves under a finger. @param {Game} [game] */
export function keepPrimer(game) {
  const element = part("primer");
  if (element.dataset.game !== game?.id || game?.ending) element.hidden = true;
}
