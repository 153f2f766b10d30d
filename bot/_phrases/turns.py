"""What was just played, and the questions that come before an action with a price."""

from collections.abc import Sequence
from dataclasses import replace

from bot._phrases.words import counted
from bot.services.game_view import GameView, SeenTurn, seen_turn
from bot.services.modes.base import Help
from solitaire.assists.outlook import Outlook
from solitaire.game import Kind, Turn
from solitaire.moves import DRAW, HOME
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
_CONFIRMATIONS = {
    Kind.RESIGN: "Yes, resign",
    Kind.RESTART: "Yes, restart",
    Kind.UNDO: "Yes, freeze and undo",
    Kind.HINT: "Yes, freeze and hint",
    Kind.SOLVER: "Yes, freeze and ask",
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


def tell_dead_end(outlook: Outlook) -> str | None:
    return _DEAD_ENDS.get(outlook)


def _home_cards(played: Sequence[Step]) -> str:
    cards = tuple(each.cards[0] for each in played if each.move.target == HOME)
    return name_cards(cards) if len(cards) <= 3 else counted(len(cards), "card")


def ask(view: GameView, kind: Kind) -> str:
    home = counted(view.position.home, "card")
    giving_up = "**End the game?**" if view.is_stuck else "**Resign?**"
    if view.terms.help is Help.ENDS_RANKING:
        if kind is Kind.RESIGN:
            return f"{giving_up} Your ranked score will be {home} home."
        return f"{_DEEDS[kind]} **freezes your ranked score** at {home} home. You can play on as practice."
    if kind is Kind.RESIGN:
        return f"{giving_up} The game ends with {home} home."
    return "**Restart?** The same deal starts again from the beginning."


def confirmation(view: GameView, kind: Kind) -> str:
    return "Yes, end game" if kind is Kind.RESIGN and view.is_stuck else _CONFIRMATIONS[kind]


def giving_up(view: GameView) -> str:
    return "Finish" if view.row.won_in else "End game" if view.is_stuck else "Resign"
