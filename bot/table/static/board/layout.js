// Where everything lies. A game keeps one card size, chosen so that its longest waste and columns stay readable.

import { isColumn, UNSEEN } from "./piles.js";

/** @import { Setup } from "#frames" */
/** @import { Piles } from "./piles.js" */

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {Box & {shape: "whole" | "half" | "chip" | "hidden", letter: number}} Spot `letter` is a capital's height
 * @typedef {object} Layout
 * @property {number} width of a card
 * @property {number} height
 * @property {Record<string, Box>} places
 * @property {Box} rail under the foundations, cells, stock and waste
 * @property {Box} tray for the covered waste and the stock that has been seen
 * @property {Box} caption for the pass
 * @property {Box} felt for the columns
 * @property {number} label the height of the columns' numbers
 * @property {number | null} sight how many cards of the waste are shown, where the stock is shut
 */

const TALL = 1.34;
const CHIP_TALL = 1.75;
const LETTER = 0.33; // of a card's width
const SMALLEST_STEP = 11.5;
const LABEL_CHIPS = 3;
// An upright phone has height to spare, which goes to taller cards and a larger tray.
const EASES = [1.3, 1.15, 1];

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/** The rail goes above the columns or beside them, whichever gives the larger cards. @param {Setup} about */
export function arrange(about, width = 0, height = 0) {
  for (let card = 150; ; card--) {
    for (const railWidth of [0, 4, 5, 6]) {
      const anyhow = card <= 20 && railWidth === (width > height ? 6 : 0);
      for (const ease of railWidth ? [1] : EASES) {
        const layout = attempt(about, width, height, card, railWidth, ease, anyhow);
        if (layout) return layout;
      }
    }
  }
}

/**
 * @param {Setup} about @param {number} across @param {number} down @param {number} width
 * @param {number} beside how many cards wide a rail at the side is, or 0 for one above
 * @param {number} ease
 * @param {boolean} anyhow
 * @returns {Layout | undefined}
 */
function attempt(about, across, down, width, beside, ease, anyhow) {
  const height = Math.round(width * (TALL + (ease - 1) * 0.45));
  const gap = Math.max(2, Math.round(width * 0.06));
  const edge = 2 * gap;
  const railSlots = beside || Math.max(about.columns, about.suits.length, about.cells);
  const slots = beside ? beside + about.columns : railSlots;
  const spare = across - (beside ? 2 * edge : 0) - gap;
  const pitch = Math.min(spare / slots, width * 1.2);
  if (pitch < width + gap && !anyhow) return;
  const left = (spare - slots * pitch + gap) / 2 + (pitch - width) / 2;
  const right = left + (railSlots - 1) * pitch + width;

  /** @type {Record<string, Box>} */
  const places = {};
  let top = edge;
  /** @param {string[]} piles an empty name leaves a space */
  const rows = (piles, perRow = railSlots) => {
    for (const [at, pile] of piles.entries()) {
      const y = top + Math.floor(at / perRow) * (height + edge);
      if (pile) places[pile] = { x: Math.round(left + (at % perRow) * pitch), y, width, height };
    }
    top += Math.ceil(piles.length / perRow) * (height + edge);
  };
  const cells = numbered("c", about.cells);
  const homes = numbered("f", about.suits.length);
  const free = railSlots - cells.length - homes.length;
  if (free >= 0 && cells.length) rows([...cells, ...Array(free).fill(""), ...homes]);
  else for (const piles of [homes, cells]) rows(piles, beside && piles.length <= 8 ? 4 : railSlots);

  let tray = { x: 0, y: 0, width: 0, height: 0 };
  let caption = tray;
  if (about.stock) {
    const y = top;
    rows(["stock", "w"]);
    const x = beside ? left : left + 2 * pitch;
    const chip = Math.min(width * 0.42, clamp(width * 0.36, beside ? 13 : 14, 24)) * ease;
    const chips = about.stock + (about.passes === 1 ? 0 : LABEL_CHIPS);
    const needed = Math.ceil(chips / Math.floor((right - x) / chip)) * chip * CHIP_TALL;
    const line = about.sight ? 0 : clamp(width * 0.3, 16, 24);
    tray = beside
      ? { x, y: top, width: right - x, height: down - top - edge }
      : { x, y, width: right - x, height: Math.max(needed, height + line) };
    caption = beside
      ? { x: left + 2 * pitch, y, width: right - left - 2 * pitch, height }
      : { x: left, y: y + height, width: pitch + width, height: line };
    if (tray.height < needed && !anyhow) return;
    top = tray.y + tray.height + edge;
  }

  const rail = beside
    ? { x: 0, y: 0, width: right + edge, height: down }
    : { x: 0, y: 0, width: across, height: Math.round(top) };
  const label = Math.round(clamp(width * 0.3, 15, 26));
  const y = (beside ? 0 : rail.height) + label + gap;
  const felt = { x: beside ? rail.width : 0, y, width: across - (beside ? rail.width : 0), height: down - y - gap };
  // Cards that are small already do not shrink for a rare tall column, which shows two to a row instead.
  const mayPair = width <= 42 && ease === 1 && (beside || across < down);
  const step = mayPair ? SMALLEST_STEP * 0.7 : Math.max(SMALLEST_STEP + 1, width * 0.24) * ease;
  const isCramped = top > down + 1 || felt.height < height + (about.tallest - 1) * step;
  if ((isCramped || (ease > 1 && rail.height > down * 0.38)) && !anyhow) return;
  const spread = Math.min(1.25, beside ? 1 : slots / about.columns) * pitch;
  const middle = beside ? left + (beside + (about.columns - 1) / 2) * pitch + 2 * edge : (across - width) / 2;
  for (const [at, pile] of numbered("", about.columns).entries()) {
    places[pile] = { x: Math.round(middle + (at - (about.columns - 1) / 2) * spread), y, width, height };
  }
  return { width, height, places, rail, tray, caption, felt, label, sight: about.sight };
}

/** @param {string} letter @param {number} count */
const numbered = (letter, count) => Array.from({ length: count }, (_, at) => `${letter}${at + 1}`);

/** A spot for every card, and one for the word that starts the seen stock. @param {Layout} layout @param {Piles} piles */
export function spread(layout, piles) {
  const letter = layout.width * LETTER;
  const covered = Math.max(0, Math.min(piles.w?.length ?? 0, layout.sight ?? Infinity) - 1);
  const coming = layout.sight || piles.stock?.[0] === UNSEEN ? 0 : (piles.stock?.length ?? 0);
  const chip = chips(layout, covered + (coming && coming + LABEL_CHIPS));
  // The word must not be split over two rows, so it takes the rest of a row if it has to.
  const labelAt = Math.min(LABEL_CHIPS, chip.perRow - (covered % chip.perRow));
  /** @type {Record<string, Spot[]>} */
  const spots = {};
  for (const [pile, cards] of Object.entries(piles)) {
    const place = layout.places[pile];
    if (!place) continue;
    spots[pile] = isColumn(pile)
      ? fan(layout, place, cards)
      : cards.map((_, at) => {
          const fromTop = cards.length - 1 - at;
          if (pile === "w" && fromTop > covered) return { ...chip.at(covered), shape: "hidden" };
          if (pile === "w" && fromTop) return chip.at(fromTop - 1);
          if (pile === "stock" && coming) return chip.at(covered + labelAt + fromTop);
          return { ...place, shape: pile === "stock" ? "hidden" : "whole", letter };
        });
  }
  const first = chip.at(covered);
  return { spots, label: coming ? { ...first, width: first.width * labelAt } : undefined };
}

/** The largest chips of which so many fit in the tray. @param {Layout} layout @param {number} count */
function chips({ tray, width: card, sight }, count) {
  let width = Math.round(sight ? card * 0.76 : Math.min(card * 0.62, 40));
  const perRow = () => Math.max(1, Math.floor(tray.width / width));
  while (width > 8 && Math.ceil(count / perRow()) * width * CHIP_TALL > tray.height + 0.5) width -= 0.5;
  const height = width * CHIP_TALL;
  return {
    perRow: perRow(),
    /** @param {number} index @returns {Spot} */
    at: (index) => ({
      x: tray.x + (index % perRow()) * width,
      y: tray.y + Math.floor(index / perRow()) * height,
      width: width - 1,
      height: height - 2,
      shape: "chip",
      letter: width * 0.62,
    }),
  };
}

/** A column closes up as it grows, and at last shows two cards a row. @param {Layout} layout @param {Box} place @param {string[]} cards */
function fan({ width, height, felt }, place, cards) {
  const down = Math.min(cards.length - 1, cards.lastIndexOf(UNSEEN) + 1);
  const covered = cards.length - 1 - down;
  const widest = clamp((felt.height - height) / 11, width * 0.47, height - width * 0.87); // no picture peeps out
  const back = clamp((felt.height - height - covered * widest) / (down || 1), width * 0.07, width * 0.17);
  const room = felt.height - height - down * back;
  const pairs = clamp(Math.ceil(covered - room / SMALLEST_STEP), 0, Math.floor(covered / 2));
  const step = Math.min(widest, room / (covered - pairs || 1));
  return cards.map((_, at) => {
    const up = at - down;
    const paired = up >= 0 && up < 2 * pairs;
    const row = paired ? Math.floor(up / 2) : up - pairs;
    return /** @type {Spot} */ ({
      x: place.x + (paired && up % 2 ? width / 2 : 0),
      y: Math.round(place.y + (up < 0 ? at * back : down * back + row * step)),
      width: paired ? width / 2 : width,
      height,
      shape: paired ? "half" : "whole",
      letter: Math.min(width * (paired ? 0.23 : LETTER), up < covered ? step * 0.7 : width),
    });
  });
}

/** @param {Box} one @param {Box} other */
export function overlap(one, other) {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}
