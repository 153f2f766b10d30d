// Every game that the player has played, or those of another member that they may know of.

import { mark, trc, woven } from "../../i18n/translate.js";
import { make, named } from "../../ui/dom.js";
import { entry, menu, sheetTitle, showSheet } from "../../ui/sheet.js";
import { showDeal, showVisit } from "./deal.js";
import { fetchFor, pager } from "./parts.js";

/** @import { Controls, Feature, Request } from "../../types.js" */
/** @import { Ways } from "./deal.js" */

/** @typedef {Omit<Request<"history">, "type">} Query */

/** With a `game`, it opens on that game's deal. @type {Feature} */
export const history = {
  sheet: (table, which = {}) =>
    "game" in which ? showDeal(table, String(which.game), waysFrom(table, {})) : showList(table, which),
};

/** @param {Controls} table @param {Query} query @returns {Ways} */
const waysFrom = (table, query) => ({
  toList: (member) => showList(table, member === query.member ? query : { member }),
});

/** @param {Controls} table @param {Query} query */
async function showList(table, query) {
  const title = query.member ? trc("heading", "Their games") : trc("heading", "My games");
  const { member } = query;
  const isFront = member && !(query.page || query.slug || query.mode || query.result);
  const record = isFront && (await table.request({ type: "head-to-head", member }))?.head_to_head;
  const answer = (!isFront || sheetTitle()) && (await fetchFor(table, title, { type: "history", ...query }));
  if (!answer) return;
  const { name, about, count, games, page, pages, slugs, modes, results } = answer.history;
  const ways = waysFrom(table, { ...query, page });
  /** @param {"slug" | "mode" | "result"} part @param {string} label @param {[string, string][]} options */
  const filter = (part, label, options) =>
    menu(label, options, query[part] ?? "", (value) => showList(table, { ...query, [part]: value || null, page: 0 }));
  const open = (/** @type {string} */ game) =>
    name ? showVisit(table, game, null, ways) : showDeal(table, game, ways);
  showSheet(title, [
    name !== null && make("h3", {}, ...woven(mark("{name}'s games"), { name: named(name) })),
    record && make("p", {}, record[0], make("br"), make("small", {}, record[1])),
    make(
      "div",
      { class: "filters" },
      filter("slug", trc("heading", "Game"), slugs),
      filter("mode", trc("heading", "Mode"), modes),
      filter("result", trc("heading", "Result"), results),
    ),
    make("p", { class: "aside", role: "status" }, count),
    make("div", { class: "list" }, ...games.map(({ id, title, detail }) => entry(title, detail, () => open(id)))),
    about && make("p", { class: "aside" }, about),
    pager(page, pages, [trc("button", "Newer"), trc("button", "Older")], (to) =>
      showList(table, { ...query, page: to }),
    ),
  ]);
}
