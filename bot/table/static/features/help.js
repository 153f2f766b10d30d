// Any game's rules.

import { trc } from "../i18n/translate.js";
import { button, make } from "../ui/dom.js";
import { asText } from "../ui/notes.js";
import { showSheet } from "../ui/sheet.js";

/** @import { Controls, Feature } from "../types.js" */

/** @type {Feature} */
export const help = { sheet: show };

/** @param {Controls} table @param {{slug?: string, deal?: () => void, back?: () => void}} which with `deal` and `back` from the list of games */
async function show(table, { slug, deal, back } = {}) {
  const { rules } = (await table.request({ type: "rules", slug })) ?? {};
  if (!rules) return;
  const facts = rules.facts.map((fact) => {
    const stretches = asText(fact).split("**");
    return make("p", {}, ...stretches.map((text, at) => (at % 2 ? make("b", {}, text) : text)));
  });
  const learn = () => table.request({ type: "learn", slug: rules.slug, game: table.game?.id }, { opens: true });
  showSheet(rules.name, [
    ...facts,
    button(trc("button", "Lessons"), learn),
    rules.tips.length > 0 && make("h3", {}, trc("heading", "Tips")),
    rules.tips.length > 0 && make("ul", {}, ...rules.tips.map((tip) => make("li", {}, tip))),
    deal &&
      back &&
      make(
        "div",
        { class: "row" },
        button(trc("button", "Play"), deal, { class: "main" }),
        button(trc("button", "Back"), back),
      ),
  ]);
}
