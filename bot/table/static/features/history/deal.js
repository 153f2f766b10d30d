// The page of a deal: one game of the player's, their other tries, and what other members made of it.

import { tr, trc } from "../../i18n/translate.js";
import { button, make, named } from "../../ui/dom.js";
import { entry, showSheet } from "../../ui/sheet.js";
import { watchLine } from "../viewer/line.js";
import { fetchFor, pager } from "./parts.js";

/** @import { Obstacle } from "#frames" */
/** @import { Controls } from "../../types.js" */
/** @import { Offer } from "../../ui/notes.js" */

/** @typedef {{toList(member?: string): unknown}} Ways */

/** @param {Controls} table @param {string} game */
const openBoard = (table, game) => table.request({ type: "open", game }, { opens: true });

/** @param {Controls} table @param {string} game @param {Ways} ways */
export async function showDeal(table, game, ways, page = 0) {
  const title = trc("heading", "This deal");
  const deal = (await fetchFor(table, title, { type: "deal-page", game, page }))?.deal;
  if (!deal) return;
  const { finished, tries, results, obstacle } = deal;
  const review = async () => (await openBoard(table, game)) && table.show("review");
  const saved = make("div", { class: "record" });
  const placed = results.map(({ id, place, name, you, detail }) => {
    const label = [make("b", {}, `${place ?? "–"}. `, named(name)), " ", make("small", {}, detail)];
    return you || obstacle
      ? make("div", { class: "placed", "data-you": you }, ...label)
      : button(label, () => showVisit(table, id, game, ways), { class: "entry" });
  });
  showSheet(title, [
    make("h3", {}, deal.game.title),
    make("p", {}, deal.game.detail),
    deal.is_secret && make("p", { class: "aside" }, tr("Its review and its record open when it closes.")),
    make(
      "div",
      { class: "row" },
      deal.can_review &&
        button(finished ? trc("button", "Review") : trc("button", "Review (counts as help)"), review, {
          class: finished && "main",
        }),
      deal.can_save && button(trc("button", "Save record"), () => save(table, game, saved)),
      button(trc("button", "Board"), () => openBoard(table, game), { class: !finished && "main" }),
    ),
    saved,
    tries.length > 0 && make("h3", {}, tr("Your other tries")),
    make(
      "div",
      { class: "list" },
      ...tries.map(({ id, title, detail }) => entry(title, detail, () => showDeal(table, id, ways))),
    ),
    placed.length > 0 && make("h3", {}, tr("In this server")),
    make("div", { class: "list" }, ...placed),
    pager(deal.page, deal.pages, [trc("button", "Previous"), trc("button", "Next")], (to) =>
      showDeal(table, game, ways, to),
    ),
    obstacle && make("p", { class: "aside" }, obstacle.text),
    make(
      "div",
      { class: "row" },
      wayPast(table, obstacle, game, () => showDeal(table, game, ways)),
      button(trc("button", "My games"), () => ways.toList()),
    ),
  ]);
}

/** @param {Controls} table @param {string} game @param {string | null} own the game to compare it with @param {Ways} ways */
export async function showVisit(table, game, own, ways) {
  const title = trc("heading", "Their game");
  const visit = (await fetchFor(table, title, { type: "visit", game, own: own ?? "0" }))?.visit;
  if (!visit) return;
  const { obstacle, parted_at: partedAt } = visit;
  const mine = own ?? visit.mine;
  const again = () => showVisit(table, game, own, ways);
  /** @type {Offer} */
  const back = [trc("button", "Their game"), again];
  const waiting = make("p", { role: "status" });
  /** @param {boolean} toParting */
  const watch = async (toParting) => {
    waiting.textContent = tr("Thinking…");
    // The viewer borrows a board, and a page with no game open has none.
    if (table.game || (mine && (await openBoard(table, mine)))) {
      const name = `member.${game}.${own ?? 0}.${Number(toParting)}`;
      await watchLine(table, name, { at: toParting ? (partedAt ?? 0) : 0, back });
    }
    waiting.textContent = "";
  };
  showSheet(title, [
    make("h3", {}, named(visit.name), " · ", visit.game.title),
    make("p", {}, visit.game.detail),
    ...visit.lines.map((line) => make("p", {}, line)),
    obstacle && make("p", { class: "aside" }, obstacle.text),
    make(
      "div",
      { class: "row" },
      partedAt !== null && button(trc("button", "Where we parted"), () => watch(true), { class: "main" }),
      !obstacle && button(trc("button", "Step through"), () => watch(false)),
      wayPast(table, obstacle, null, again),
    ),
    make(
      "div",
      { class: "row" },
      mine && button(trc("button", "This deal"), () => showDeal(table, mine, ways)),
      button(trc("button", "Their games"), () => ways.toList(visit.member)),
    ),
    waiting,
  ]);
}

/** @param {Controls} table @param {Obstacle | null} obstacle @param {string | null} shown @param {() => unknown} redraw */
function wayPast(table, obstacle, shown, redraw) {
  const game = obstacle?.open_game;
  if (!game) return;
  if (!obstacle.is_left_over)
    return game !== shown && button(trc("button", "Go to that game"), () => openBoard(table, game));
  const giveUp = async () => (await table.request({ type: "give-up", game }, { opens: true })) && redraw();
  return button(trc("button", "Give it up"), giveUp, { class: "danger" });
}

/** Discord lets an Activity download nothing, so there the record is shown, to be copied. @param {Controls} table @param {string} game @param {Element} place */
async function save(table, game, place) {
  const answer = await table.request({ type: "record", game });
  if (!answer) return;
  const told = make("p", { class: "aside", role: "status" }, tr("thieves replay reads this record."));
  if (table.toBrowser) {
    const text = make("textarea", { readonly: true, rows: 3, "aria-label": answer.file }, answer.record);
    place.replaceChildren(text, told);
    return text.select();
  }
  const href = URL.createObjectURL(new Blob([answer.record], { type: "application/jsonl" }));
  make("a", { href, download: answer.file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  place.replaceChildren(told);
}
