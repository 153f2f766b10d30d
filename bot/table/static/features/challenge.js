// A challenge: the result to beat.

import { make } from "../ui/dom.js";

/** @import { Challenge } from "#frames" */
/** @import { Feature } from "../types.js" */

/** @param {Challenge} context */
const toBeat = ({ text }) => [make("p", {}, text)];

/** @type {Feature<never, Challenge>} */
export const challenge = {
  mode: {
    strip: (_, context) => toBeat(context),
    ending: (_, context) => ({ lines: toBeat(context) }),
  },
};
