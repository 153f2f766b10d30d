// The game's name and particulars, which are set smaller where a phone has no room for them.

import { part, setText } from "../ui/dom.js";

const FITS = ["", "smaller", "wrapped"]; // as in frame.css

const [title, particulars] = [part("title"), part("particulars")];
const names = /** @type {HTMLElement} */ (title.parentElement);

function fit() {
  for (const each of FITS) {
    names.dataset.fit = each;
    if ([title, particulars].every((line) => line.scrollWidth <= line.clientWidth)) return;
  }
}

new ResizeObserver(() => requestAnimationFrame(fit)).observe(names);
document.fonts.addEventListener("loadingdone", fit);

/** @param {string} name @param {string} details */
export function showHeading(name, details) {
  if (title.textContent === name && particulars.textContent === details) return;
  setText(title, name);
  setText(particulars, details);
  fit();
}
