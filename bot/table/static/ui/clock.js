// Counting down by the server's clock.

import { tr } from "../i18n/translate.js";
import { make, setText } from "./dom.js";

let ahead = 0;

/** @param {number} now the server's time, in seconds */
export function setClock(now) {
  ahead = now - Date.now() / 1000;
}

/** @param {number} time */
export const secondsUntil = (time) => Math.max(0, time - Date.now() / 1000 - ahead);

/** It runs for as long as it is on the page. @param {number} until @param {() => void} [ended] */
export function countdown(until, ended) {
  const clock = make("b", { role: "timer" });
  const tick = () => {
    const exact = secondsUntil(until);
    const left = Math.ceil(exact);
    const [hours, minutes] = [Math.floor(left / 3600), Math.floor(left / 60) % 60];
    const seconds = String(left % 60).padStart(2, "0");
    const near = hours ? tr("{hours} h {minutes} min", { hours, minutes }) : `${minutes}:${seconds}`;
    setText(clock, hours < 48 ? near : tr("{days} d {hours} h", { days: Math.floor(hours / 24), hours: hours % 24 }));
    setTimeout(() => clock.isConnected && tick(), 1000 * (exact % 1 || 1));
  };
  tick();
  // A little late, so that the server's clock has passed it too, and not all pages ask at once.
  const wait = secondsUntil(until);
  if (ended && wait) setTimeout(() => clock.isConnected && ended(), 1000 * (wait + 1 + 2 * Math.random()));
  return clock;
}
