// The cards on the felt. It is handed piles, and animates by comparing them with the last ones, so that undo,
// autoplay and other players' moves need no code of their own.

import { tr, trc } from "../i18n/translate.js";
import { fill, make, mayAnimate, setText, symbol } from "../ui/dom.js";
import { Card, FLIGHT_MS, hook } from "./card.js";
import { arrange, overlap, spread } from "./layout.js";
import { describe, pileTerm } from "./names.js";
import { isColumn, UNSEEN } from "./piles.js";

/** @import { Setup } from "#frames" */
/** @import { Box, Layout } from "./layout.js" */
/** @import { Piles } from "./piles.js" */

const LONGEST_PROCESSION_MS = 2200;
const LETTER_WIDTH = 7.5; // in the tray's label

export class Board {
  /** @type {Record<string, Card[]>} */
  cards = {};
  /** What takes the focus, a card or a tap for each pile. @type {Record<string, HTMLElement>} */
  places = {};
  /** @type {Layout | undefined} */
  layout;
  /** @type {Setup | undefined} */
  #about;
  /** @type {Piles} */
  #piles = {};
  #rail = make("div", { class: "rail" });
  #nameplate = make("div", { class: "nameplate", "aria-hidden": "true" });
  #caption = make("div", { class: "caption" });
  #next = make("div", { class: "next", "aria-hidden": "true" });
  #count = make("span", { class: "count" });
  /** @type {HTMLElement[]} */
  #numbers = [];
  /** @type {Map<string, Element[]>} */
  #highlighted = new Map();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    new ResizeObserver(() => this.#about && this.#arrange() && this.show(this.#piles, false)).observe(element);
  }

  /** Clear the table for a game. @param {Setup} about */
  lay(about) {
    this.#about = about;
    this.cards = {};
    this.#piles = {};
    this.layout = undefined;
    this.#numbers = Array.from({ length: about.columns }, (_, at) =>
      make("div", { class: "number", "aria-hidden": "true", "data-text": at + 1 }),
    );
    const piles = Object.keys(arrange(about).places);
    this.places = Object.fromEntries(piles.map((pile) => [pile, this.#place(pile)]));
    this.#nameplate.dataset.text = about.name;
    this.element.style.setProperty("--cell-letters", `${pileTerm("c")("bare").length}`);
    const furniture = [this.#rail, this.#nameplate, this.#caption, this.#next, ...this.#numbers];
    fill(this.element, ...furniture, ...Object.values(this.places));
    this.#arrange();
  }

  /** @param {Piles} piles @returns {{arrived: Card[], busyFor: number}} the cards that changed piles */
  show(piles, animate = true) {
    const { layout } = this;
    if (!layout) return { arrived: [], busyFor: 0 };
    const before = this.#piles;
    const { spots, label } = spread(layout, piles);
    this.#piles = piles;
    this.cards = rearranged(this.cards, piles);
    const flights = [];
    for (const [pile, cards] of Object.entries(this.cards)) {
      for (const [index, card] of cards.entries()) {
        const spot = spots[pile]?.[index];
        if (!spot) continue;
        const travels = card.pile !== pile;
        const shifts = (spot.x !== card.spot.x || spot.y !== card.spot.y) && !card.held;
        // A whole tray sliding along by one would cost more than it shows.
        if (animate && card.pile && (travels || (shifts && (spot.shape !== "chip" || card.spot.shape !== "chip")))) {
          flights.push({ card, from: card.seenAt, depth: card.index, travels, wasHeld: card.held });
        }
        if (travels) card.release();
        card.lay(piles[pile]?.[index] ?? UNSEEN, pile, index, spot);
        if (pile === "stock") card.element.classList.toggle("plays", this.#comesOnTop(index, cards.length));
        else card.element.classList.remove("plays");
      }
      if (!animate || String(piles[pile]) !== String(before[pile])) this.#dress(pile, cards);
    }
    position(this.#next, label);
    const next = trc("the stock's next cards", "Next");
    this.#next.dataset.text = label && label.width > LETTER_WIDTH * next.length ? next : "»";

    const arrived = flights.filter(({ travels }) => travels).map(({ card }) => card);
    const homing = arrived.filter(({ pile }) => pile[0] === "f").sort((one, other) => one.index - other.index);
    const pause = Math.min(70, LONGEST_PROCESSION_MS / homing.length);
    for (const { card, from, depth, travels, wasHeld } of flights) {
      const delay = wasHeld ? 0 : Math.max(0, homing.indexOf(card)) * pause;
      if (card.spot.shape !== "hidden") card.flyFrom(from, delay, depth, travels);
    }
    return { arrived, busyFor: homing.length * pause + FLIGHT_MS };
  }

  /** Start the cards of one move, at a fraction of the cost of `show`, which must follow. Says whether any did. @param {Piles} piles */
  setOff(piles) {
    if (!this.layout || !mayAnimate()) return false;
    const growth = (/** @type {string} */ pile) => (piles[pile]?.length ?? 0) - (this.cards[pile]?.length ?? 0);
    const [source, target] = [-1, 1].map((sign) => Object.keys(piles).find((pile) => Math.sign(growth(pile)) === sign));
    if (!source || !target) return false;
    const spots = spread(this.layout, { [target]: piles[target] ?? [] }).spots[target]?.slice(-growth(target)) ?? [];
    for (const [at, spot] of spots.entries()) this.cards[source]?.at(at - spots.length)?.setOff(target, spot);
    return true;
  }

  /** Throw the columns out, a row at a time. */
  deal() {
    const from = this.layout?.places.stock ?? { x: this.element.clientWidth / 2, y: this.element.clientHeight };
    const dealt = Object.values(this.cards).flatMap((cards) => cards.filter(({ pile }) => isColumn(pile)));
    dealt.sort((one, other) => one.index - other.index);
    if (mayAnimate()) for (const [at, card] of dealt.entries()) card.flyFrom(from, (at * 400) / dealt.length, 0);
  }

  /** @param {number} pass @param {boolean} canRedeal */
  showPass(pass, canRedeal) {
    const passes = this.#about?.passes;
    const values = { number: pass, passes };
    // Translators: a pass through the stock. There is room for about 14 letters.
    const caption = passes ? tr("Pass {number} of {passes}", values) : tr("Pass {number}", values);
    setText(this.#caption, caption);
    this.#caption.style.setProperty("--letters", `${caption.length}`);
    this.places.stock?.classList.toggle("redeals", canRedeal);
  }

  /** Give a class to these elements, and take it from those that had it. @param {string} name @param {(Element | undefined)[]} elements */
  highlight(name, elements) {
    const present = elements.flatMap((element) => element ?? []);
    for (const element of this.#highlighted.get(name) ?? [])
      if (!present.includes(element)) element.classList.remove(name);
    for (const element of present) element.classList.add(name);
    this.#highlighted.set(name, present);
  }

  /** The pile and card under a point, by where the cards are going and not where they are. @param {number} x @param {number} y */
  at(x, y) {
    const slack = 2;
    const under = (/** @type {Box} */ box) => overlap(box, { x: x - slack, y, width: 2 * slack, height: 0.1 }) > 0;
    for (const [pile, place] of Object.entries(this.layout?.places ?? {})) {
      const card = this.cards[pile]?.findLast(({ spot }) => spot.shape !== "hidden" && under(spot));
      if (card || under(place)) return { pile, card };
    }
  }

  /** How much of a dragged card lies over each pile, most first. @param {Box} box @returns {[string, number][]} */
  under(box) {
    return Object.entries(this.layout?.places ?? {})
      .map(([pile, place]) => {
        const end = isColumn(pile) ? (this.cards[pile]?.at(-1)?.spot.y ?? place.y) + place.height : place.y;
        const share = overlap(box, { ...place, height: end - place.y + place.height }) / (box.width * box.height);
        return /** @type {[string, number]} */ ([pile, share]);
      })
      .filter(([, share]) => share > 0)
      .sort((one, other) => other[1] - one[1]);
  }

  /** @param {string} pile */
  #place(pile) {
    const home = pile[0] === "f";
    const isShut = pile === "stock" && Boolean(this.#about?.sight);
    const open = pile === "stock" ? [symbol("redeal", "emblem"), symbol("back", "back"), this.#count] : [];
    const emblems = isShut ? [symbol("lock", "lock")] : open;
    const attributes = {
      class: isShut ? "pile shut" : "pile",
      role: "button",
      tabindex: pile === "1" ? 0 : -1,
      "data-pile": hook(pile),
      "data-suit": (home && this.#suitOf(pile)) || null,
      "data-label": pile[0] === "c" && pileTerm("c")("bare"),
    };
    return make("div", attributes, ...emblems);
  }

  /** @param {string} pile */
  #suitOf(pile) {
    return this.#about?.suits[Number(pile.slice(1)) - 1];
  }

  /** Where several are drawn at once, whether a seen stock card will be the playable one. @param {number} index @param {number} size */
  #comesOnTop(index, size) {
    const draw = this.#about?.draw ?? 1;
    return draw > 1 && (!index || (size - index) % draw === 0);
  }

  /** A pile's element lies under its playable card, and holds its cards in order. @param {string} pile @param {Card[]} cards */
  #dress(pile, cards) {
    const element = this.places[pile];
    const box = (isColumn(pile) && cards.at(-1)?.spot) || this.layout?.places[pile];
    if (!element || !box) return;
    element.style.margin = `${box.y}px 0 0 ${box.x}px`;
    element.classList.toggle("empty", !cards.length);
    element.ariaLabel = describe(pile, this.#piles[pile] ?? [], this.#suitOf(pile), this.#about?.sight);
    if (pile === "stock") this.#count.dataset.text = String(cards.length);
    if (pile[0] === "f")
      for (const [at, card] of cards.entries()) card.element.classList.toggle("buried", at < cards.length - 2);
    const astray = cards.findIndex((card) => card.element.parentElement !== element);
    if (astray >= 0) element.append(...cards.slice(astray).map((card) => card.element));
  }

  #arrange() {
    const { clientWidth, clientHeight, style } = this.element;
    if (!this.#about || !clientWidth) return false;
    const layout = arrange(this.#about, clientWidth, clientHeight);
    const { felt, label, rail, places, width, height } = layout;
    this.layout = layout;
    for (const [name, pixels] of Object.entries({ width, height, label }))
      style.setProperty(`--${name}`, `${pixels}px`);
    this.element.parentElement?.style.setProperty("--felt-left", `${felt.x}px`);
    this.element.parentElement?.style.setProperty("--felt-top", `${felt.y - label}px`);
    this.#rail.classList.toggle("beside", felt.x > 0);
    position(this.#rail, rail);
    position(this.#nameplate, felt);
    position(this.#caption, this.#about.stock && !layout.sight ? layout.caption : undefined);
    for (const [at, number] of this.#numbers.entries()) {
      position(number, { x: places[at + 1]?.x ?? 0, y: felt.y - label, width, height: label });
    }
    return true;
  }
}

/** @param {HTMLElement} element @param {Box | undefined} box */
function position(element, box) {
  element.hidden = !box;
  if (!box) return;
  const [left, top, width, height] = [box.x, box.y, box.width, box.height].map((pixels) => `${pixels}px`);
  Object.assign(element.style, { left, top, width, height });
}

/**
 * Give each card of the new piles an element: its own if it has stayed or moved, else one that has turned over.
 * @param {Record<string, Card[]>} old @param {Piles} piles
 */
function rearranged(old, piles) {
  /** @type {Card[]} */
  const loose = [];
  const kept = Object.entries(piles).map(([pile, codes]) => {
    const cards = old[pile] ?? [];
    const differs = cards.findIndex(
      ({ code }, at) => !codes[at] || (![code, codes[at]].includes(UNSEEN) && code !== codes[at]),
    );
    const staying = differs < 0 ? cards.length : differs;
    loose.push(...cards.slice(staying));
    return { pile, codes, cards: cards.slice(0, staying) };
  });
  /** @param {(card: Card) => boolean} fits */
  const take = (fits) => (loose.some(fits) ? loose.splice(loose.findIndex(fits), 1)[0] : undefined);
  const found = kept.map(({ pile, codes, cards }) => ({
    pile,
    cards: codes.map((code, at) => cards[at] ?? take((card) => card.code === code)),
  }));
  return Object.fromEntries(
    found.map(({ pile, cards }) => [pile, cards.map((card) => card ?? loose.pop() ?? new Card())]),
  );
}
