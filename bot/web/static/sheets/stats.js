// The player's statistics.

import { make } from "../dom.js";
import { chart } from "../review/chart.js";
import { gameList } from "./games.js";
import { grid } from "./sheet.js";
import { loadTab, showTab } from "./tabs.js";

/** @param {import("../table.js").Table} table */
export async function showStats(table) {
  const { stats } = await loadTab(table, "Stats", { type: "stats" });
  if (!stats) return;
  const figures = stats.figures.map(([name, figure]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, figure.toLocaleString())),
  );
  const levels = stats.levels.map(([level, won, games]) => [
    level,
    `${won} of ${games}`,
    `${Math.round((100 * won) / games)}%`,
  ]);
  const games = stats.games.map(([name, won, played, best]) => [name, `${won} of ${played}`, best]);
  const badges = stats.badges.map(([icon, name, deed, earned]) =>
    make(
      "li",
      { class: earned && "earned" },
      make("span", { role: "img", "aria-label": earned ? "Earned" : "Not yet earned" }, earned ? icon : "🔒"),
      make("span", {}, make("b", {}, name), " ", make("small", {}, deed)),
    ),
  );
  showTab(table, "Stats", [
    make("dl", { class: "figures" }, ...figures),
    games.length
      ? grid(["Game", "Won", "Best"], games)
      : make("p", {}, "A game counts here once it is won or given up."),
    levels.length > 0 && grid(["Level", "Won", "Rate"], levels),
    stats.accuracy && make("p", {}, stats.accuracy),
    stats.accuracies.length > 1 && chart(stats.accuracies, `Accuracy, oldest first: ${stats.accuracies.join(", ")}`),
    make("h3", {}, "Badges"),
    make("ul", { class: "badges" }, ...badges),
    stats.recent.length > 0 && make("h3", {}, "Recent games"),
    gameList(table, stats.recent),
  ]);
}
