// Features are no part of the first load. Each is fetched when it is needed, and the rest once the table is at rest,
// so that they outlast a cut line, and an upgrade that takes this page's files away.

import { make } from "../ui/dom.js";

/** @import { Update, Welcome } from "#frames" */
/** @import { Feature, Listing } from "../types.js" */

const REST_MS = 1500;
const PATIENCE_MS = 3000; // less than the connection's, which must not take the wait for a dead line

let failures = 0;
/** @type {Promise<unknown> | undefined} */
let styles;

/** A module of features/, with the styles of all. @param {string} file @returns {Promise<any>} */
export async function fetchFeature(file) {
  styles ??= new Promise((resolve, reject) => {
    const link = make("link", { rel: "stylesheet", href: new URL("../features.css", import.meta.url).href });
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      styles = undefined;
      reject(new Error(link.href));
    };
    document.head.append(link);
  });
  // A browser remembers each import that failed, however deep, so another try names the whole folder anew.
  const module = import(`../features${failures ? `~${failures}` : ""}/${file}`).catch((error) => {
    failures++;
    throw error;
  });
  return (await Promise.all([module, styles]))[0];
}

export class Features {
  #listings;
  #arrived;
  /** @type {Map<Listing, Feature>} */
  #loaded = new Map();
  /** @type {Map<Listing, Promise<Feature | undefined>>} */
  #asked = new Map();
  #timer = 0;

  /** @param {Listing[]} listings @param {(listing: Listing) => void} arrived */
  constructor(listings, arrived) {
    this.#listings = listings;
    this.#arrived = arrived;
  }

  get loaded() {
    return [...this.#loaded.values()];
  }

  /** @param {string} [kind] */
  modeOf(kind) {
    const listing = this.#listings.find(({ mode }) => mode && mode === kind);
    return listing && this.#loaded.get(listing)?.mode;
  }

  /** It gives nothing if the feature cannot be fetched. @param {Listing} listing */
  load(listing) {
    const name = listing.file.replace(/.*\/|\.js$/g, "");
    const asked =
      this.#asked.get(listing) ??
      fetchFeature(listing.file).then(
        (/** @type {Record<string, Feature>} */ { [name]: feature }) => {
          if (!feature) throw new Error(`${listing.file} exports no ${name}`);
          this.#loaded.set(listing, feature);
          this.#arrived(listing);
          return feature;
        },
        () => void this.#asked.delete(listing),
      );
    this.#asked.set(listing, asked);
    return asked;
  }

  /** What a frame should wait for, if anything. @param {Partial<Welcome | Update>} frame */
  neededBy(frame) {
    const kind = "game" in frame && frame.game?.context?.kind;
    const needed = this.#listings
      .filter(({ mode, hears }) => (mode && mode === kind) || (hears && Object(frame)[hears]))
      .filter((listing) => !this.#loaded.has(listing));
    if (!needed.length) return;
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    return Promise.race([Promise.all(needed.map((listing) => this.load(listing))), late]);
  }

  /** One at a time, to leave the line to the moves. What fails is tried again, ever later. */
  loadRest(delay = REST_MS) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      let isWhole = true;
      for (const listing of this.#listings) isWhole = Boolean(await this.load(listing)) && isWhole;
      if (!isWhole) this.loadRest(4 * delay);
    }, delay);
  }
}
