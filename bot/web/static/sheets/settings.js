// The player's settings, which the chat shares, and this device's look and sound.

import { button, make, named } from "../dom.js";
import { prefer, preferences } from "../preferences.js";
import { sound } from "../sounds.js";
import { choice } from "./sheet.js";
import { showTab } from "./tabs.js";

/** @type {[import("../protocol.js").Setting, string, string][]} */
const SETTINGS = [
  ["autoplay", "Safe autoplay", "Sends home the cards that can never be needed."],
  ["run_shortcut", "Run shortcut", "Where one card moves at a time, carries a run through free cells and columns."],
  ["four_colour", "Four-colour deck", "A colour for each suit."],
  ["global_name", "Show my name everywhere", "On the global leaderboards."],
];
/** @type {[string, string][]} */
const FELTS = [
  ["green", "Green"],
  ["blue", "Blue"],
  ["plum", "Plum"],
  ["slate", "Slate"],
];
/** @type {[string, string][]} */
const BACKS = [
  ["wine", "Wine"],
  ["navy", "Navy"],
  ["forest", "Forest"],
  ["black", "Black"],
];

/** @param {string} title @param {string} detail @param {boolean} checked @param {(on: boolean) => Promise<unknown>} change says whether it worked */
function toggle(title, detail, checked, change) {
  const input = make("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", async () => {
    const on = input.checked;
    if (!(await change(on))) input.checked = !on;
  });
  return make(
    "label",
    { class: "toggle" },
    make("span", {}, make("b", {}, title), " ", make("small", {}, detail)),
    input,
  );
}

/** @param {import("../table.js").Table} table */
export function showSettings(table) {
  const { player } = table;
  if (!player) return;
  showTab(table, "Settings", [
    ...SETTINGS.map(([setting, title, detail]) =>
      toggle(title, detail, player[setting], (on) => table.request({ type: "set", setting, on })),
    ),
    toggle("Sounds", "Quiet ones.", preferences.sound, async (on) => {
      prefer({ sound: on });
      sound("home");
      return true;
    }),
    choice("Felt", FELTS, preferences.felt, (felt) => prefer({ felt })),
    choice("Card backs", BACKS, preferences.back, (back) => prefer({ back })),
    make(
      "div",
      { class: "toggle" },
      make(
        "span",
        {},
        "Signed in as ",
        named(player.name),
        ". ",
        make("small", {}, "/privacy in Discord has your data."),
      ),
      table.entrance.toBrowser
        ? button("Open in a browser", table.entrance.toBrowser)
        : button("Sign out", () => table.request({ type: "sign-out" })),
    ),
  ]);
}
