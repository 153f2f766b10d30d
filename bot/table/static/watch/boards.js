// The boards that are watched, side by side, each under its player's name.

import { Board } from "../board/board.js";
import { readPiles } from "../board/piles.js";
import { make, part, setText } from "../ui/dom.js";

/** @import { WatchedBoard } from "#frames" */

const MOST_IN_SIGHT = 6; // of a wide screen; any more are scrolled to

class Panel {
  #name = make("bdi");
  #score = make("b");
  #caption = make("p");
  #board = new Board(make("div", { class: "board" }));
  /** @type {string | undefined} */
  #key;
  element = make(
    "section",
    { class: "panel" },
    make("h2", {}, this.#name, this.#score),
    this.#caption,
    make("div", { class: "felt" }, this.#board.element),
  );

  /** @param {WatchedBoard} watched */
  show({ key, name, score, caption, goal_card, setup, position }) {
    const board = this.#board;
    const isNew = key !== this.#key;
    this.#key = key;
    setText(this.#name, name);
    setText(this.#score, score);
    setText(this.#caption, caption.replace(/[♣♦♥♠]/g, "$&\ufe0e"));
    if (isNew) {
      board.lay(setup);
      // A pile still reads out its cards, but is no button here.
      for (const place of Object.values(board.places)) {
        place.role = "img";
        place.removeAttribute("tabindex");
      }
      for (const [at, ink] of (setup.inks[0] ?? []).entries()) {
        board.element.style.setProperty(`--ink-${"CDHS"[at]}`, ink);
      }
    }
    board.show(readPiles(position.piles), !isNew);
    board.showPass(position.pass_number, false);
    const wanted = Object.values(board.cards)
      .flat()
      .filter(({ code, pile }) => code === goal_card && pile[0] !== "f");
    board.highlight(
      "goal",
      wanted.map(({ element }) => element),
    );
  }
}

/** @type {Panel[]} */
const panels = [];

/** @param {WatchedBoard[]} boards */
export function showBoards(boards) {
  const element = part("boards");
  const inSight = Math.min(boards.length, MOST_IN_SIGHT);
  const across = Math.ceil(Math.sqrt(inSight));
  element.style.setProperty("--across", `${across || 1}`);
  element.style.setProperty("--down", `${Math.ceil(inSight / across) || 1}`);
  for (const panel of panels.splice(boards.length)) panel.element.remove();
  while (panels.length < boards.length) {
    const panel = new Panel();
    panels.push(panel);
    element.append(panel.element);
  }
  for (const [at, board] of boards.entries()) panels[at]?.show(board);
}
