// Whole sentences in the player's language, as `solitaire/words/translate.py` words them. See docs/developing/translating.md.
// The extractor misses a call inside a template literal, or among the arguments of another.

import { part } from "../ui/dom.js";

/**
 * @typedef {{context: string, template: string}} Phrase
 * @typedef {Record<string, unknown>} Values a function is given its placeholder's form
 * @typedef {{plurals: Record<string, number>, texts: Record<string, string[]>}} Catalogue
 */

/**
 * @type {{languages: Record<string, string>, card: Phrase, ranks: Record<string, Phrase>, suits: Phrase[],
 *   piles: Record<string, Phrase[]>}}
 */
export const TERMS = JSON.parse(part("terms").textContent ?? "");

const PATIENCE_MS = 5000;
/** @type {Catalogue} */
const ENGLISH = { plurals: { one: 0, other: 1 }, texts: {} };

export let language = "en";
let catalogue = ENGLISH;
/** @type {(() => void)[]} */
const listeners = [];

/** Now, and whenever the language changes. @param {() => void} reword */
export function inEachLanguage(reword) {
  listeners.push(reword);
  reword();
}

export function browserLanguage(liked = navigator.languages) {
  const codes = Object.keys(TERMS.languages);
  const related = (/** @type {string} */ wanted) => codes.find((code) => code.split("-")[0] === wanted.split("-")[0]);
  return liked.map((wanted) => (codes.includes(wanted) ? wanted : related(wanted))).find(Boolean) ?? "en";
}

/** It falls back to English. @param {string} code */
export async function switchTo(code) {
  if (code === language) return;
  try {
    const address = new URL(`../languages/${code}.json`, import.meta.url);
    catalogue =
      code === "en" ? ENGLISH : await (await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) })).json();
    language = code;
  } catch {
    [catalogue, language] = [ENGLISH, "en"];
  }
  document.documentElement.lang = language;
  for (const reword of listeners) reword();
}

/** @type {(context: string, template: string) => Phrase} */
export const markc = (context, template) => ({ context, template });
/** @param {string} template */
export const mark = (template) => ({ context: "", template });
/** @type {(phrase: Phrase | undefined, values?: Values) => string} */
export const translate = (phrase, values) => (phrase ? woven(phrase, values).join("") : "");
/** @type {(template: string, values?: Values) => string} */
export const tr = (template, values) => translate({ context: "", template }, values);
/** @type {(context: string, template: string, values?: Values) => string} */
export const trc = (context, template, values) => translate({ context, template }, values);
/** @type {(singular: string, plural: string, count: number, values?: Values) => string} */
export const trn = (singular, plural, count, values) =>
  filled(catalogue.texts[singular]?.[pluralForm(count)], count === 1 ? singular : plural, { count, ...values }).join(
    "",
  );

/** As `translate`, in pieces, so that a value can be an element. @param {Phrase} phrase @param {Values} values */
export function woven({ context, template }, values = {}) {
  return filled(catalogue.texts[context ? `${context}\x04${template}` : template]?.[0], template, values);
}

/** A value as the placeholder `{value:form}` writes it. @param {any} value @returns {string} */
export function formatValue(value, form = "") {
  if (form === "capital") return formatValue(value).replace(/^./, (first) => first.toUpperCase());
  if (typeof value === "function") return value(form);
  if (form === "and" || form === "or") {
    return new Intl.ListFormat(language, { type: form === "or" ? "disjunction" : "conjunction" }).format(value);
  }
  if (typeof value !== "number" || !form) return String(value);
  const number = value.toLocaleString(language, { style: form === "percent" ? form : "decimal" });
  const nouns = form.split("|");
  return nouns.length > 1 ? `${number} ${nouns[pluralForm(value)] ?? nouns.at(-1)}` : number;
}

/** @param {number} count */
const pluralForm = (count) =>
  catalogue.plurals[count] ?? catalogue.plurals[new Intl.PluralRules(language).select(count)] ?? 0;

/** @param {string | undefined} translated @param {string} english @param {Values} values @returns {(string | Node)[]} */
function filled(translated, english, values) {
  try {
    return (translated ?? english).split(/[{}]/).map((piece, at) => {
      if (at % 2 === 0) return piece;
      const [name = "", form] = piece.split(":");
      const value = values[name];
      if (value === undefined) throw new RangeError(piece);
      return value instanceof Node ? value : formatValue(value, form);
    });
  } catch (error) {
    if (!translated) throw error;
    return filled(undefined, english, values); // a slip in a catalogue must not cost a player their board
  }
}
