// The game as the server last showed it, and the moves that are still on their way there.
//
// One request is out at a time, and it names the version that it was made on. Sending it again after a lost answer
// is therefore safe: the server plays it, or recognises it, or says that the game has moved on.

import { Failure, newId } from "./connection.js";
import { tr, trn } from "./i18n.js";
import { readPiles, samePlace, UNSEEN } from "./protocol.js";
import { recall, remember } from "./storage.js";
import { cardName } from "./words.js";

/** @import { About, Act, Drop, Game, Help, News, Piles, PlayRequest } from "./protocol.js" */

/**
 * @typedef {{source: string, index: number, size: number, card: string}} Grip some cards, as the player saw them
 * @typedef {{grip: Grip, target?: string, guess?: Drop, hinted?: boolean}} Carry without a target, it is a tap
 * @typedef {{act: Act | Help, confirmed?: boolean, version?: number}} Press
 * @typedef {(Carry | Press) & {id?: number, request?: PlayRequest}} Wish
 */

const MOST_WAITING = 60;
const RETRY_MS = 1000;

/**
 * @typedef {object} Listener
 * @property {(byHand: boolean) => void} changed
 * @property {(news: News, wish?: Wish) => void} told
 * @property {(failure: Failure) => void} failed
 */

export class Play {
  /** @type {About | undefined} */
  about;
  /** @type {Game | undefined} */
  game;
  /** The piles as they will be if the server agrees. @type {Piles} */
  piles = {};
  /** `pile:index` of each card that a waiting move has touched. @type {Set<string>} */
  unsaved = new Set();
  /** @type {Wish[]} */
  waiting = [];
  /** The game to ask for on connecting. @type {string | undefined} */
  wanted;
  /** @type {Piles} */
  #stored = {};
  #sending = false;
  #connection;
  #listener;

  /** @param {import("./connection.js").Connection} connection @param {Listener} listener */
  constructor(connection, listener) {
    this.#connection = connection;
    this.#listener = listener;
    const kept = recall("sessionStorage", "play");
    this.wanted = kept?.game;
    this.waiting = kept?.waiting ?? [];
  }

  /** Whether the server's list of legal moves is for the cards as they are shown. */
  get settled() {
    return !this.waiting.length;
  }

  /** Turn to a game, or to none. @param {About} [about] @param {Game} [game] */
  open(about, game) {
    if (about?.id !== this.wanted) this.waiting = [];
    if (about?.id !== this.game?.id) this.game = undefined;
    this.about = about;
    this.wanted = about?.id;
    this.update(game);
  }

  /** @param {Game} [game] */
  update(game) {
    this.#take(game);
    this.#advance();
  }

  /** @param {Wish} wish */
  add(wish) {
    if (this.waiting.length >= MOST_WAITING) {
      const refusal = trn(
        "{count} move is waiting to be saved, which is the limit.",
        "{count} moves are waiting to be saved, which is the limit.",
        MOST_WAITING,
      );
      return this.#listener.told({ refusal });
    }
    if ("grip" in wish) wish.guess = this.#guess(wish);
    this.waiting.push(wish);
    this.#advance("grip" in wish);
  }

  /** Wait for the moves on their way, since turning to another game would drop them. */
  async saved() {
    while (!this.settled && this.#connection.online) await new Promise((resolve) => setTimeout(resolve, 30));
  }

  /** The piles on which the server says that these cards can be dropped. @param {Grip} grip */
  targets({ source, size }) {
    const drops = this.settled && !this.game?.barred ? (this.game?.drops ?? []) : [];
    return drops.filter((drop) => drop[0] === source && drop[1] === size).map((drop) => drop[2]);
  }

  /** Ask why some cards cannot be moved. @param {{source: string, size: number}} grip @param {string} [target] */
  explain({ source, size }, target) {
    if (this.game) this.#ask({ type: "why", game: this.game.id, source, size, target });
  }

  /** @param {Game} [game] */
  #take(game) {
    if (!game || game.id !== this.wanted || game.version < (this.game?.version ?? 0)) return;
    this.game = game;
    this.#stored = readPiles(game.piles);
  }

  /** Send the next wish, if it is its turn, and show the result. */
  #advance(byHand = false) {
    const { game } = this;
    for (let [next] = this.waiting; game && next && !next.request; [next] = this.waiting) {
      next.id = newId();
      next.request = "grip" in next ? this.#carry(next, game) : this.#press(next, game);
      if (!next.request) this.waiting.shift();
    }
    remember("sessionStorage", "play", { game: this.wanted, waiting: this.waiting });
    this.#send();
    this.#predict();
    this.#listener.changed(byHand);
  }

  async #send() {
    const [wish] = this.waiting;
    if (this.#sending || !wish?.request || !this.game || !this.#connection.online) return;
    this.#sending = true;
    const news = await this.#connection.ask(wish.request, wish.id).catch((/** @type {Failure} */ failure) => failure);
    if (news instanceof Failure && news.passing) {
      if (this.#connection.online) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } else if (this.waiting[0] === wish) this.#finish(wish, news);
    this.#sending = false;
    this.#advance();
  }

  /** @param {Wish} wish @param {News | Failure} news */
  #finish(wish, news) {
    this.waiting.shift();
    if (news instanceof Failure) {
      this.waiting = [];
      return this.#listener.failed(news);
    }
    const expected = this.#after([wish]).w?.length ?? 0;
    this.#take(news.game);
    // Autoplay may have taken a drawn card, and then those drawn after it lie less deep than they were shown.
    const shift = (this.#stored.w?.length ?? 0) - expected;
    for (const later of this.waiting) {
      if ("grip" in later && later.grip.source === "w" && later.grip.index >= expected) later.grip.index += shift;
    }
    // The later moves were made on a board that has turned out to be wrong.
    if (news.stale || news.question || (!news.played && "grip" in wish)) this.waiting = [];
    this.#listener.told(news, wish);
  }

  /** @param {Press} wish @param {Game} game @returns {PlayRequest | undefined} */
  #press(wish, game) {
    const { act, confirmed, version = game.version } = wish;
    if (act !== "hint" && act !== "solver") return { type: "play", game: game.id, version, wish: act, confirmed };
    this.#ask({ type: "help", game: game.id, version, wish: act, confirmed }, wish); // play goes on meanwhile
  }

  /** @param {Carry} wish @param {Game} game @returns {PlayRequest | undefined} */
  #carry(wish, game) {
    const { source, card } = wish.grip;
    const size = sizeIn(this.#stored, wish.grip);
    if (!size) {
      const isHome = Object.entries(this.#stored).some(([pile, cards]) => pile[0] === "f" && cards.includes(card));
      if (isHome) return; // autoplay got there first
      this.waiting.length = 1;
      this.#listener.told({
        refusal: tr("That played nothing: {card} was no longer there.", { card: cardName(card) }),
      });
      return;
    }
    const wasShown = Boolean(wish.guess);
    wish.guess = wish.hinted ? [source, size, wish.target ?? ""] : this.#lookUp(source, size, wish.target);
    if (!wish.guess) {
      if (wasShown) this.waiting.length = 1; // the later moves were made on a wrong picture
      this.explain({ source, size }, wish.target);
      return;
    }
    const carry = { source, size: wish.guess[1], target: wish.guess[2] };
    return { type: "play", game: game.id, version: game.version, wish: carry, hinted: wish.hinted };
  }

  /** @param {string} source @param {number} size @param {string} [target] */
  #lookUp(source, size, target) {
    const { drops = [], taps = [], covered_taps = [] } = this.game ?? {};
    const lifts = (/** @type {Drop} */ drop) => drop[0] === source && drop[1] === size;
    if (target) return drops.find((drop) => lifts(drop) && samePlace(drop[2], target));
    const usual = size === 1 || this.about?.groups ? taps.find((drop) => drop[0] === source) : undefined;
    return covered_taps.find(lifts) ?? usual;
  }

  /** Where to show cards whose turn has not come. It changes the picture alone. @param {Carry} wish */
  #guess({ grip, target }) {
    const untouched = (/** @type {string} */ pile) => String(this.piles[pile]) === String(this.#stored[pile]);
    const known = untouched(grip.source) ? this.#lookUp(grip.source, grip.size, target) : undefined;
    if (known && untouched(known[2])) return known;
    return target ? /** @type {Drop} */ ([grip.source, grip.size, target]) : undefined;
  }

  #predict() {
    this.unsaved.clear();
    const { version = 0 } = this.game ?? {};
    // A request made on an older version is either in the piles already, or about to be refused.
    const toCome = this.waiting.filter(({ request }) => !request || request.version >= version);
    this.piles = this.game ? this.#after(toCome, this.unsaved) : {};
  }

  /** @param {Wish[]} wishes @param {Set<string>} [touched] */
  #after(wishes, touched = new Set()) {
    const piles = Object.fromEntries(Object.entries(this.#stored).map(([pile, cards]) => [pile, [...cards]]));
    /** @param {string} pile @param {string[]} cards */
    const put = (pile, cards) => {
      for (const card of cards) {
        touched.add(`${pile}:${piles[pile]?.length}`);
        piles[pile]?.push(card);
      }
    };
    for (const wish of wishes) {
      if (!("grip" in wish)) {
        if (wish.act === "draw") put("w", piles.stock?.splice(-(this.about?.draw ?? 1)).reverse() ?? []);
      } else if (sizeIn(piles, wish.grip)) {
        if (wish.guess) put(wish.guess[2], piles[wish.grip.source]?.splice(-wish.guess[1]) ?? []);
        else touched.add(`${wish.grip.source}:${wish.grip.index}`);
      }
    }
    return piles;
  }

  /** @param {import("./protocol.js").Request} request @param {Wish} [wish] */
  #ask(request, wish) {
    this.#connection.ask(request).then(
      (news) => {
        if (news.game) this.update(news.game);
        this.#listener.told(news, wish);
      },
      (failure) => this.#listener.failed(failure),
    );
  }
}

/** How many of the gripped cards are still there, or 0 if their leader is not. @param {Piles} piles @param {Grip} grip */
function sizeIn(piles, { source, index, size, card }) {
  const cards = piles[source]?.slice(index) ?? [];
  return cards.length <= size && (card === UNSEEN || card === cards[0]) ? cards.length : 0;
}
