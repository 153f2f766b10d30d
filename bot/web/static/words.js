// Cards and piles in words, for a screen reader.

import { isColumn, UNSEEN } from "./protocol.js";

/** @type {Record<string, string>} */
const RANKS = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
/** @type {Record<string, string>} */
const SIGNS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

/** @param {string} card */
export function cardName(card) {
  const [rank = "", suit = ""] = card;
  return card === UNSEEN ? "a face-down card" : `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;
}

/** @param {string} pile */
export function pileName(pile) {
  if (isColumn(pile)) return `column ${pile}`;
  if (pile[0] === "c") return `cell ${pile.slice(1)}`;
  return pile[0] === "f" ? "home" : pile === "w" ? "the waste" : "the stock";
}

/** The server's `7♥ → 8♥` as `7 of hearts to 8 of hearts`. @param {string} text */
export function spoken(text) {
  return text
    .replace(/(10|[2-9AJQK])([♣♦♥♠])/g, (_, rank, sign) => cardName((rank === "10" ? "T" : rank) + SIGNS[sign]))
    .replaceAll(" → ", " to ");
}

/** Everything that can be seen of a pile, its playable card first. @param {string} pile @param {string[]} cards */
export function describe(pile, cards, suit = "") {
  const seen = cards.filter((card) => card !== UNSEEN).reverse();
  const listed = seen.map(cardName).join(", ");
  if (pile === "stock") return `Stock, ${cards.length} left${listed && `. Next: ${listed}`}`;
  if (pile[0] === "f") return `Foundation of ${SUITS[suit]}: ${seen[0] ? `up to the ${cardName(seen[0])}` : "empty"}`;
  const name = pile === "w" ? "Waste" : isColumn(pile) ? `Column ${pile}` : `Cell ${pile.slice(1)}`;
  const down = cards.length - seen.length;
  return `${name}: ${[listed, down && `${down} face down`].filter(Boolean).join(", then ") || "empty"}`;
}

/** @param {import("./protocol.js").Piles} piles @param {import("./protocol.js").Drop} drop */
export function moveName(piles, [source, size, target]) {
  const lead = cardName(piles[source]?.at(-size) ?? UNSEEN);
  const under = isColumn(target) ? piles[target]?.at(-1) : undefined;
  const cards = size > 1 ? `${lead} and ${size - 1} more` : lead;
  return `${cards}, from ${pileName(source)} to ${under ? `${cardName(under)} in ` : ""}${pileName(target)}`;
}
