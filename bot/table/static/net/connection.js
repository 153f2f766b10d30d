// The socket: it numbers requests, notices a dead line, and comes back by itself.

import { language, switchTo, tr } from "../i18n/translate.js";
import { setClock } from "../ui/clock.js";

/** @import { Goodbye, Protocol, Update } from "#frames" */
/** @import { Answer, Request, RequestType } from "../types.js" */

const PROTOCOL = 2; // as in protocol.py
const PATIENCE_MS = 4000;
const IDLE_MS = 25000;

/** Why a request got no answer. If it is `passing`, the same request may work later. */
export class Failure extends Error {
  /** @param {string} message @param {boolean} passing @param {string} [damaged] the id of a game that cannot be read */
  constructor(message, passing, damaged) {
    super(message);
    this.passing = passing;
    this.damaged = damaged;
  }
}

const lost = () => new Failure(tr("There is no connection just now. The table keeps trying."), true);

export const newId = () => Math.floor(Math.random() * 2 ** 53);

/**
 * @typedef {object} Listener
 * @property {() => {token: string, game?: string}} hello
 * @property {(frame: object) => unknown} prepare the frame waits for a promise that it gives
 * @property {(welcome: Answer<"hello">) => void} welcomed
 * @property {(update: Update) => void} updated
 * @property {(message?: string) => void} dropped
 * @property {(goodbye: Goodbye) => void} dismissed
 */

export class Connection {
  online = false;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number, {resolve: (answer: any) => void, reject: (failure: Failure) => void}>} */
  #waiting = new Map();
  #wanted = false;
  #failures = 0;
  #timer = 0;
  #listening = false; // for any frame at all, or else the line is dead
  /** @type {Promise<unknown>} */
  #ready = Promise.resolve(); // frames wait here, in order, for the catalogue or the feature that one of them needs

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    const wake = () => {
      if (document.hidden || !this.#wanted) return;
      if (this.online) this.#ping();
      else this.open();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    // A server on this machine is still there, and is found again at once.
    addEventListener("offline", () => this.online && this.#retry());
  }

  open() {
    this.close();
    this.#wanted = true;
    const socket = new WebSocket(new URL(`socket?language=${language}`, location.href).href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#after(2 * PATIENCE_MS, () => this.#retry());
    socket.onclose = () => this.#ready.then(() => socket === this.#socket && this.#retry());
    socket.onmessage = (event) => {
      const frame = JSON.parse(event.data);
      if (frame.language) this.#ready = this.#ready.then(() => switchTo(frame.language));
      this.#ready = this.#ready.then(() => this.#listener.prepare(frame)).catch(reportError);
      this.#ready.then(() => socket === this.#socket && this.#hear(frame));
    };
    socket.onopen = () =>
      this.#send({ type: "hello", protocol: PROTOCOL, ...this.#listener.hello() }, newId()).then(
        (welcome) => {
          this.online = true;
          this.#failures = 0;
          this.#listener.welcomed(welcome);
        },
        (failure) => socket === this.#socket && this.#retry(failure.message),
      );
  }

  close() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    this.online = this.#wanted = this.#listening = false;
    for (const { reject } of this.#waiting.values()) reject(lost());
    this.#waiting.clear();
  }

  /** It fails with a `Failure`. @template {RequestType} Type @param {Request<Type>} request @returns {Promise<Answer<Type>>} */
  ask(request, id = newId()) {
    if (!this.online) return Promise.reject(lost());
    if (!this.#listening) this.#watch();
    return this.#send(request, id);
  }

  /** For a request that does no harm twice. @template {RequestType} Type @param {Request<Type>} request @param {number} tries @returns {Promise<Answer<Type>>} */
  insist(request, tries) {
    return this.ask(request).catch(async (/** @type {Failure} */ failure) => {
      if (tries < 2 || !failure.passing) throw failure;
      await new Promise((resolve) => setTimeout(resolve, 500 + 1000 * Math.random()));
      return this.insist(request, tries - 1);
    });
  }

  /** @template {RequestType} Type @param {Request<Type>} request @param {number} id @returns {Promise<Answer<Type>>} */
  #send(request, id) {
    this.#socket?.send(JSON.stringify({ ...request, id }));
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** @param {Protocol["unasked"] | {type: "answer", id: number, now?: number}} frame */
  #hear(frame) {
    if (frame.type === "goodbye") {
      if (frame.reason === "too-fast") return this.#retry(frame.message);
      this.close();
      return this.#listener.dismissed(frame);
    }
    if (frame.type === "update") this.#listener.updated(frame);
    else {
      const waiting = this.#waiting.get(frame.id ?? -1);
      this.#waiting.delete(frame.id ?? -1);
      if (frame.type === "error") waiting?.reject(new Failure(frame.message, frame.passing, frame.damaged));
      else {
        if (frame.now) setClock(frame.now);
        waiting?.resolve(frame);
      }
    }
    this.#listening = false;
    if (this.#waiting.size) this.#watch();
    else this.#after(IDLE_MS, () => this.#ping());
  }

  /** A slow answer may be the solver at work, so only a silent ping proves the line dead. */
  #watch() {
    this.#listening = true;
    this.#after(PATIENCE_MS / 2, () => this.#ping());
  }

  #ping() {
    this.#listening = true;
    this.#send({ type: "ping" }, newId()).catch(() => {});
    this.#after(PATIENCE_MS, () => this.#retry());
  }

  /** @param {string} [message] */
  #retry(message) {
    this.close();
    this.#wanted = true;
    // The random part keeps a restarted server from meeting all its pages at once.
    this.#after(Math.min(3000, 200 * 2 ** this.#failures++) * (0.5 + Math.random()), () => this.open());
    this.#listener.dropped(message);
  }

  /** @param {number} milliseconds @param {() => void} action */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
