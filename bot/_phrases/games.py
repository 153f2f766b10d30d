"""What a game is called, how it stands, and what the coach says of it."""

from bot._phrases.turns import tell_dead_end, tell_steps
from bot._phrases.words import counted, day_name, dotted, level_name, ordinal, score_of
from bot.services.game_view import GameView, OutcomeView
from bot.services.modes.challenge import _margin
from bot.services.modes.occasions import Coop, Placing, Race
from bot.services.points import points
from data.dailies import Result
from data.games import GameRow, ModeName
from solitaire.game import Kind
from solitaire.games import GAMES
from solitaire.moves import DRAW
from solitaire.position import Visible
from solitaire.rules import Level
from solitaire.solver.results import Advice, Verdict
from solitaire.steps import steps

_PREFIXES: dict[str, str] = {
    ModeName.DAILY: "Daily: ",
    ModeName.RACE: "Race: ",
    ModeName.COOP: "Co-op: ",
    ModeName.CHALLENGE: "Challenge: ",
}
_VOTES = {Kind.UNDO: "undo", Kind.RESTART: "restart", Kind.RESIGN: "resign"}
_VERDICTS = {
    Verdict.WINNABLE: "**Yes**, this can still be won.",
    Verdict.UNWINNABLE: "**No**, there is no win from here.",
    Verdict.UNKNOWN: "**Not sure**: no win turned up, but one may exist.",
}


def title(row: GameRow) -> str:
    prefix = "Retry: " if row.is_retry else _PREFIXES.get(row.mode, "")
    return prefix + (GAMES[row.slug].name if row.slug in GAMES else row.slug)


def deal_name(row: GameRow) -> str | None:
    return f"Microsoft #{row.microsoft}" if row.microsoft else None if row.number is None else f"#{row.number}"


def tell_placing(placing: Placing) -> str:
    return f"{ordinal(placing.place)} of {placing.among:,}"


def particulars(row: GameRow) -> str:
    # A level is a promise that the deal is winnable, which a deal chosen by number may not keep.
    eased = "Easy rules" if row.rules != GAMES[row.slug] else None
    level = level_name(row.level) if row.par else "Random" if row.level == Level.RANDOM and not row.microsoft else eased
    return dotted(day_name(row.event_id or 0) if row.mode == ModeName.DAILY else None, level, deal_name(row))


def tell_ran_dry(row: GameRow) -> str:
    return f"You have played every proved deal of that level, so this one is {level_name(row.level)}. More are coming."


def tell_result(result: Result, placing: Placing | None) -> str:
    place = placing and f"globally {tell_placing(placing)}, {ordinal(placing.percentile)} percentile"
    score = f"Ranked result: {counted(result.home, 'card')} home"
    if not result.moves:
        return dotted(score, "with no move made, it has no place")
    return dotted(score, counted(points(result.slug, result.home), "point"), place)


def tell_practice(view: GameView) -> str:
    why = "that daily has closed" if view.terms.secret_until is None else "you have had today's one ranked try"
    return f"Practice: this game is not ranked, as {why}"


def tell_target(view: GameView, target: GameRow) -> str:
    if not view.finished:
        return f"To beat: {score_of(target)}"
    margin = _margin(view.row, target)
    verdict = "You beat the challenge" if margin > 0 else "The challenge stands" if margin else "You tied the challenge"
    return f"{verdict}: {score_of(view.row)}, against {score_of(target)}"


def tell_standing(race: Race, player_id: int) -> str:
    place = next((place for place, racer in race.standings() if racer.player_id == player_id), 1)
    return f"{ordinal(place)} of {max(place, len(race.racers))}"


def tell_votes(view: GameView, coop: Coop) -> list[str]:
    return [
        f"{count} of the {coop.majority} votes needed to {deed}; the host can also decide"
        for kind, deed in (_VOTES | {Kind.RESIGN: "end the game"} if view.is_stuck else _VOTES).items()
        if (count := coop.votes(kind, view.version))
    ]


def prospect(view: GameView) -> str | None:
    if view.row.won_in:
        return "**The rest is certain to come out, so this counts as a win.**"
    return None if view.finished else tell_dead_end(view.outlook)


def ending(view: GameView) -> str | None:
    if view.position.won:
        unaided = ", unaided" if view.row.unaided_win and not view.shared else ""
        return f"Won in {view.moves} moves{unaided}!"
    if view.resigned:
        return "**Game over:** nothing useful was left." if view.is_stuck else "**Game over:** resigned."
    return "**This game has closed.**" if view.finished else None


def tell_best(outcome: OutcomeView) -> str | None:
    if outcome.best is None:
        return None
    name, previous = outcome.view.row.rules.name, outcome.best.previous
    return (
        f"A new best at {name}! It was {previous} moves." if previous else f"Your first win at {name}: a best to beat."
    )


def name_advice(position: Visible, advice: Advice) -> str:
    if advice.moves[0] == DRAW:
        return "Redeal" if position.can_redeal else "Draw"
    return tell_steps(steps(position, advice.moves))


def answer_verdict(verdict: Verdict) -> str:
    return f"{_VERDICTS[verdict]} The solver looks at the hidden cards."
