// A watcher's socket. It names its link once, and from then on only listens, and comes back by itself.

import { language } from "../i18n/translate.js";
import { setClock } from "../ui/clock.js";
import { recall, remember } from "../ui/storage.js";

/** @import { Beat, Show, TurnedAway } from "#frames" */

const SILENCE_MS = 45000; // two of the server's beats
const LONGEST_WAIT_MS = 8000;

/**
 * @param {string} link
 * @param {{draw: (show: Show) => void, close: (message: string) => void, dropped: (message?: string) => void}} listener
 */
export function follow(link, listener, failures = 0) {
  const address = new URL(`socket?watching&language=${language}`, location.href).href;
  const socket = new WebSocket(address.replace(/^http/, "ws"));
  /** @type {Promise<unknown>} */
  let inOrder = Promise.resolve(); // unpacking takes a moment
  let timer = 0;
  const hangUp = () => {
    clearTimeout(timer);
    Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  };
  /** @param {string} [message] */
  const retry = (message) => {
    hangUp();
    inOrder.then(() => listener.dropped(message));
    // The random part keeps a restarted server from meeting all its watchers at once, and ahead of its players.
    const wait = Math.min(LONGEST_WAIT_MS, 1000 * 2 ** failures) * (0.5 + Math.random());
    setTimeout(() => follow(link, listener, failures + 1), wait);
  };
  /** @param {Beat | TurnedAway} frame */
  const hear = (frame) => {
    if (frame.type === "beat") {
      failures = 0;
      setClock(frame.now);
      if (frame.build !== document.documentElement.dataset.build) reloadFor(frame.build);
    } else if (frame.passing) retry(frame.message);
    else {
      hangUp();
      inOrder.then(() => listener.close(frame.message));
    }
  };
  timer = setTimeout(retry, SILENCE_MS);
  socket.onopen = () => socket.send(JSON.stringify({ link }));
  socket.onclose = () => retry();
  socket.onmessage = ({ data }) => {
    clearTimeout(timer);
    timer = setTimeout(retry, SILENCE_MS);
    if (typeof data === "string") hear(JSON.parse(data));
    else inOrder = inOrder.then(async () => listener.draw(await unpacked(data))).catch(reportError);
  };
}

/** @param {Blob} frame @returns {Promise<Show>} */
const unpacked = (frame) => new Response(frame.stream().pipeThrough(new DecompressionStream("gzip"))).json();

/** After an upgrade. One try is enough, in case processes of both versions take turns to answer. @param {string} build */
function reloadFor(build) {
  if (build === recall("sessionStorage", "build")) return;
  remember("sessionStorage", "build", build);
  location.reload();
}
