// One page, with two ways in: from inside Discord, or by a link.

import { enterByLink } from "./by-link.js";
import { notice } from "./notes.js";

if (new URLSearchParams(location.search).has("frame_id")) {
  // A frame must never reload, and a browser remembers a failed import, so each try names the module anew.
  /** @returns {Promise<void>} */
  const enter = (tries = 0) =>
    import(`./activity/entrance.js?${tries}`).then(
      ({ enterFromDiscord }) => enterFromDiscord(),
      () => notice("The table cannot be reached just now.", [["Try again", () => enter(tries + 1)]]),
    );
  enter();
} else enterByLink();
