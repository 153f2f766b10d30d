"""Saying what was just played, and why a request stopped."""

from collections.abc import Sequence
from dataclasses import replace

from bot.services.drafts import Choose, Obstacle, Question
from bot.services.game_view import GameView, OutcomeView, SeenTurn, outcome_view, seen_turn
from bot.services.modes.base import Help
from bot.services.play import Outcome
from bot.views._wording import say
from bot.views.words import counted, dotted
from solitaire.assists.outlook import Outlook
from solitaire.game import Kind, Turn
from solitaire.moves import DRAW, HOME
from solitaire.notation import Ambiguous
from solitaire.refusals import Refusal
from solitaire.steps import Step, name_cards

_DEAD_ENDS = {
    Outlook.NO_MOVES: "**No moves left.**",
    Outlook.STOCK_IS_NO_HELP: "**Nothing in the stock can be played.**",
    Outlook.ONLY_USELESS_MOVES: "**Nothing useful is left:** no move leads to a card going home or turning up.",
}
_DEEDS = {
    Kind.UNDO: "Undoing past a card that you have seen",
    Kind.RESTART: "Restarting",
    Kind.HINT: "A hint",
    Kind.SOLVER: "Asking the solver",
}


def tell_steps(played: Sequence[Step]) -> str:
    """One action: a move, some draws, some cards collected or a run shortcut."""
    last = played[-1]
    if len(played) == 1:
        return str(last)
    if last.move == DRAW:
        return f"{counted(len(played), 'draw')}, to {last.cards[-1]}" if last.cards else str(last)
    if last.move.target == HOME:
        if any(each.move == DRAW for each in played):
            return "finished the game"
        can_be_named = len(played) <= 3 and not any(each.has_twin for each in played)
        return f"{_home_cards(played)} → home" if can_be_named else f"collected {counted(len(played), 'card')}"
    cards = tuple(sorted({card for each in played for card in each.cards}, reverse=True))
    leads = [each for each in played if cards[0] in each.cards]
    run = replace(leads[-1], move=leads[0].move, cards=cards)
    return f"{run.named(with_source=any(each.has_twin for each in played))}, in {len(played)} moves"


def tell_turn(turn: SeenTurn | Turn) -> str:
    played, automatic, _ = seen_turn(turn)
    own = len(played) - automatic
    followed = f"{_home_cards(played[own:])} went home" if automatic else None
    return ", then ".join(filter(None, [tell_steps(played[:own]), followed]))


def tell_outcome(outcome: OutcomeView | Outcome) -> str | None:
    """What this request did. None leaves the board to name its last move."""
    outcome = outcome_view(outcome)
    view, kinds = outcome.view, outcome.played
    if outcome.stale:
        return None if view.finished else "The board had moved on, so that played nothing. This is how it stands."
    told = None
    if Kind.RESTART in kinds:
        told = "Back at the deal."
    elif Kind.UNDO in kinds:
        told = f"Took back {counted(kinds.count(Kind.UNDO), 'turn')}."
    if (count := kinds.count(Kind.MOVE)) and kinds[-1] is Kind.MOVE and (count > 1 or told or outcome.interruption):
        shown = 1 if told else len(outcome.turns)
        turns = dotted(*[tell_turn(turn) for turn in outcome.turns[:shown]][::-1])
        told = f"{told or ''} Played {'… ' if count > shown else ''}{turns}.".strip()
    return "\n".join(filter(None, [told, _tell_interruption(outcome)])) or None


def tell_dead_end(outlook: Outlook) -> str | None:
    return _DEAD_ENDS.get(outlook)


def _home_cards(played: Sequence[Step]) -> str:
    cards = tuple(each.cards[0] for each in played if each.move.target == HOME)
    return name_cards(cards) if len(cards) <= 3 else counted(len(cards), "card")


def _tell_interruption(outcome: OutcomeView) -> str | None:
    where = f"Stopped at step {len(outcome.typed)}" if len(outcome.typed) > 1 else None
    if where and outcome.typed[-1]:
        where += f" (`{outcome.typed[-1]}`)"
    match outcome.interruption:
        case Obstacle() as obstacle:
            why = say(obstacle.message)
        case Choose(ambiguous=Ambiguous(refusal=Refusal(message=message))):
            why = f"{say(message)} Did you mean this?"
        case Choose():
            why = "That could mean more than one move. Which?"
        case Question(kind=kind):
            why = _ask(outcome.view, kind)
        case _:
            return None
    return f"⚠️ {where}: {why}" if where else f"⚠️ {why}"


def _ask(view: GameView, kind: Kind) -> str:
    home = counted(view.position.home, "card")
    giving_up = "**End the game?**" if view.is_stuck else "**Resign?**"
    if view.terms.help is Help.ENDS_RANKING:
        if kind is Kind.RESIGN:
            return f"{giving_up} Your ranked score will be {home} home."
        return f"{_DEEDS[kind]} **freezes your ranked score** at {home} home. You can play on as practice."
    if kind is Kind.RESIGN:
        return f"{giving_up} The game ends with {home} home."
    return "**Restart?** The same deal starts again from the beginning."
