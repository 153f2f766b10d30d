// Signing in by a link, and opening the table.

import { note, notice } from "./notes.js";
import { forgetSession, sessionToken, useLink } from "./sign-in.js";
import { recall, remember } from "./storage.js";
import { Table } from "./table.js";

const HOW_TO_SIGN_IN = "To play here, type /table in Discord, and open the link that it gives you.";

/** What was wrong with the link, to be said once it is known whether an earlier session still holds. */
let linkProblem = "";

const table = new Table({
  token: () => sessionToken() ?? "",
  welcomed: ({ build, player }) => {
    if (linkProblem) note(`${linkProblem} This browser is still signed in as ${player?.name}.`, [], true);
    linkProblem = "";
    // The bot has been upgraded. One try is enough, in case processes of both versions take turns to answer.
    if (build !== document.documentElement.dataset.build && build !== recall("sessionStorage", "build")) {
      remember("sessionStorage", "build", build);
      location.reload();
    }
  },
  signedOut: (message) => {
    forgetSession();
    notice(linkProblem || message);
  },
});

async function enter() {
  const { fresh, problem = "", passing } = await useLink();
  if (passing) return notice(problem, [["Try again", enter]]);
  linkProblem = problem;
  if (fresh) table.play.open(); // a link is for the current game, whatever this tab had before
  if (sessionToken()) table.connection.open();
  else notice(problem || HOW_TO_SIGN_IN);
}

addEventListener("hashchange", enter);
enter();
