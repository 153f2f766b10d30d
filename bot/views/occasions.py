"""What a board says about the daily, race, co-op game or challenge that it belongs to."""

from bot.services.game_view import Credit, GameView, view_of
from bot.services.modes.base import Table
from bot.services.modes.occasions import Coop, Daily, Placing, Race, Target
from bot.services.points import points
from bot.views.narration import tell_turn
from bot.views.screen import lines
from bot.views.words import clock_time, counted, day_name, dotted, from_now, level_name, ordinal, plain, score_of
from data.games import GameRow, ModeName
from solitaire.game import Kind
from solitaire.games import GAMES
from solitaire.rules import Level

_PREFIXES: dict[str, str] = {
    ModeName.DAILY: "Daily: ",
    ModeName.RACE: "Race: ",
    ModeName.COOP: "Co-op: ",
    ModeName.CHALLENGE: "Challenge: ",
}
_VOTES = {Kind.UNDO: "undo", Kind.RESTART: "restart", Kind.RESIGN: "resign"}
_NAMES_SHOWN = 6


def title(row: GameRow) -> str:
    return _PREFIXES.get(row.mode, "") + (GAMES[row.slug].name if row.slug in GAMES else row.slug)


def deal_name(row: GameRow) -> str | None:
    return f"Microsoft #{row.microsoft}" if row.microsoft else None if row.number is None else f"#{row.number}"


def heading(table: GameView | Table) -> str:
    row = view_of(table).row
    # A level is a promise that the deal is winnable, which a deal chosen by number may not keep.
    eased = "Easy rules" if row.rules != GAMES[row.slug] else None
    level = level_name(row.level) if row.par else "Random" if row.level == Level.RANDOM and not row.microsoft else eased
    return dotted(
        f"**{title(row)}**", day_name(row.event_id or 0) if row.mode == ModeName.DAILY else None, level, deal_name(row)
    )


def tell_placing(placing: Placing) -> str:
    return f"{ordinal(placing.place)} of {placing.among:,}"


def occasion_lines(table: GameView | Table) -> str | None:
    view = view_of(table)
    match view.terms.occasion:
        case Daily() as daily:
            return _daily(view, daily)
        case Race() as race:
            return _race(view, race)
        case Coop() as coop:
            return _credits(view, coop) if view.finished else _coop(view, coop)
        case Target(game=target):
            return f"To beat: {score_of(target)}"
    return None


def _daily(view: GameView, daily: Daily) -> str:
    close = view.terms.secret_until
    if daily.ranked and close:
        return f"Ranked until {clock_time(close)} ({from_now(close)})"
    if (result := daily.result) is None:
        return "Practice: this game is not ranked"
    place = daily.placing and f"{tell_placing(daily.placing)}, {ordinal(daily.placing.percentile)} percentile"
    score = f"Ranked result: {counted(result.home, 'card')} home"
    return lines(
        dotted(score, counted(points(result.slug, result.home), "point"), place),
        f"Next daily at {clock_time(close)} ({from_now(close)})" if close and view.finished else None,
        "The rest is practice" if not view.finished else None,
    )


def _race(view: GameView, race: Race) -> str:
    place = next((place for place, racer in race.standings() if racer.player_id == view.row.owner_id), 1)
    standing = f"{ordinal(place)} of {max(place, len(race.racers))}"
    if not view.terms.practice:
        return f"You are {standing} · ends {from_now(race.row.deadline)}"
    return f"🏁 The race is over: you came {standing}." + ("" if view.finished else " The rest is practice.")


def _coop(view: GameView, coop: Coop) -> str:
    names = [plain(coop.name_of(each)) + (" (host)" if each == view.row.owner_id else "") for each in coop.present]
    more = f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
    turn = "Press Join, and move when you like"
    if coop.row.mover_id and coop.row.turn_until:
        turn = f"**{plain(coop.name_of(coop.row.mover_id))}** to move; the turn passes {from_now(coop.row.turn_until)}"
    elif coop.row.in_turns:
        turn = "In turns: whoever has joined may make the next move"
    votes = [
        f"🗳️ {count} of the {coop.majority} votes needed to {deed}; the host can also decide"
        for kind, deed in (_VOTES | {Kind.RESIGN: "end the game"} if view.is_stuck else _VOTES).items()
        if (count := coop.votes(kind, view.version))
    ]
    recent = [f"-# **{plain(coop.name_of(each.player))}**: {tell_turn(each)}" for each in view.last_turns]
    return lines(f"Playing: {', '.join(names[:_NAMES_SHOWN])}{more}", turn, *votes, *reversed(recent))


def _credits(view: GameView, coop: Coop) -> str:
    credits = [(seat.name, view.credits.get(seat.player_id, Credit())) for seat in coop.seats]
    return lines(
        *(
            f"**{plain(name)}**: {counted(credit.turns, 'turn')}, {credit.home} home"
            for name, credit in sorted(credits, key=lambda pair: -pair[1].turns)[:25]
        )
    )
