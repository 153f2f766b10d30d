// One page, with two ways in: from inside Discord, or by a link.

import { enterByLink } from "./by-link.js";
import { browserLanguage, inEachLanguage, switchTo, tr, trc } from "./i18n.js";
import { labelPage } from "./labels.js";
import { notice } from "./notes.js";

inEachLanguage(labelPage);
await switchTo(browserLanguage()); // until the server says whose page this is

if (new URLSearchParams(location.search).has("frame_id")) {
  // A frame must never reload, and a browser remembers a failed import, so each try names the module anew.
  /** @returns {Promise<void>} */
  const enter = (tries = 0) =>
    import(`./activity/entrance.js?${tries}`).then(
      ({ enterFromDiscord }) => enterFromDiscord(),
      () => notice(tr("The table cannot be reached just now."), [[trc("button", "Try again"), () => enter(tries + 1)]]),
    );
  enter();
} else enterByLink();
