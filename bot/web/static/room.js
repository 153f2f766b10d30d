// Who else is in the Activity, and the races and co-op games that they can start and join together.

import { button, fill, make, named, part, symbol } from "./dom.js";
import { note } from "./notes.js";
import { choice, menu, sheetTitle, showSheet, warnInSheet } from "./sheets/sheet.js";

/** @import { Gathering } from "./protocol.js" */

const TITLE = "Together";
/** @type {[string, string][]} */
const KINDS = [
  ["race", "Race"],
  ["coop", "Co-op"],
  ["turns", "Co-op in turns"],
];
/** @type {[string, string][]} */
const LENGTHS = [5, 10, 20, 30, 60].map((minutes) => [`${minutes}`, `${minutes} minutes`]);

/** @param {string[]} names */
const listed = (names) => names.flatMap((name, at) => [at > 0 && ", ", named(name)]);

export class Room {
  /** @type {Gathering[] | undefined} */
  #gatherings;
  #expectsRace = false; // the player has waited in a lobby, so its race opens by itself
  #count = make("span");
  #present = make("p");
  #list = make("div", { class: "list" });
  #table;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.#table = table;
    const opener = button([symbol("people"), this.#count], () => this.show(), { id: "open-room", class: "icon" });
    opener.ariaLabel = TITLE;
    part("open-more").before(opener);
  }

  get isWaiting() {
    return Boolean(this.#gatherings?.some(({ mode, joined }) => mode === "race" && joined));
  }

  /** @param {string[]} names */
  setPresent(names) {
    this.#count.textContent = `${names.length}`;
    part("open-room").ariaLabel = `${TITLE}: ${names.length} here`;
    fill(this.#present, make("b", {}, "Here: "), ...listed(names));
  }

  /** @param {import("./protocol.js").News} news */
  hear({ room, race }) {
    if (race && this.#expectsRace) {
      this.#expectsRace = false;
      this.#table.request({ type: "open", game: race.id });
    }
    if (!room) return;
    const known = this.#gatherings;
    const before = (/** @type {Gathering} */ { id }) => known?.find((each) => each.id === id);
    this.#gatherings = room;
    this.#expectsRace ||= this.isWaiting;
    fill(this.#list, ...room.map((each) => this.#row(each)));
    part("open-room").classList.toggle(
      "invites",
      room.some(({ joined }) => !joined),
    );
    if (!known || sheetTitle() === TITLE) return;
    const fresh = room.find((each) => !before(each) && !each.joined);
    if (room.some((each) => each.mode === "race" && each.joined && !before(each)?.joined)) this.show();
    else if (fresh) {
      const what = fresh.mode === "race" ? "A race" : "A co-op game";
      note(`${what} is open: ${fresh.title}.`, [["Join", () => this.#join(fresh)]]);
    }
  }

  async show() {
    const form = make("div", { class: "form" });
    showSheet(TITLE, [this.#present, this.#list, form]);
    const { games } = (await this.#table.request({ type: "games" })) ?? {};
    if (!games) return;
    const wish = { kind: "race", slug: games.slug, level: games.level, minutes: "10" };
    /** @param {keyof typeof wish} part */
    const set = (part) => (/** @type {string} */ value) => {
      wish[part] = value;
      length.hidden = wish.kind !== "race";
    };
    const length = menu("Time limit", LENGTHS, wish.minutes, set("minutes"));
    const names = games.catalogue.map(({ slug, name }) => /** @type {[string, string]} */ ([slug, name]));
    const open = () => {
      const { kind, slug, level, minutes } = wish;
      const type = kind === "race" ? kind : "coop";
      this.#table.request({ type, slug, level, minutes: Number(minutes), in_turns: kind === "turns" });
    };
    fill(
      form,
      choice("Start something", KINDS, wish.kind, set("kind")),
      make(
        "div",
        { class: "row" },
        menu("Game", names, wish.slug, set("slug")),
        menu("Level", games.levels, wish.level, set("level")),
        length,
      ),
      button("Open it to this channel", open),
    );
  }

  /** @param {Gathering} gathering */
  #join({ mode, id }) {
    this.#table.request({ type: mode === "race" ? "join-race" : "join-coop", gathering: id });
  }

  /** @param {Gathering} gathering */
  #row(gathering) {
    const { id, mode, title, names, joined, hosting } = gathering;
    const waits = mode === "race" && joined;
    const ask = (/** @type {"start-race" | "leave-race"} */ type) => () => {
      this.#expectsRace = type === "start-race";
      if (this.#expectsRace) warnInSheet("Starting, as soon as a deal is proved…");
      this.#table.request({ type, gathering: id });
    };
    const status = waits && !hosting && ". The host starts it.";
    return make(
      "div",
      { class: "toggle gathering" },
      make(
        "span",
        {},
        make("b", {}, `${mode === "race" ? "Race" : "Co-op"}: ${title}`),
        " ",
        make("small", {}, ...listed(names), status),
      ),
      waits
        ? button("Leave", ask("leave-race"))
        : button(joined ? "Play" : "Join", () => this.#join(gathering), { class: "main" }),
      waits && hosting && button("Start", ask("start-race"), { class: "main" }),
    );
  }
}
