// A hint on the board, with its note.

import { trc } from "../i18n/translate.js";
import { clearNote, note } from "../ui/notes.js";

/** @import { Nudge, Told } from "#frames" */
/** @import { Board } from "../board/board.js" */
/** @import { Hand } from "../board/hand.js" */
/** @import { Offer } from "../ui/notes.js" */

export class Hints {
  /** @type {Told["hint"]} */
  shown;
  #board;
  #hand;

  /** @param {Board} board @param {Hand} hand */
  constructor(board, hand) {
    this.#board = board;
    this.#hand = hand;
  }

  /** @param {Told} told @param {Offer[]} others */
  show({ hint, note: text = "", aloud }, others) {
    this.#light(hint);
    if (hint && hint !== "draw") this.#hand.allow(hint);
    note({ text, aloud }, [[trc("button", "Do it"), () => this.play()], ...others]);
  }

  /** In a game with a goal, a hint belongs to the board. @param {Nudge} nudge @param {string} [preface] */
  showNudge({ move, text, aloud }, preface = "") {
    const words = { text: `${preface} ${text}`.trim(), aloud: `${preface} ${aloud}`.trim() };
    if (move) this.show({ hint: move, note: words.text, aloud: words.aloud }, []);
    else note(words, [], true);
  }

  play() {
    if (this.shown === "draw") this.#hand.tap("stock");
    else if (this.shown) this.#hand.playListed(this.shown, true);
  }

  /** Any other note goes too. */
  clear() {
    clearNote();
    this.#light();
  }

  /** @param {Told["hint"]} [hint] */
  #light(hint) {
    const board = this.#board;
    const [source, size, target] = hint === "draw" ? ["", 0, "stock"] : (hint ?? ["", 0, ""]);
    this.shown = hint;
    board.highlight("hinted", board.cards[source]?.slice(-size).map(({ element }) => element) ?? []);
    board.highlight("hinted-target", [board.places[target]]);
  }
}
