"""A race's one public message: the lobby, then the scoreboard, then the podium."""

from collections.abc import Sequence
from functools import partial

from bot.chat.board.parts import BoardPart
from bot.chat.markup import bar, from_now, medal, plain
from bot.chat.screen import Attachment, Component, Screen, Style, button, lines, press_id, row
from bot.chat.watching import watch_link_button
from bot.core.places import places
from bot.features.race.mode import Race, RaceRefused
from bot.features.race.service import MOST_RACERS
from bot.features.race.words import tell_arena, tell_rating, tell_standing, tell_verdict, tell_watched, title_of
from bot.game.view import GameView
from bot.i18n.words import dotted, level_name
from data.tables.mentions import NamedLine
from data.tables.races import Racer, RaceRow, State
from renderers.charts import RACE_MARKERS, draw_race
from solitaire.games import GAMES
from solitaire.words.message import Wordings
from solitaire.words.phrase import mark
from solitaire.words.translate import tr, trc, trn

# The chat's words for a refusal, which add the next step.
WORDINGS: Wordings = {
    RaceRefused.RACE_GONE: mark("That race is gone. Start one with /race."),
    RaceRefused.LOBBY_CLOSED: mark("That lobby has closed. Open another with /race."),
    RaceRefused.NOT_IN_RACE: mark("You are not in this race. Join the next one, or open your own with /race."),
    RaceRefused.TOO_FEW_RACERS: mark("A race needs at least two players. Wait for somebody to press Join."),
}


def race_screen(
    race: Race, progress: Sequence[Sequence[tuple[float, int]]] = (), *, refreshable: bool, has_table: bool = False
) -> Screen:
    """`refreshable` adds a button, for where the bot cannot edit the message by itself."""
    about = race.row
    heading = heading_of(about)
    has_button = has_table and not about.chat_only
    table = button(trc("button", "Table"), press_id("race-table", about.id)) if has_button else None
    watch = watch_link_button(race.subject) if has_table else None
    if about.state == State.LOBBY:
        return _lobby(race, heading, table, watch)
    if about.state == State.RUNNING:
        return _scoreboard(race, heading, refreshable, table, watch)
    if about.state == State.FINISHED and race.racers:
        return _podium(race, heading, progress, watch)
    again = button(trc("button", "New lobby"), press_id("rematch", about.id), Style.GREEN)
    over = tr("This lobby has closed.") if about.state == State.CLOSED else tr("This race is over.")
    return Screen(lines(heading, over), [row(again)])


def heading_of(about: RaceRow) -> str:
    length = trn("{count:,} minute", "{count:,} minutes", about.minutes)
    if about.is_event:
        return f"### {plain(about.name)}\n" + dotted(tr("Puzzles of {game}", game=GAMES[about.slug]), length)
    level = not about.is_arena and level_name(about.level)
    return "### " + dotted(title_of(about), level, length, about.chat_only and tr("chat only"))


def started_screen(race: Race, *, besides: int) -> Screen:
    waiting = [racer.player_id for racer in race.racers if racer.player_id != besides]
    play = press_id("arena-play" if race.row.is_arena else "race-go", race.row.id)
    return ping_screen(tr("The race has started!"), waiting, play)


def ping_screen(news: str, players: Sequence[int], play_id: str) -> Screen:
    """An edit notifies nobody, so the start is a message of its own. It loses its button at the end."""
    named = [NamedLine(each, f"<@{each}>", tr("*A former player*")) for each in players]
    text = f"🏁 {news} " + " ".join(each.line for each in named)
    return Screen(text, [row(button(trc("button", "Play"), play_id, Style.GREEN))], named=named, pings=players)


def outsiders_screen(race: Race) -> Screen:
    why = tr("You are not in this race, which started without you. You can open another, or join the next.")
    another = button(trc("button", "New lobby"), press_id("race-another", race.row.id), Style.GREEN)
    return Screen(lines(why, *_bars(race)), [row(another)])


def _lobby(race: Race, heading: str, table: Component | None, watch: Component | None) -> Screen:
    host, *guests = [plain(racer.name) for racer in race.racers]
    names = [tr("{name} (host)", name=host), *guests]
    text = lines(
        heading,
        tell_arena()
        if race.row.is_arena
        else tr("Everybody gets the same winnable deal. The first to finish wins, or the most cards home at time."),
        tr("**{joined} of {most} in:** {names}", joined=len(names), most=MOST_RACERS, names=names),
        # Translators: {from_now} is like "in 5 minutes".
        "-# " + tr("The host starts it. The lobby closes {from_now}.", from_now=from_now(race.row.deadline)),
        f"-# {tell_watched(race.row)}" if watch else None,
    )
    join, leave = (
        button(trc("button", "Join"), press_id("join", race.row.id), Style.GREEN),
        button(trc("button", "Leave"), press_id("leave", race.row.id)),
    )
    start = button(trc("button", "Start"), press_id("start", race.row.id), Style.BLUE)
    return Screen(text, [row(join, leave, start), row(table, watch)])


def _bars(race: Race) -> list[str]:
    cards = GAMES[race.row.slug].cards
    return [
        f"`{bar(racer.home, cards)} {racer.home:>3}/{cards}` "
        + (tr("{name} (stopped)", name=_name(racer)) if racer.done else _name(racer))
        for _, racer in race.standings()
    ]


def _scoreboard(
    race: Race, heading: str, refreshable: bool, table: Component | None, watch: Component | None
) -> Screen:
    refresh = button(trc("button", "Refresh"), press_id("race", race.row.id)) if refreshable else None
    # Translators: {from_now} is like "in 5 minutes".
    go = tr("Go! Press **Play** for your board. It ends {from_now}.", from_now=from_now(race.row.deadline))
    text = lines(heading, go, *_bars(race))
    return Screen(
        text,
        [
            row(button(trc("button", "Play"), press_id("race-board", race.row.id), Style.GREEN), table, watch),
            row(refresh),
        ],
    )


def _podium(
    race: Race, heading: str, progress: Sequence[Sequence[tuple[float, int]]], watch: Component | None
) -> Screen:
    cards, standings = GAMES[race.row.slug].cards, race.standings()
    seconds = race.row.deadline - (race.row.started_at or 0)
    results = [
        f"{medal(place)} {RACE_MARKERS[index] if place and index < len(RACE_MARKERS) else ''} "
        + dotted(
            _name(racer),
            _result(racer, cards, seconds),
            tell_rating(racer),
        )
        for index, (place, racer) in enumerate(standings)
    ]
    alt = tr(
        "Podium, and a chart of cards home over time. In order of place, the racers ended on {homes} of {cards}.",
        homes=[racer.home for _, racer in standings],
        cards=cards,
    )
    # The picture numbers those whom it is given, which would promote everybody behind a racer who has left.
    complete = [place for place, _ in standings] == places(racer.score for _, racer in standings)
    placed = [line for (place, _), line in zip(standings, progress, strict=False) if place]
    chart = Attachment("race.png", partial(draw_race, placed, cards, seconds), alt) if complete and placed else None
    rematch = button(trc("button", "Rematch"), press_id("rematch", race.row.id), Style.GREEN)
    return Screen(
        lines(heading, f"🏁 {tell_verdict(race, plain)}", *results),
        [row(rematch, button(trc("button", "My board"), press_id("race-board", race.row.id)), watch)],
        chart,
    )


def _result(racer: Racer, cards: int, seconds: float) -> str:
    if racer.home == cards:
        duration = f"{int(seconds // 60)}:{int(seconds % 60):02}"
        # Translators: {duration} is in minutes and seconds, as in 4:05.
        return tr("finished in {duration}", duration=duration)
    return trn("{count} home", "{count} home", racer.home) if racer.opened else tr("did not play")


def _name(racer: Racer) -> str:
    # Translators: this racer plays at the table, by drag and drop.
    return tr("{name} *(table)*", name=plain(racer.name)) if racer.at_table else plain(racer.name)


def _lines(view: GameView, race: Race) -> str:
    standing, ends = tell_standing(race, view.row.owner_id), from_now(race.row.deadline)
    is_placed = race.place_of(view.row.owner_id) is not None
    if not view.terms.practice:
        if not is_placed:
            return tr("Get a card home to take a place · ends {from_now}", from_now=ends)
        # Translators: {placing} is like "2nd of 5", and {from_now} like "in 5 minutes".
        return tr("You are {placing} · ends {from_now}", placing=standing, from_now=ends)
    if is_placed:
        # Translators: {placing} is like "2nd of 5".
        over = tr("The race is over: you came {placing}.", placing=standing)
    else:
        over = tr("The race is over: you took no place.")
    return f"🏁 {over}" if view.finished else f"🏁 {over} " + tr("The rest is practice.")


BOARD = BoardPart(_lines, lambda _, race: [button(trc("button", "Standings"), press_id("race", race.row.id))])
