// Mouse, pen and finger.

/** @import { Card } from "./card.js" */

const HOLD_MS = 450;
const HOVER_MS = 400;

/** @param {import("./board.js").Board} board @param {import("./hand.js").Hand} hand */
export function followPointer(board, hand) {
  /**
   * `spent` is a press that can no longer be a tap or a drag.
   * @type {{id: number, x: number, y: number, pile: string, card?: Card, origin: DOMRect,
   *   state: "down" | "holding" | "dragging" | "spent", starts: {x: number, y: number}[]} | undefined}
   */
  let press;
  /** @type {Card | undefined} */
  let hovered;
  let timer = 0;

  const stopLooking = () => {
    clearTimeout(timer);
    hovered = undefined;
    hand.showRelatives();
  };

  /** @param {PointerEvent} event */
  const hit = (event, origin = board.element.getBoundingClientRect()) =>
    board.at(event.clientX - origin.x, event.clientY - origin.y);

  const aim = () => {
    const [lead] = hand.cards;
    return lead?.held && hand.aim(board.under({ ...lead.spot, ...lead.held }));
  };

  /** @param {PointerEvent} event */
  const hover = (event) => {
    const { pile = "", card } = hit(event) ?? {};
    board.element.classList.toggle("over-card", pile === "stock" || Boolean(card && pile[0] !== "f"));
    if (card === hovered) return;
    stopLooking();
    hovered = card;
    timer = setTimeout(() => hand.showRelatives(card), HOVER_MS);
  };

  board.element.addEventListener("pointerdown", (event) => {
    if (event.button || (press && !event.isPrimary)) return;
    const origin = board.element.getBoundingClientRect();
    const found = hit(event, origin);
    if (!document.hasFocus()) window.focus(); // in a frame, keys come only after this
    stopLooking();
    hand.drop();
    press = found && {
      id: event.pointerId,
      x: event.clientX,
      y: event.clientY,
      ...found,
      origin,
      state: "down",
      starts: [],
    };
    if (!press) return;
    if (event.isTrusted) board.element.setPointerCapture(event.pointerId);
    timer = setTimeout(() => {
      if (!press?.card) return;
      press.state = "holding";
      hand.showRelatives(press.card);
    }, HOLD_MS);
  });

  board.element.addEventListener("pointermove", (event) => {
    if (!press) return event.pointerType === "touch" || hover(event);
    if (event.pointerId !== press.id || press.state === "spent") return;
    const [across, down] = [event.clientX - press.x, event.clientY - press.y];
    if (press.state !== "dragging") {
      // A thumb drumming on the stock slides a little, and there is nothing to drag there.
      if (Math.hypot(across, down) < (press.pile === "stock" ? 40 : event.pointerType === "mouse" ? 4 : 9)) return;
      stopLooking();
      press.state = press.card?.pile === press.pile && hand.lift(press.card) ? "dragging" : "spent";
      press.starts = hand.cards.map(({ spot }) => spot);
    }
    for (const [at, card] of hand.cards.entries()) {
      const start = press.starts[at] ?? card.spot;
      card.hold({ x: start.x + across, y: start.y + down });
    }
    board.highlight("aimed", [board.places[aim() ?? ""]]);
  });

  /** @param {PointerEvent} event */
  const end = (event) => {
    if (event.pointerId !== press?.id) return;
    const { state, pile, card } = press;
    const done = event.type === "pointerup";
    press = undefined;
    stopLooking();
    if (state === "dragging") hand.drop(done ? aim() : undefined);
    // The card may have gone, by autoplay or another player's move, since it was pressed.
    else if (done && state === "down" && (!card || card.pile === pile)) tap(pile, card);
  };

  /** The stock's seen cards lie in the tray to be read, not to be tapped. @param {string} pile @param {Card} [card] */
  const tap = (pile, card) => (pile === "stock" && card) || hand.tap(pile, card);

  board.element.addEventListener("pointerup", end);
  board.element.addEventListener("pointercancel", end);
  board.element.addEventListener("pointerleave", () => press || stopLooking());
  // Or else Chrome takes a quick drag for a fling, and swallows the next tap on a button as the way to stop it.
  board.element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  board.element.addEventListener("contextmenu", (event) => event.preventDefault());
}
