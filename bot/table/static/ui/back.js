// The browser's Back closes an open sheet. One entry of the history is added for that, and skipped when none is open.

const MARK = "sheet";

/** Returns what to call as the dialog opens. @param {HTMLDialogElement} dialog */
export function closeOnBack(dialog) {
  if (window.top !== window) return () => {}; // a frame shares its history with Discord
  let isOnMark = history.state === MARK;
  addEventListener("popstate", () => {
    const hasLeftMark = isOnMark && history.state !== MARK;
    isOnMark = history.state === MARK;
    if (location.hash) return; // a link has been opened here
    if (dialog.open) dialog.close();
    else if (hasLeftMark) history.back();
  });
  return () => {
    if (history.state !== MARK) history.pushState(MARK, "");
    isOnMark = true;
  };
}
