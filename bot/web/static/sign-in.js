// Turning a link into a session. Each tab keeps its own, and a new tab takes the browser's latest.

import { recall, remember } from "./storage.js";

/** @type {string | null} */
let token = recall("sessionStorage", "token") ?? recall("localStorage", "token");

export const sessionToken = () => token;

/** @param {string | null} latest */
function keep(latest) {
  if (latest || recall("localStorage", "token") === token) remember("localStorage", "token", latest);
  remember("sessionStorage", "token", latest);
  token = latest;
}

export const forgetSession = () => keep(null);

/**
 * Use the link in the address, if there is one.
 * @returns {Promise<{fresh?: boolean, problem?: string, passing?: boolean}>}
 */
export async function useLink() {
  const link = location.hash.slice(1);
  if (!link) return {};
  try {
    const signal = AbortSignal.timeout(15000);
    const response = await fetch("session", { method: "POST", body: JSON.stringify({ link }), signal });
    if (response.status === 403) return { problem: await response.text() };
    const answer = await response.json();
    if (response.status >= 500) return { problem: answer.message, passing: true };
    history.replaceState(null, "", location.pathname);
    if (!response.ok) return { problem: answer.message };
    keep(answer.token);
    return { fresh: true };
  } catch {
    return { problem: "The table cannot be reached just now.", passing: true };
  }
}
