// The heading, the score and the buttons around the board.

import { button, fill, make, part, setText, symbol } from "./dom.js";

/** @import { Act, Help } from "./protocol.js" */

/** @type {[Act | Help, string][]} */
const TOOLS = [
  ["undo", "Undo"],
  ["redo", "Redo"],
  ["hint", "Hint"],
  ["collect", "Collect"],
  ["skip", "Skip"],
  ["draw", "Draw"],
];

export class Status {
  #tools;

  /** @param {(act: Act | Help) => void} press */
  constructor(press) {
    this.#tools = TOOLS.map(([act, name]) => {
      const label = make("span", {}, name);
      return { act, label, element: button([symbol(act), label], () => press(act), { class: act }) };
    });
    fill(part("tools"), ...this.#tools.map(({ element }) => element));
  }

  /** The counts are of stored moves alone. @param {import("./play.js").Play} play @param {boolean} online */
  show({ about, game, waiting, piles }, online) {
    const saving = waiting.length ? `${waiting.length} not saved yet` : "";
    part("top").dataset.line = online ? (saving ? "saving" : "") : "down";
    setText(part("saving"), online ? "" : `Reconnecting… ${saving}`);
    setText(part("title"), about?.title ?? "Thieves");
    setText(part("particulars"), [about?.particulars, about?.par && `par ${about.par}`].filter(Boolean).join(" · "));
    setText(part("moves"), game ? `Move ${game.moves}` : "");
    setText(part("home"), game && about ? `${game.home}/${about.cards}` : "");
    part("open-more").hidden = part("tools").hidden = !game;
    if (!game || !about) return;
    for (const { act, label, element } of this.#tools) {
      // A button that cannot be used still takes a press, to say why.
      const usable = game.allowed.includes(act) || (act === "undo" && waiting.length > 0);
      element.ariaDisabled = String(!usable);
      element.hidden = !about.stock && (act === "draw" || act === "skip");
      if (act === "draw") setText(label, usable && !piles.stock?.length ? "Redeal" : "Draw");
    }
  }
}
