// Who else is in the Activity, and the races and co-op games that they can start and join together.

import { inEachLanguage, mark, markc, tr, translate, trc, trn, woven } from "../i18n/translate.js";
import { allNamed, button, fill, make, part, symbol } from "../ui/dom.js";
import { note } from "../ui/notes.js";
import { choice, menu, optionsOf, sheetTitle, showSheet, warnInSheet } from "../ui/sheet.js";
import { WATCHED } from "./watching.js";

/** @import { Lobby, Update, Welcome } from "#frames" */
/** @import { Phrase } from "../i18n/translate.js" */
/** @import { Controls } from "../types.js" */

const TITLE = markc("heading", "Together");
const KINDS = {
  race: markc("mode", "Race"),
  puzzles: markc("mode", "Puzzle race"),
  coop: markc("mode", "Co-op"),
  turns: markc("mode", "Co-op in turns"),
};
/** @type {Record<string, Phrase>} */
const TITLES = { race: mark("Race: {game}"), arena: mark("Puzzle race: {game}"), coop: mark("Co-op: {game}") };
const MINUTES = [5, 10, 20, 30, 60];

export class Room {
  /** @type {Lobby[] | undefined} */
  #lobbies;
  /** @type {string[] | undefined} */
  #names;
  #expectsRace = false; // the player has waited in a lobby, so its race opens by itself
  /** @type {string | undefined} */
  #expectedArena;
  #count = make("span");
  #present = make("p");
  #list = make("div", { class: "list" });
  #lessons = make("div", { class: "toggle", hidden: true });
  #table;

  /** @param {Controls} table */
  constructor(table) {
    this.#table = table;
    const opener = button([symbol("people"), this.#count], () => this.show(), { id: "open-room", class: "icon" });
    part("open-more").before(opener);
    inEachLanguage(() => this.#draw());
  }

  get isWaiting() {
    return Boolean(this.#lobbies?.some(({ mode, joined }) => mode !== "coop" && joined));
  }

  /** @param {string[]} names */
  setPresent(names) {
    this.#names = names;
    this.#drawPresent();
  }

  /** @param {Welcome | Update} news */
  hear(news) {
    const race = "race" in news && news.race;
    if (race && this.#expectsRace) {
      this.#expectsRace = false;
      this.#table.request({ type: "open", game: race.id }, { opens: true });
    }
    const arena = "arena" in news ? news.arena : null;
    if (arena?.is_on && arena.id === this.#expectedArena) {
      this.#expectedArena = undefined;
      this.#table.request({ type: "arena-play", arena: arena.id }, { opens: true });
    }
    if (!("room" in news)) return;
    const { room } = news;
    const known = this.#lobbies;
    const before = (/** @type {Lobby} */ { id }) => known?.find((each) => each.id === id);
    this.#lobbies = room;
    this.#expectsRace ||= room.some(({ mode, joined }) => mode === "race" && joined);
    this.#expectedArena = room.find(({ mode, joined }) => mode === "arena" && joined)?.id ?? this.#expectedArena;
    this.#draw();
    part("open-room").classList.toggle(
      "invites",
      room.some(({ joined }) => !joined),
    );
    if (sheetTitle() === translate(TITLE)) return void this.#offerLessons();
    if (!known) return;
    const fresh = room.find((each) => !before(each) && !each.joined);
    if (room.some((each) => each.mode !== "coop" && each.joined && !before(each)?.joined)) this.show();
    else if (fresh) {
      const { mode, title } = fresh;
      const text =
        mode === "coop" ? tr("A co-op game is open: {title}.", { title }) : tr("A race is open: {title}.", { title });
      note(`${text} ${translate(WATCHED)}`, [[trc("button", "Join"), () => this.#join(fresh)]]);
    }
  }

  async show() {
    const form = make("div", { class: "form" });
    showSheet(translate(TITLE), [
      this.#present,
      this.#list,
      this.#lessons,
      form,
      make("p", { class: "aside" }, translate(WATCHED)),
    ]);
    this.#offerLessons();
    const { games } = (await this.#table.request({ type: "games" })) ?? {};
    if (!games) return;
    const chosen = { kind: "race", slug: games.slug, level: games.level, minutes: "10" };
    /** @param {keyof typeof chosen} part */
    const set = (part) => (/** @type {string} */ value) => {
      Object.assign(chosen, { [part]: value });
      length.hidden = chosen.kind !== "race";
      levels.hidden = chosen.kind === "puzzles";
    };
    /** @type {[string, string][]} */
    const lengths = MINUTES.map((count) => [`${count}`, trn("{count:,} minute", "{count:,} minutes", count)]);
    const length = menu(tr("Time limit"), lengths, chosen.minutes, set("minutes"));
    const levels = menu(trc("heading", "Level"), games.levels, chosen.level, set("level"));
    const names = games.catalogue.map(({ slug, name }) => /** @type {[string, string]} */ ([slug, name]));
    const open = () => {
      const { kind, slug, level, minutes } = chosen;
      if (kind === "race") this.#table.request({ type: "race", slug, level, minutes: Number(minutes) });
      else if (kind === "puzzles") this.#table.request({ type: "puzzle-race", slug });
      else this.#table.request({ type: "coop", slug, level, in_turns: kind === "turns" }, { opens: true });
    };
    fill(
      form,
      choice(tr("Start something"), optionsOf(KINDS), chosen.kind, set("kind")),
      make("div", { class: "row" }, menu(trc("heading", "Game"), names, chosen.slug, set("slug")), levels, length),
      button(trc("button", "Open it to this channel"), open),
    );
  }

  /** To a newcomer who waits for a race. */
  async #offerLessons() {
    const lobby = this.#lobbies?.find(({ mode, joined }) => mode === "race" && joined)?.id;
    const learn = lobby && (await this.#table.request({ type: "lesson-offer", lobby }, { quiet: true }))?.learn;
    this.#lessons.hidden = !(learn && this.isWaiting);
    if (!learn) return;
    const begin = () => this.#table.request({ type: "learn-race", lobby }, { opens: true });
    fill(this.#lessons, make("span", {}, learn.text), button(learn.label, begin));
  }

  #draw() {
    fill(this.#list, ...(this.#lobbies ?? []).map((each) => this.#row(each)));
    this.#drawPresent();
  }

  #drawPresent() {
    const names = this.#names;
    part("open-room").ariaLabel = names
      ? trn("Together: {count} here", "Together: {count} here", names.length)
      : translate(TITLE);
    if (!names) return;
    this.#count.textContent = `${names.length}`;
    fill(this.#present, ...woven(mark("Here: {names}"), { names: allNamed(names) }));
  }

  /** @param {Lobby} lobby */
  #join({ mode, id }) {
    if (mode !== "coop") this.#table.request({ type: "join-race", lobby: id });
    else this.#table.request({ type: "join-coop", lobby: id }, { opens: true });
  }

  /** @param {Lobby} lobby */
  #row(lobby) {
    const { id, mode, title, names, joined, hosting } = lobby;
    const waits = mode !== "coop" && joined;
    const ask = (/** @type {"start-race" | "leave-race"} */ type) => () => {
      this.#expectsRace = type === "start-race" && mode === "race";
      if (this.#expectsRace) warnInSheet(tr("Starting, as soon as a deal is proved…"));
      this.#table.request({ type, lobby: id });
    };
    const status = waits && !hosting && make("small", {}, tr("The host starts it."));
    return make(
      "div",
      { class: "toggle lobby" },
      make(
        "span",
        {},
        make("b", {}, translate(TITLES[mode], { game: title })),
        " ",
        make("small", {}, allNamed(names)),
        status,
      ),
      waits
        ? button(trc("button", "Leave"), ask("leave-race"))
        : button(joined ? trc("button", "Play") : trc("button", "Join"), () => this.#join(lobby), {
            class: "main",
          }),
      waits && hosting && button(trc("button", "Start"), ask("start-race"), { class: "main" }),
    );
  }
}
