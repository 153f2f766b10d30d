// What the table asks about the open game that is no move, and so never waits among the moves: help, and reasons.

import { tr } from "../i18n/translate.js";
import { cannotGo } from "./judge.js";

/** @import { Game } from "#frames" */
/** @import { Connection } from "../net/connection.js" */
/** @import { Act, Help, Request } from "../types.js" */
/** @import { Grip } from "./picture.js" */
/** @import { Play, PlayListener } from "./play.js" */

const PROMPT_MS = 400;

export class Questions {
  #turn = 0;
  #play;
  #connection;
  #listener;

  /**
   * @param {Play} play @param {Connection} connection
   * @param {PlayListener} listener
   */
  constructor(play, connection, listener) {
    this.#play = play;
    this.#connection = connection;
    this.#listener = listener;
  }

  /** The player has gone on, so what has yet to be asked or said is out of date. */
  moveOn() {
    this.#turn++;
  }

  /** It is asked for once the moves are stored. @param {Help} act @param {number} [confirmedAt] a version */
  async help(act, confirmedAt) {
    const play = this.#play;
    const turn = ++this.#turn;
    await play.until(() => play.settled || play.stalled);
    if (!play.game || turn !== this.#turn) return;
    const offline = tr("Hints and the solver need the connection.");
    if (play.stalled) return this.#listener.declined(offline);
    const [version, confirmed] = [confirmedAt ?? play.game.version, confirmedAt !== undefined];
    this.#ask({ type: "help", game: play.game.id, version, action: act, confirmed }, offline);
  }

  /** The server's refusal of a button says why it is not offered. @param {Game} game @param {Act} act */
  tryButton({ id, version }, act) {
    this.#ask({ type: "play", game: id, version, action: act });
  }

  /**
   * Say why some cards cannot be moved. The server knows best, if it has the same cards and answers soon.
   * @param {Grip} grip @param {string} [target]
   */
  async explain(grip, target) {
    const turn = this.#turn;
    const plainly = () => grip.card && this.#listener.told({ refusal: cannotGo(grip, target) });
    if (!this.#play.settled || this.#play.stalled) return plainly();
    const timer = setTimeout(() => turn === this.#turn && plainly(), PROMPT_MS);
    const news = await this.whyNot(grip, target);
    if (!news) return;
    clearTimeout(timer);
    if (news.refusal || !this.#play.game?.task) this.#listener.told(news);
    else plainly(); // the server would have guessed at another move
  }

  /** The server's reason, if it can be had. @param {{source: string, size: number}} grip @param {string} [target] */
  whyNot({ source, size }, target) {
    const game = this.#play.game?.id ?? "";
    return this.#connection.ask({ type: "why", game, source, size, target }).catch(() => undefined);
  }

  /** @param {Request<"play" | "help">} request @param {string} [offline] what to say if the line goes down */
  #ask(request, offline) {
    this.#connection.ask(request).then(
      (news) => {
        if (news.game) this.#play.update(news.game);
        this.#listener.told(news, /** @type {Act | Help} */ (request.action));
      },
      (failure) =>
        offline && !this.#connection.online ? this.#listener.declined(offline) : this.#listener.failed(failure),
    );
  }
}
