"""A race's one public message: the lobby, then the scoreboard, then the podium."""

from collections.abc import Sequence
from functools import partial

from bot.services.modes.occasions import Race
from bot.services.points import places
from bot.services.races import MOST_RACERS
from bot.views.screen import Attachment, Component, Screen, Style, button, lines, press_id, row
from bot.views.words import bar, counted, dotted, from_now, level_name, medal, plain
from data.races import Racer, State
from renderers.charts import RACE_MARKERS, draw_race
from solitaire.games import GAMES


def race_screen(
    race: Race, progress: Sequence[Sequence[tuple[float, int]]] = (), *, refreshable: bool, has_table: bool = False
) -> Screen:
    """`refreshable` adds a button, for where the bot cannot edit the message by itself."""
    about = race.row
    terms = dotted(level_name(about.level), counted(about.minutes, "minute"), about.chat_only and "chat only")
    heading = f"### Race: {GAMES[about.slug].name} · {terms}"
    table = button("Table", press_id("race-table", about.id)) if has_table and not about.chat_only else None
    if about.state == State.LOBBY:
        return _lobby(race, heading, table)
    if about.state == State.RUNNING:
        return _scoreboard(race, heading, refreshable, table)
    if about.state == State.FINISHED and race.racers:
        return _podium(race, heading, progress)
    again = button("New lobby", press_id("rematch", about.id), Style.GREEN)
    return Screen(
        lines(heading, "This lobby has closed." if about.state == State.CLOSED else "This race is over."), [row(again)]
    )


def _started_screen(race: Race, *, besides: int) -> Screen:
    """An edit notifies nobody, so the start is a message of its own."""
    waiting = [racer.player_id for racer in race.racers if racer.player_id != besides]
    text = (
        f"🏁 The race has started, and ends {from_now(race.row.deadline)}: {' '.join(f'<@{each}>' for each in waiting)}"
    )
    return Screen(text, [row(button("Play", press_id("race-go", race.row.id), Style.GREEN))], pings=waiting)


def _lobby(race: Race, heading: str, table: Component | None) -> Screen:
    host, *guests = [plain(racer.name) for racer in race.racers]
    text = lines(
        heading,
        "Everybody gets the same winnable deal. The first to finish wins, or the most cards home at time.",
        f"**{len(race.racers)} of {MOST_RACERS} in:** {', '.join([f'{host} (host)', *guests])}",
        f"-# The host starts it. The lobby closes {from_now(race.row.deadline)}.",
    )
    join, leave = (
        button("Join", press_id("join", race.row.id), Style.GREEN),
        button("Leave", press_id("leave", race.row.id)),
    )
    return Screen(text, [row(join, leave, button("Start", press_id("start", race.row.id), Style.BLUE), table)])


def _scoreboard(race: Race, heading: str, refreshable: bool, table: Component | None) -> Screen:
    cards = GAMES[race.row.slug].cards
    bars = [
        f"`{bar(racer.home, cards)} {racer.home:>3}/{cards}` {_name(racer)}{' (stopped)' if racer.done else ''}"
        for _, racer in race.standings()
    ]
    refresh = button("Refresh", press_id("race", race.row.id)) if refreshable else None
    text = lines(heading, f"Go! Press **Play** for your board. It ends {from_now(race.row.deadline)}.", *bars)
    return Screen(text, [row(button("Play", press_id("race-board", race.row.id), Style.GREEN), table, refresh)])


def _podium(race: Race, heading: str, progress: Sequence[Sequence[tuple[float, int]]]) -> Screen:
    cards, standings = GAMES[race.row.slug].cards, race.standings()
    seconds = race.row.deadline - (race.row.started_at or 0)
    best, leaders = standings[0][1], sum(place == 1 for place, _ in standings)
    if (winners := max(leaders, race.row.winners or 0)) > 1:
        verdict = f"🏁 A {winners}-way tie!"
    else:
        verdict = f"🏁 **{plain(best.name)}** wins!" if leaders else "🏁 The winner has since left."
    results = [
        f"{medal(place)} {RACE_MARKERS[index] if index < len(RACE_MARKERS) else ''} "
        + dotted(
            _name(racer),
            f"finished in {int(seconds // 60)}:{int(seconds % 60):02}"
            if racer.home == cards
            else f"{racer.home} home"
            if racer.opened
            else "did not play",
            racer.rating_change is not None and f"rating {racer.rating_change:+}",
        )
        for index, (place, racer) in enumerate(standings)
    ]
    homes = ", ".join(str(racer.home) for _, racer in standings)
    alt = f"Podium, and a chart of cards home over time. In order of place, the racers ended on {homes} of {cards}."
    # The picture numbers those whom it is given, which would promote everybody behind a racer who has left.
    complete = [place for place, _ in standings] == places(racer.home for _, racer in standings)
    chart = Attachment("race.png", partial(draw_race, progress, cards, seconds), alt) if complete else None
    rematch = button("Rematch", press_id("rematch", race.row.id), Style.GREEN)
    return Screen(
        lines(heading, verdict, *results),
        [row(rematch, button("My board", press_id("race-board", race.row.id)))],
        chart,
    )


def _name(racer: Racer) -> str:
    return plain(racer.name) + (" *(table)*" if racer.at_table else "")
