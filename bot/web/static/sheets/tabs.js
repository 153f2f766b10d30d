// The sheets that stand side by side, under one row of tabs.

import { button, make } from "../dom.js";
import { showDailies } from "./dailies.js";
import { showGames } from "./games.js";
import { showLeaderboard } from "./leaderboards.js";
import { showSettings } from "./settings.js";
import { sheetTitle, showSheet } from "./sheet.js";
import { showStats } from "./stats.js";

/** @param {import("../table.js").Table} table @param {string} title @param {import("../dom.js").Child[]} content */
export function showTab(table, title, content) {
  const sheets = {
    Games: showGames,
    Dailies: showDailies,
    Leaders: showLeaderboard,
    Stats: showStats,
    Settings: showSettings,
  };
  const tabs = Object.entries(sheets).map(([name, show]) =>
    button(name, () => show(table), { name, "aria-current": name === title && "page" }),
  );
  showSheet(title, content, make("nav", { "aria-label": "Sections" }, ...tabs));
}

/**
 * Ask for a tab's content. Another tab's is taken away first, or it could be swapped under a finger.
 * It gives nothing if the player has gone elsewhere meanwhile.
 * @param {import("../table.js").Table} table @param {string} title @param {import("../protocol.js").Request} request
 */
export async function loadTab(table, title, request) {
  if (sheetTitle() !== title) showTab(table, title, []);
  const news = await table.request(request);
  return (sheetTitle() === title && news) || {};
}
