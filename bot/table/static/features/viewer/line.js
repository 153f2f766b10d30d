// The one way to watch a line of play: move by move, or playing by itself.

import { tr, trc } from "../../i18n/translate.js";
import { button, drawn, make, named, setText } from "../../ui/dom.js";
import { asText, speak } from "../../ui/notes.js";
import { openBar } from "./bar.js";

/** @import { Line } from "#frames" */
/** @import { Controls } from "../../types.js" */
/** @import { Offer } from "../../ui/notes.js" */

const POSITIONS_AT_ONCE = 50;
const PACE_MS = 450;

/**
 * The line may be of any game, and not just the open one.
 * @param {Controls} table
 * @param {string} name as a source on the server offers it, such as `played.123`
 * @param {{at?: number, back?: Offer, inPlace?: boolean}} how `at` is the move to begin at, and a line `inPlace` keeps the open game's table
 */
export async function watchLine(table, name, { at = 0, inPlace = false, back } = {}) {
  const game = table.game?.id;
  const ask = async (/** @type {number} */ move) => (await table.request({ type: "walk", line: name, move }))?.line;
  const line = await ask(0);
  if (!line || game !== table.game?.id) return;
  const { first, last } = line;
  const positionAt = paged(line, ask);
  const slider = make("input", {
    type: "range",
    name: "move",
    "aria-label": trc("a slider through the moves", "Move"),
    min: first,
    max: last,
  });
  const [told, noted] = [make("p", { class: "told" }), make("p", { class: "noted" })];
  let shown = -2;
  let timer = 0; // while it plays by itself

  /** @param {number} move */
  const go = async (move) => {
    slider.value = String(move); // which keeps it within the line
    const wanted = slider.valueAsNumber;
    // They dim, but keep the focus.
    previous.ariaDisabled = String(wanted === first);
    next.ariaDisabled = String(wanted === last);
    const position = await positionAt(wanted);
    if (!position || wanted === last) pause();
    if (!position || wanted !== slider.valueAsNumber || !slider.isConnected) return;
    loan.show(position, Math.abs(wanted - shown) === 1);
    shown = wanted;
    const tell = (/** @type {string} */ move) =>
      tr("Move {number} of {total}: {move}", { number: wanted, total: last, move });
    slider.ariaValueText = [tell(position.aloud), position.note].filter(Boolean).join(" ");
    setText(told, asText(tell(position.last)));
    setText(noted, asText(position.note ?? ""));
    if (document.activeElement !== slider && !timer) speak(slider.ariaValueText);
  };
  const pause = () => {
    clearInterval(timer);
    timer = 0;
    animate.ariaPressed = "false";
  };
  const play = () => {
    if (slider.valueAsNumber === last) go(first);
    timer = setInterval(() => shown === slider.valueAsNumber && go(shown + 1), PACE_MS);
    animate.ariaPressed = "true";
  };
  /** @param {number} move */
  const steer = (move) => {
    pause();
    return go(move);
  };

  const previous = button(trc("button", "Previous"), () => steer(slider.valueAsNumber - 1));
  const next = button(trc("button", "Next"), () => steer(slider.valueAsNumber + 1));
  const animate = button(playOrPause(), () => (timer ? pause() : play()), {
    class: "icon",
    "aria-label": trc("button", "Animate"),
    disabled: first === last,
  });
  const marks = line.marks.map(([move, label]) => button(asText(label), () => steer(move)));
  slider.addEventListener("input", () => steer(slider.valueAsNumber));
  const words = [
    make("h2", {}, ...(line.whose ? [named(line.whose), " · "] : []), line.caption),
    told,
    marks.length > 0 && noted,
    make("div", { class: "track" }, animate, slider),
    marks.length > 0 && make("div", { class: "marks" }, ...marks),
  ];
  const closed = () => {
    pause();
    document.body.classList.remove("another-game");
  };
  const loan = openBar(table, { words, buttons: [previous, next], focused: "move", back, closed });
  document.body.classList.toggle("another-game", Boolean(line.whose));
  if (!inPlace) loan.lay(line.setup);
  await steer(at);
}

/** Positions come a page at a time, and a page that failed is asked for again. @param {Line} line @param {(move: number) => Promise<Line | undefined>} ask */
function paged(line, ask) {
  /** @type {Map<number, Promise<Line | undefined>>} */
  const pages = new Map([[line.first, Promise.resolve(line)]]);
  return async (/** @type {number} */ move) => {
    const from = move - ((move - line.first) % POSITIONS_AT_ONCE);
    if (!pages.has(from)) pages.set(from, ask(from));
    const page = await pages.get(from);
    if (!page) pages.delete(from);
    return page?.positions.find(({ moves }) => moves === move);
  };
}

const playOrPause = () =>
  drawn(
    "svg",
    { "aria-hidden": "true", viewBox: "0 0 24 24" },
    drawn("path", { class: "play", d: "M7 5l12 7-12 7z" }),
    drawn("path", { class: "pause", d: "M8 5v14M16 5v14" }),
  );
