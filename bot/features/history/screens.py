"""A list of games, a deal's page, and another member's game."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from bot.chat.board.lines import watch_button
from bot.chat.markup import from_now, medal, plain
from bot.chat.screen import Component, Screen, Style, button, lines, menu, option, press_id, row
from bot.features.history import words
from bot.features.history.deals import DealPage, Obstacle, Visit
from bot.features.history.entries import PAGE_SIZE, Entry
from bot.features.history.parting import Parting
from bot.features.history.service import OWN_MODES, GameList, Query
from bot.game.lines import line_name
from bot.game.spelling import read
from bot.game.words import title
from bot.i18n.words import dotted
from data.tables.contests import Record
from data.tables.games import ModeName
from data.tables.history import Filter, Result
from solitaire.games import GAMES
from solitaire.words.translate import format_value, tr, translate, trc

_ANY = "all"


class Bookmark(NamedTuple):
    """A page of a list, as one word of a button's id."""

    query: Query = Query()

    def __str__(self) -> str:
        member_id, wanted, page = self.query
        return ".".join(map(str, (member_id or 0, *(each or _ANY for each in wanted), page)))

    def to(self, page: int) -> Self:
        return self._replace(query=self.query._replace(page=page))

    def narrowed(self, **changes: Any) -> Self:
        return self._replace(query=Query(self.query.member_id, self.query.wanted._replace(**changes)))


def read_bookmark(word: str) -> Query:
    """Raises `ValueError` or `LookupError`."""
    member_id, *parts, page = word.split(".")
    slug, mode, result = (None if part == _ANY else part for part in parts)
    if mode is not None and mode not in OWN_MODES:
        raise ValueError(mode)
    wanted = Filter(slug and GAMES[slug].slug, ModeName(mode) if mode else None, Result(result) if result else None)
    return Query(read(int, member_id) or None, wanted, read(int, page))


def games_button(member_id: int | None = None) -> Component:
    label = trc("button", "Their games") if member_id else trc("button", "My games")
    return button(label, press_id("history", Bookmark(Query(member_id))))


def list_screen(found: GameList) -> Screen:
    query, here = found.query, Bookmark(found.query)
    numbered = list(enumerate(found.entries, query.page * PAGE_SIZE + 1))
    text = lines(
        "### " + (tr("{name}'s games", name=plain(found.member.name)) if found.member else tr("Your games")),
        words.tell_count(found),
        *(f"`{number}.` **{words.name_game(each)}**\n-# {words.tell_entry(each)}" for number, each in numbered),
        f"-# {words.tell_what_shows()}" if found.member else None,
    )
    options = [
        option(
            f"{number}. {words.name_game(each)}",
            each.label.row.id,
            dotted(words.tell_date(each), words.tell_result(each.label.row)),
        )
        for number, each in numbered
    ]
    rows = [menu(trc("menu", "Open a game"), press_id("history-open", here), options)] if options else []
    if found.pages > 1:
        last = found.pages - 1
        turns = (
            ("«", 0),
            (trc("button", "Newer"), query.page - 1),
            (trc("button", "Older"), query.page + 1),
            ("»", last),
        )
        rows.append(_pager([(label, min(max(to, 0), last)) for label, to in turns], query.page, here))
    if found.total or query.wanted != Filter():
        rows += _filters(found)
    elif not found.member:
        rows.append(row(button(trc("button", "New game"), press_id("new-usual"), Style.GREEN)))
    return Screen(text, rows)


def _pager(turns: Sequence[tuple[str, int]], page: int, here: Bookmark) -> Component:
    return row(
        *(
            button(label, press_id("history", here.to(to), slot), enabled=to != page)  # the slot keeps two ids apart
            for slot, (label, to) in enumerate(turns)
        )
    )


def _filters(found: GameList) -> list[Component]:
    """Each option is the list that it leads to."""
    here, wanted = Bookmark(found.query), found.query.wanted
    choices: dict[str, dict[str | None, str]] = {
        "slug": {None: tr("All games"), **{slug: format_value(rules) for slug, rules in GAMES.items()}},
        "mode": {each: translate(words.MODE_NAMES[each]) for each in (None, *found.modes)},
        "result": {each: translate(words.RESULT_NAMES[each]) for each in (None, *found.results)},
    }
    return [
        menu(
            names[None],
            press_id("history-of", slot),
            [
                option(name, here.narrowed(**{part: value}), chosen=value == getattr(wanted, part))
                for value, name in names.items()
            ],
        )
        for slot, (part, names) in enumerate(choices.items())
    ]


def deal_screen(page: DealPage, reader_id: int, back: Bookmark, note: str | None = None) -> Screen:
    game = page.game.label.row
    secret = page.secret_until and tr(
        "Its review and its record open {from_now}.", from_now=from_now(page.secret_until)
    )
    text = lines(
        note,
        f"### {words.name_game(page.game)}",
        words.tell_entry(page.game),
        f"-# {secret}" if secret else None,
        _bold(tr("Your other tries")) if page.tries else None,
        *(f"-# {dotted(title(each.label), words.tell_entry(each))}" for each in page.tries),
        dotted(_bold(tr("In this server")), words.tell_page(page.page, page.pages)) if page.results else None,
        *(f"{medal(place)} {dotted(_name(each), words.tell_play(each))}" for place, each in page.results),
        f"-# {translate(page.obstacle.message)}" if page.obstacle else None,
    )
    review = trc("button", "Review") if page.finished else trc("button", "Review (counts as help)")
    rows = [
        row(
            button(review, press_id("review", game.id), Style.GREEN if page.finished else Style.GREY)
            if page.can_review
            else None,
            button(trc("button", "Board"), press_id("open", game.id), Style.GREY if page.finished else Style.GREEN),
        )
    ]
    theirs = [
        option(each.owner.name, each.label.row.id, words.tell_result(each.label.row))
        for _, each in page.results
        if each.owner and each.owner.id != reader_id
    ]
    if theirs and not page.obstacle:
        rows.append(menu(trc("menu", "See a member's game"), press_id("visit-of", game.id, back), theirs))
    if page.tries:
        own = [
            option(dotted(title(e.label), words.tell_date(e)), e.label.row.id, words.tell_result(e.label.row))
            for e in page.tries
        ]
        rows.append(menu(trc("menu", "Open another try"), press_id("history-open", back), own))
    turns = ((trc("button", "Previous"), page.page - 1), (trc("button", "Next"), page.page + 1))
    pager = [button(label, press_id("deal", game.id, back, to)) for label, to in turns if 0 <= to < page.pages]
    last = row(
        button(trc("button", "Save record"), press_id("record", game.id)) if page.can_save else None,
        button(trc("button", "My games"), press_id("history", back)),
    )
    return Screen(text, [*rows, row(*pager), row(_way_past(page.obstacle, game.id)), last])


def visit_screen(visit: Visit, parting: Parting | None, own_id: int, back: Bookmark, note: str | None = None) -> Screen:
    """`own_id` is the game from whose page the player came, if they did."""
    game, mine = visit.game.label, visit.mine
    text = lines(
        note,
        f"### {dotted(plain(visit.member.name), words.name_game(visit.game))}",
        words.tell_entry(visit.game),
        mine and tr("You: {result}", result=words.tell_play(mine)),
        words.tell_comparison(visit, parting),
        f"-# {translate(visit.obstacle.message)}" if visit.obstacle else None,
    )
    buttons = [_way_past(visit.obstacle, 0, game.row.id)]
    if parting:
        name = line_name("member", game.row.id, own_id, True)
        buttons.append(watch_button(trc("button", "Where we parted"), name, parting.theirs.moves, Style.GREEN))
    if not visit.obstacle:
        buttons.append(watch_button(trc("button", "Step through"), line_name("member", game.row.id, own_id, False)))
    elif visit.can_be_played and game.day:
        buttons.append(button(trc("button", "Play unranked"), press_id("daily", game.row.rules, game.day), Style.GREEN))
    theirs = back if back.query.member_id else Bookmark(Query(visit.member.id))
    deal_id, own = own_id or (mine and mine.label.row.id), Bookmark() if back.query.member_id else back
    ways_out = row(
        button(trc("button", "This deal"), press_id("deal", deal_id, own)) if deal_id else None,
        button(trc("button", "Their games"), press_id("history", theirs)),
    )
    return Screen(text, [row(*buttons), ways_out])


def record_screen(name: str, record: str) -> Screen:
    return Screen(tr("`thieves replay` reads this record."), downloads=[(name, record.encode())])


def head_to_head_lines(records: Mapping[ModeName, Record]) -> str | None:
    told = words.tell_head_to_head(records)
    return told and lines(told[0], f"-# {told[1]}")


def _bold(text: str) -> str:
    return f"**{text}**"


def _name(entry: Entry) -> str | None:
    return entry.owner and _bold(plain(entry.owner.name))


def _way_past(obstacle: Obstacle | None, shown_id: int, visited_id: int = 0) -> Component | None:
    if obstacle is None:
        return None
    if obstacle.challenge:
        return button(trc("button", "Play the challenge"), press_id("take-up", obstacle.challenge), Style.GREEN)
    if obstacle.is_left_over:
        return button(trc("button", "Give it up"), press_id("give-up", obstacle.open_game, visited_id), Style.RED)
    if obstacle.open_game not in (None, shown_id):
        return button(trc("button", "Go to that game"), press_id("open", obstacle.open_game))
    return None
