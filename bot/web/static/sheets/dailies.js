// Today's dailies.

import { make } from "../dom.js";
import { countdown } from "../occasion.js";
import { entry } from "./sheet.js";
import { loadTab, showTab } from "./tabs.js";

/** @param {import("../table.js").Table} table */
export async function showDailies(table) {
  const { dailies } = await loadTab(table, "Dailies", { type: "games" });
  if (!dailies) return;
  const entries = dailies.games.map(({ slug, name, featured, result }) => {
    const detail = [featured && "Featured", result ?? "not played yet"].filter(Boolean).join(" · ");
    return entry(name, detail, () => table.request({ type: "daily", slug }));
  });
  showTab(table, "Dailies", [
    make("h3", {}, dailies.heading),
    make(
      "p",
      { class: "aside" },
      "One winnable deal of each, and one ranked try. They close in ",
      countdown(dailies.until),
      ".",
    ),
    make("div", { class: "list" }, ...entries),
  ]);
}
