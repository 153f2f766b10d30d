// The result, and what to do next. It lies over the felt, and blocks nothing.

import { button, fill, make, named, part, symbol } from "./dom.js";
import { showReview } from "./review/summary.js";
import { showDailies } from "./sheets/dailies.js";
import { showGames } from "./sheets/games.js";
import { showLeaderboard } from "./sheets/leaderboards.js";

/** @param {import("./table.js").Table} table @param {string} [best] */
export function showEnding(table, best) {
  const { about, game } = table.play;
  const element = part("ending");
  element.hidden = !game?.ending;
  if (!about || !game?.ending) return;
  const { occasion } = game;
  const won = game.home === about.cards;
  const facts = [best, won ? about.par && `Par is ${about.par}.` : `${game.home} of ${about.cards} cards went home.`];
  if (occasion?.kind === "race") facts.push(`You ${occasion.until ? "are" : "came"} ${occasion.standing}.`);
  if (occasion?.kind === "challenge") facts.push(`${occasion.text}.`);
  if (occasion?.kind === "daily" && occasion.result) facts.push(`${occasion.result}.`);
  const credits = (occasion?.kind === "coop" ? occasion.seats : []).flatMap(({ name, credit }) =>
    credit ? make("p", {}, named(name), `: ${credit[0]} ${credit[0] === 1 ? "turn" : "turns"}, ${credit[1]} home`) : [],
  );
  const daily = occasion?.kind === "daily";
  const hide = () => {
    element.hidden = true;
  };
  fill(
    element,
    button(symbol("close"), hide, { class: "icon", "aria-label": "Look at the board" }),
    make("h2", {}, game.ending),
    make("p", {}, facts.filter(Boolean).join(" ")),
    ...credits.slice(0, 5),
    make(
      "div",
      { class: "row" },
      button("New game", () => table.request({ type: "deal", slug: about.slug }), { class: "main" }),
      game.allowed.includes("review") && game.moves > 0 && button("Review", () => showReview(table)),
      game.allowed.includes("retry") && button("Try again", () => table.request({ type: "again", game: game.id })),
      daily && button("Leaderboard", () => showLeaderboard(table, { slug: about.slug })),
      daily ? button("Dailies", () => showDailies(table)) : button("Games", () => showGames(table)),
    ),
  );
}
