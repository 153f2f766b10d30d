// The goal and the moves that are left, above the board, and their marks on the cards.

import { cardName, pileTerm } from "../board/names.js";
import { formatValue, tr, trc, trn } from "../i18n/translate.js";
import { fill, make, part } from "../ui/dom.js";
import { asText, note, speak } from "../ui/notes.js";

/** @import { Task } from "#frames" */
/** @import { Board } from "../board/board.js" */
/** @import { Controls } from "../types.js" */
/** @import { Offer } from "../ui/notes.js" */

/** @param {number} left */
const tellLeft = (left) => trn("{count} move left", "{count} moves left", left);

/** @param {Task | null} [task] @param {number} left counting the moves that wait */
export function showGoal(task, left = 0) {
  const element = part("goal");
  element.hidden = !task;
  if (!task) return fill(element);
  const pips = Array.from({ length: task.budget }, (_, at) => make("i", { class: at >= left && "spent" }));
  const standing = [task.failure ?? (task.stage === "playing" && tellLeft(left)), !task.failure && task.which_try];
  element.dataset.stage = task.stage;
  fill(
    element,
    make("h2", { "aria-label": task.goal_aloud }, asText(task.goal)),
    make(
      "p",
      {},
      !task.failure && make("span", { class: "pips", "aria-hidden": "true" }, ...pips),
      standing.filter(Boolean).join(" · "),
      task.failure && task.which_try && make("b", {}, ` ${formatValue(task.which_try, "capital")}`),
    ),
  );
}

/** @param {Board} board @param {Task | null} [task] */
const goalCards = (board, task) =>
  Object.values(board.cards)
    .flat()
    .filter(
      ({ code, pile, spot }) =>
        code === task?.card && task.stage !== "solved" && pile[0] !== "f" && spot.shape !== "hidden",
    );

/** A hint has been paid for, so its marks stay until a move is made. @param {Board} board @param {Task | null} [task] */
export function markCards(board, task, isSettled = false) {
  const nudge = isSettled ? task?.nudge : null;
  const [pile, size] = nudge?.cards ?? ["", 0];
  const target = pile === "stock" ? pile : nudge?.move?.[2];
  board.highlight(
    "goal",
    goalCards(board, task).map(({ element }) => element),
  );
  board.highlight("nudged", board.cards[pile]?.slice(-size).map(({ element }) => element) ?? []);
  board.highlight("nudged-target", [board.places[target ?? ""]]);
}

/** @param {Board} board @param {Task} task @param {Task | null} [before] */
export function speakOfTask(board, task, before) {
  if (!before) {
    speak(task.goal_aloud);
    const where = goalCards(board, task).map(({ code, pile }) => `${cardName(code)}, ${pileTerm(pile)()}`);
    if (where.length) speak(tr("Marked: {cards}.", { cards: where.join("; ") }));
  }
  if (task.stage === "playing") speak(tellLeft(task.left));
}

/** @param {Controls} table @param {string} failure */
export function offerAnotherTry(table, failure) {
  const { game } = table;
  /** @type {Offer[]} */
  const pass = game?.task?.passes ? [[game.giving_up, () => table.press("resign")]] : [];
  note(failure, [[trc("button", "Try again"), () => table.press("restart")], ...pass]);
  if (document.activeElement !== document.body) part("note").querySelector("button")?.focus();
}
