// The second half of a double click, and a key that is held down, must not act on whatever the first has uncovered.

const DOUBLE_MS = 350; // from one release to the next press
const NEAR = 24;

/** The last release. @type {{at: number, x: number, y: number, pile?: string, control?: Element | null} | undefined} */
let last;
let keyPressedButtonAt = Number.NEGATIVE_INFINITY;

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest("button, dialog") : null);
/** @param {PointerEvent} event */
const isSoon = (event) => event.timeStamp - (last?.at ?? Number.NEGATIVE_INFINITY) < DOUBLE_MS;
/** @param {PointerEvent} event */
const distance = (event) => Math.hypot(event.clientX - (last?.x ?? 0), event.clientY - (last?.y ?? 0));

/** @param {PointerEvent} event @param {string} pile */
export function noteTap(event, pile) {
  last = { at: event.timeStamp, x: event.clientX, y: event.clientY, pile };
}

/** Whether a press on a pile belongs to the one before it. Only the stock is made to be drummed on. @param {PointerEvent} event @param {string} pile */
export function isEcho(event, pile) {
  if (!isSoon(event)) return false;
  if (last?.pile === pile) return pile !== "stock";
  return distance(event) < (last?.pile ? NEAR / 2 : NEAR);
}

/** Whether Enter or Space has only just pressed a button, which may have handed the focus to a pile. @param {KeyboardEvent} event */
export const followsButton = (event) => event.timeStamp - keyPressedButtonAt < DOUBLE_MS;

export function muffleEchoes() {
  let muffled = false;
  /** @type {<Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => void) => void} */
  const first = (name, listener) => addEventListener(name, listener, { capture: true });
  first("pointerdown", (event) => {
    const control = controlOf(event);
    const plays = control?.matches("#tools button, #note button, #ending button, .danger");
    muffled = Boolean(plays) && control !== last?.control && isSoon(event) && distance(event) < NEAR;
    muffled &&= !last?.control?.getClientRects().length || Boolean(control?.matches(".danger"));
    muffled ||= Boolean(control?.matches(".costly")) && control === last?.control && isSoon(event); // one try, not two
  });
  first("pointerup", (event) => {
    const control = muffled ? last?.control : controlOf(event);
    last = control || muffled ? { at: event.timeStamp, x: event.clientX, y: event.clientY, control } : undefined;
  });
  first("click", (event) => {
    if (muffled && event.detail) event.stopPropagation();
  });
  first("keydown", (event) => {
    if (!controlOf(event)?.matches("button") || (event.key !== "Enter" && event.key !== " ")) return;
    if (event.repeat) event.preventDefault();
    keyPressedButtonAt = event.timeStamp;
  });
}
