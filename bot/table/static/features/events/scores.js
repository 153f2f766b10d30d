// An arena's standings, which the server sends as they change.

import { tr, trc } from "../../i18n/translate.js";
import { fill, make, named } from "../../ui/dom.js";
import { showSheet } from "../../ui/sheet.js";
import { watchButton } from "../watching.js";

/** @import { Arena, Rank, Scores } from "#frames" */
/** @import { Controls } from "../../types.js" */
/** @import { Child } from "../../ui/dom.js" */

const PODIUM = 3;

/** @type {Scores | undefined} */
let latest;
/** @type {Map<Element, () => void>} */
const following = new Map();

/** @param {Scores} scores */
export function hearScores(scores) {
  latest = scores;
  for (const [element, draw] of following) {
    if (element.isConnected) draw();
    else following.delete(element);
  }
}

/** Fill an element now, and again at each change. @param {HTMLElement} element @param {string} arena @param {(scores?: Scores) => Child[]} content */
export function live(element, arena, content) {
  const draw = () => fill(element, ...content(latest?.arena === arena ? latest : undefined));
  following.set(element, draw);
  draw();
  return element;
}

/** @param {Scores} scores */
export const ownAndLeaders = ({ ranks }) => ranking(ranks.filter(({ you }, at) => you || at < PODIUM));

/** @param {Controls} table @param {Arena} arena */
export function showStandings(table, { id, title }) {
  const lists = live(make("div", { class: "result" }), id, (scores) => [
    scores?.verdict && make("h3", { class: "verdict" }, scores.verdict),
    scores && scores.teams.length > 0 && ranking(scores.teams),
    scores ? ranking(scores.ranks) : make("p", {}, tr("Nobody has scored yet.")),
  ]);
  const heading = make("p", { class: "aside" }, named(title));
  showSheet(trc("heading", "Standings"), [heading, lists, watchButton(table, { topic: "race", which: id })]);
}

/** @param {Rank[]} ranks */
function ranking(ranks) {
  const rows = ranks.map(({ place, name, detail, points, you }) => {
    const cells = [
      make("span", { "data-place": place }, place),
      make("span", {}, named(name), " ", make("small", {}, named(detail))),
      make("b", {}, `${points}`),
    ];
    return make("tr", { class: you && "you" }, ...cells.map((cell) => make("td", {}, cell)));
  });
  return make("table", { class: "ranks points" }, make("tbody", {}, ...rows));
}
