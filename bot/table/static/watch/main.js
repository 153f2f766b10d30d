// The page on which a race, an event or a co-op game is watched. It shows what it is sent, and has no controls.

import { browserLanguage, switchTo, tr, trc } from "../i18n/translate.js";
import { countdown } from "../ui/clock.js";
import { fill, make, named, part, setText } from "../ui/dom.js";
import { showBoards } from "./boards.js";
import { follow } from "./feed.js";

/** @import { Show, Standing } from "#frames" */

/** @type {Show | undefined} */
let shown;

/** @param {Show} show */
function draw(show) {
  const { title, particulars, status, until, teams, standings, more } = show;
  notice();
  part("show").hidden = false;
  part("show").classList.toggle("bare", !show.boards.length);
  document.title = `${title} · Thieves`;
  setText(part("title"), title);
  setText(part("particulars"), particulars);
  if (status !== shown?.status || until !== shown.until) {
    fill(part("clock"), make("span", { class: !until && "verdict" }, status), until !== null && countdown(until));
  }
  fill(
    part("ranks"),
    ranks(trc("heading", "Teams"), teams),
    ranks(trc("heading", "Players"), standings),
    more && make("p", { class: "aside" }, more),
    show.note && make("p", { class: "aside" }, show.note),
  );
  showBoards(show.boards);
  shown = show;
}

/** @param {string} heading @param {Standing[]} standings */
function ranks(heading, standings) {
  const rows = standings.map(({ place, name, detail, score, share }) => {
    const row = make(
      "li",
      { class: share !== null && "measured" },
      place && make("span", { class: "place", "data-place": place }, place),
      make("span", { class: "who" }, named(name), " ", make("small", {}, detail)),
      make("b", {}, score),
    );
    row.style.setProperty("--share", `${100 * (share ?? 0)}%`);
    return row;
  });
  return rows.length > 0 && make("section", {}, make("h2", {}, heading), make("ol", {}, ...rows));
}

/** @param {string} [text] */
function notice(text) {
  const element = part("notice");
  element.hidden = !text;
  if (element.textContent !== (text ?? "")) fill(element, text && make("p", {}, text));
}

/** Nothing of it stays in sight. @param {string} message */
function close(message) {
  shown = undefined;
  part("show").hidden = true;
  document.title = "Thieves";
  for (const id of ["title", "particulars", "clock", "ranks"]) fill(part(id));
  showBoards([]);
  notice(message);
}

if (!("outdated" in document.documentElement.dataset)) {
  document.documentElement.lang = "en";
  // A streaming program's browser has no setting for its language.
  const asked = new URLSearchParams(location.search).get("language");
  await switchTo(browserLanguage(asked ? [asked] : undefined));
  addEventListener("hashchange", () => location.reload());
  follow(location.hash.slice(1), {
    draw,
    close,
    dropped: (message) => notice(message ?? tr("There is no connection just now. This page keeps trying.")),
  });
}
