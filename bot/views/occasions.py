"""What a board says about the daily, race, co-op game, challenge or review that it belongs to."""

from bot._phrases.games import deal_name as deal_name
from bot._phrases.games import particulars, tell_practice, tell_result, tell_standing, tell_target, tell_votes
from bot._phrases.games import tell_placing as tell_placing
from bot._phrases.games import title as title
from bot._phrases.review import tell_retry
from bot.services.game_view import Credit, GameView, view_of
from bot.services.modes.base import Table
from bot.services.modes.occasions import Coop, Daily, Race, Retry, Target
from bot.views.narration import tell_turn
from bot.views.screen import lines
from bot.views.words import clock_time, counted, dotted, from_now, plain

_NAMES_SHOWN = 6


def heading(table: GameView | Table) -> str:
    row = view_of(table).row
    return dotted(f"**{title(row)}**", particulars(row))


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
            return tell_target(view, target)
        case Retry() as retry:
            return f"🎯 {tell_retry(view, retry)}"
    return None


def _daily(view: GameView, daily: Daily) -> str:
    close = view.terms.secret_until
    if daily.ranked and close:
        return f"Ranked until {clock_time(close)} ({from_now(close)})"
    if (result := daily.result) is None:
        return tell_practice(view)
    return lines(
        tell_result(result, daily.placing),
        f"Next daily at {clock_time(close)} ({from_now(close)})" if close and view.finished else None,
        "The rest is practice" if not view.finished else None,
    )


def _race(view: GameView, race: Race) -> str:
    standing = tell_standing(race, view.row.owner_id)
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
    votes = [f"🗳️ {vote}" for vote in tell_votes(view, coop)]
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
