// Puzzles: choosing one, and what follows it. The board itself knows how a game with a goal is played.

import { tr, trc } from "../../i18n/translate.js";
import { button, make } from "../../ui/dom.js";
import { asText } from "../../ui/notes.js";
import { menu, sheetTitle, showSheet } from "../../ui/sheet.js";
import { watchLine } from "../viewer/line.js";
import { share } from "./share.js";
import { afterThree, openThree, resultGrid, threeCard } from "./three.js";

/** @import { Puzzle, Run } from "#frames" */
/** @import { Controls, Feature } from "../../types.js" */
/** @import { Offer } from "../../ui/notes.js" */

/** @param {Controls} table @returns {Offer} */
const morePuzzles = (table) => [trc("button", "More puzzles"), () => table.show("puzzles")];
/** @param {Controls} table @returns {Offer} */
const todaysDeal = (table) => [
  trc("button", "Play today's deal"),
  () => table.request({ type: "daily" }, { opens: true }),
];
/** @param {Controls} table @param {string | null} puzzle */
const shareButton = (table, puzzle) =>
  puzzle && button(trc("button", "Share"), () => share(table, { type: "puzzle-share", puzzle }));

/** @type {Feature<never, Puzzle>} */
export const puzzles = {
  sheet: choose,
  mode: {
    strip: (_, { which }) => [make("p", {}, which)],
    ending,
    newGame(table, { afterwards, is_daily }) {
      if (!afterwards) return morePuzzles(table);
      if (afterwards.three?.next === null) return todaysDeal(table);
      const onward = () => table.request({ type: "puzzle-next" }, { opens: true });
      return [trc("button", "Next puzzle"), is_daily ? () => openThree(table) : onward];
    },
    countsTry: (table, { rated }) => rated && table.game?.task?.try_number === 1,
    more: (table, { id }) => shareButton(table, id),
  },
};

/** @param {Controls} table @param {Puzzle} puzzle */
function ending(table, { id, afterwards }) {
  if (!afterwards) return { buttons: [] };
  const { idea, aloud, ratings, solution, can_play_on, three } = afterwards;
  const playOn = () => table.request({ type: "play-on", game: table.game?.id ?? "" }, { opens: true });
  return {
    lines: [
      make("p", { "aria-hidden": "true" }, asText(idea)),
      make("p", { class: "unseen" }, aloud),
      make("p", { class: "aside ratings" }, ...ratings.split(/(?<= · )/).map((each) => make("span", {}, each))),
      three && make("p", { class: "standing" }, resultGrid(three), three.result && make("b", {}, three.result)),
    ],
    buttons: [
      ...(three?.next === null ? afterThree(table, three) : []),
      button(trc("button", "Solution"), () => watchLine(table, solution, { inPlace: true })),
      can_play_on && button(trc("button", "Play on"), playOn),
      shareButton(table, id),
      (!three || three.next === null) && button(...morePuzzles(table)),
    ],
  };
}

/** @param {Controls} table */
async function choose(table) {
  const title = trc("game to choose", "Puzzles");
  showSheet(title, []);
  const answer = await table.request({ type: "puzzles" });
  if (!answer || sheetTitle() !== title) return;
  const { three, run } = answer;
  showSheet(title, [
    threeCard(table, three),
    three.next === null && button(...todaysDeal(table)),
    ...endless(table, run, three.next === null),
    byId(table),
  ]);
}

/** @param {Controls} table @param {Run} run @param {boolean} isMain */
function endless(table, run, isMain) {
  let { slug, theme } = run;
  const play = () => table.request({ type: "puzzle-next", slug, theme }, { opens: true });
  return [
    make("h3", {}, trc("heading", "As many as you like")),
    make("p", { class: "aside" }, run.text),
    make(
      "div",
      { class: "row" },
      menu(trc("heading", "Game"), run.games, slug, (chosen) => {
        slug = chosen;
      }),
      menu(trc("heading", "Theme"), run.themes, theme, (chosen) => {
        theme = chosen;
      }),
    ),
    button(trc("button", "Play a puzzle"), play, { class: isMain && "main" }),
  ];
}

/** @param {Controls} table */
function byId(table) {
  const id = make("input", {
    type: "text",
    required: true,
    maxlength: 200,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const open = () => id.reportValidity() && table.request({ type: "puzzle", puzzle: id.value }, { opens: true });
  id.addEventListener("keyup", ({ key }) => key === "Enter" && open());
  return make(
    "details",
    {},
    make("summary", {}, tr("A puzzle by its id")),
    make("div", { class: "row" }, make("label", { class: "field" }, tr("Id"), id), button(trc("button", "Open"), open)),
  );
}
