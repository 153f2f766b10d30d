// The leaderboards.

import { button, make, named } from "../dom.js";
import { showTab } from "./tabs.js";

/** @import { WhichLeaderboard } from "../protocol.js" */

/** @param {import("../table.js").Table} table @param {WhichLeaderboard} which */
export async function showLeaderboard(table, which = {}) {
  const { leaderboard: shown } = (await table.request({ type: "leaderboard", ...which })) ?? {};
  if (!shown) return;
  /** @param {WhichLeaderboard} change */
  const turn = (change) =>
    showLeaderboard(table, { table: shown.table, slug: shown.slug, everywhere: shown.everywhere, ...change });
  /** @param {string} label @param {[string, string][]} options @param {string} chosen @param {(value: string) => WhichLeaderboard} change */
  const menu = (label, options, chosen, change) => {
    const items = options.map(([value, text]) => make("option", { value, selected: value === chosen }, text));
    const select = make("select", { name: label, "aria-label": label }, ...items);
    select.addEventListener("change", () => turn(change(select.value)));
    return select;
  };
  /** @param {string} name @param {number} page */
  const pager = (name, page) => button(name, () => turn({ page }), { name, disabled: page < 0 || page >= shown.pages });
  /** @type {[string, string][]} */
  const scopes = [
    ["server", "This server"],
    ["global", "Global"],
  ];
  const rows = shown.rows.map(({ place, name, you, score }) => {
    const cells = [`${place}`, named(name ?? (you ? "You" : "Anonymous")), score];
    return make("tr", { class: you && "you" }, ...cells.map((cell) => make("td", {}, cell)));
  });
  showTab(table, "Leaders", [
    make(
      "div",
      { class: "row" },
      menu("Leaderboard", shown.tables, shown.table, (name) => ({ table: name })),
      shown.games.length > 0 && menu("Game", shown.games, shown.slug, (slug) => ({ slug })),
      shown.can_switch &&
        menu("Among", scopes, shown.everywhere ? "global" : "server", (scope) => ({ everywhere: scope === "global" })),
    ),
    make("h3", {}, shown.heading),
    rows.length
      ? make("table", { class: "ranks" }, make("tbody", {}, ...rows))
      : make("p", {}, "Nobody is on this leaderboard yet."),
    shown.pages > 1 && make("div", { class: "row" }, pager("Previous", shown.page - 1), pager("Next", shown.page + 1)),
  ]);
}
