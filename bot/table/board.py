"""A game as the page gets it. It is made from a `GameView` alone, which has no hidden card in it."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any

from bot.game import task_words
from bot.game import words as phrases
from bot.game.refusals import TaskRefused
from bot.game.task import Stage, TaskView
from bot.game.turn_words import giving_up, tell_turn
from bot.game.view import GameView
from bot.table.frames import (
    AboutFrame,
    CardsFrame,
    ContextFrame,
    Drop,
    GameFrame,
    NudgeFrame,
    PositionFrame,
    SetupFrame,
    TaskFrame,
)
from bot.table.wording import aloud, tell, unmarked
from renderers.deck.svg import css_colour
from renderers.themes import Deck, inks_for
from solitaire.assists.dragging import covered_taps, drops, grip
from solitaire.cards import DECK, KING, UNSEEN, Card, Suit
from solitaire.engine import takes
from solitaire.moves import DRAW, Move, Place
from solitaire.position import Cards, Visible
from solitaire.puzzles.goals import GetHome
from solitaire.rules import Group, Rules
from solitaire.steps import landing
from solitaire.words.translate import format_value

# What a kind of game adds to its frames, by the type of its context.
ContextFrames = Mapping[type, Callable[[GameView, Any], ContextFrame]]

NO_PLACE = "–"

_CODES = {card: card.code for card in DECK} | {UNSEEN: "??"}


def about_frame(view: GameView) -> AboutFrame:
    return {
        "id": str(view.row.id),
        "title": phrases.title(view.label),
        "particulars": phrases.particulars(view.label),
        "par": view.row.par,
        **setup_of(view),
    }


def setup_of(view: GameView) -> SetupFrame:
    return _task_setup(view, view.task) if view.task else setup_frame(view.position.rules)


def setup_frame(rules: Rules) -> SetupFrame:
    return SetupFrame(
        slug=rules.slug,
        name=format_value(rules),
        cards=rules.cards,
        columns=rules.columns,
        cells=rules.cells,
        suits="".join(suit.name[0] * rules.decks for suit in Suit),
        stock=rules.stock,
        sight=None,
        draw=rules.draw,
        passes=rules.passes,
        tallest=max(rules.depths) + 12,
        groups=rules.group is not Group.NONE,
        loose_groups=rules.group is Group.ANY,
        hosts=_hosts(rules),
        starters=_spelled(tuple(card for card in DECK if takes(rules, card, None))),
        homes={f"f{at + 1}": _foundation(Suit(at // rules.decks), KING) for at in range(len(Suit) * rules.decks)},
        inks=[[css_colour(ink) for ink in inks_for(deck, rules)] for deck in Deck],
    )


def _task_setup(view: GameView, task: TaskView) -> SetupFrame:
    """A few moves need less room than a whole game, so the cards can be larger."""
    setup, budget = setup_frame(view.position.rules), task.task.budget
    setup["tallest"] = min(setup["tallest"], max(*map(len, view.position.columns), 5) + budget // 2 + 3)
    if setup["stock"] and not task.task.stock_open:
        setup["stock"] = setup["sight"] = budget
    return setup


def game_frame(view: GameView, contexts: ContextFrames) -> GameFrame:
    position, terms, task, shortcut = view.position, view.terms, view.task, has_shortcut(view)
    barred, context_frame = terms.cannot_move, contexts.get(type(terms.context))
    possible = [] if view.finished or (task and task.stage is not Stage.PLAYING) else drops(position, shortcut=shortcut)
    lifts_many = shortcut or position.rules.group is not Group.NONE
    piles = piles_of(position)
    return GameFrame(
        id=str(view.row.id),
        version=view.version,
        moves=view.moves,
        home=position.home,
        piles=piles,
        pass_number=position.pass_number,
        undone=_changes(piles, view.after_undo) if view.after_undo else None,
        drops=[drop(position, move) for move in possible],
        taps=[drop(position, move) for move in (_task_taps(view, task) if task else view.taps.values()) if move],
        covered_taps=[] if task else [drop(position, move) for move in covered_taps(position, possible, view.taps)],
        grips={str(pile): grip(position, pile, shortcut=shortcut) for pile in view.taps} if lifts_many else {},
        allowed=sorted(view.allowed),
        can_redeal=position.can_redeal and not view.finished and (not task or task.task.stock_open),
        barred=tell(barred) if barred and not view.finished else None,
        giving_up=giving_up(view),
        prospect=unmarked(phrases.prospect(view)),
        stuck=not view.finished and view.is_stuck,
        ending=unmarked(phrases.ending(view)),
        last=aloud(lambda: tell_turn(view.last_turns[0])) if view.last_turns else None,
        task=_task_frame(view, task) if task else None,
        context=context_frame(view, terms.context) if context_frame else None,
    )


def position_frame(position: Visible, moves: int) -> PositionFrame:
    return {"moves": moves, "home": position.home, "pass_number": position.pass_number, "piles": piles_of(position)}


def has_shortcut(view: GameView) -> bool:
    """Where every move counts, each is the player's to make."""
    return bool(view.player.run_shortcut) and not view.task


def drop(position: Visible, move: Move) -> Drop:
    return str(move.source), move.size, str(landing(position, move))


def piles_of(position: Visible) -> dict[str, str]:
    piles = {str(number): _spelled(cards) for number, cards in enumerate(position.columns, 1)}
    piles |= {f"{Place.CELL}{number}": card.code if card else "" for number, card in enumerate(position.cells, 1)}
    decks = position.rules.decks
    piles |= {f"f{at + 1}": _foundation(Suit(at // decks), top) for at, top in enumerate(position.foundations)}
    if position.rules.stock:
        piles |= {"stock": _spelled(position.stock[::-1]), "w": _spelled(position.waste)}
    return piles


def _task_frame(view: GameView, task: TaskView) -> TaskFrame:
    return TaskFrame(
        goal=unmarked(task_words.tell_task(task)),
        goal_aloud=unmarked(aloud(partial(task_words.tell_task, task))),
        card=goal.card.code if isinstance(goal := task.task.goal, GetHome) else None,
        budget=task.task.budget,
        left=task.moves_left,
        stage=task.stage,
        try_number=task.try_number,
        which_try=task_words.tell_try(task),
        failure=task_words.tell_stage(view, task) if task.stage is Stage.FAILED else None,
        price=task_words.tell_price(view, task),
        helps=task.task.helps,
        passes=task.task.passed,
        shut=None if task.task.stock_open else tell(TaskRefused.STOCK_SHUT()),
        nudge=_nudge(view, task),
    )


def _task_taps(view: GameView, task: TaskView) -> list[Move]:
    """Every place that a tap could mean. Where a pile has several, the page asks."""
    asked = [each.move for options in task.asks.values() for each in options]
    return [*asked, *(move for pile, move in view.taps.items() if move and pile not in task.asks)]


def _nudge(view: GameView, task: TaskView) -> NudgeFrame | None:
    if not (lifted := task.hinted_cards):
        return None
    move = task.hinted_move
    return {
        "text": task_words.tell_nudge(view, task) or "",
        "aloud": aloud(lambda: task_words.tell_nudge(view, task) or ""),
        "cards": (str(lifted.pile), lifted.size),
        "move": None if move is None else "draw" if move == DRAW else drop(view.position, move),
    }


def _changes(piles: dict[str, str], position: Visible) -> CardsFrame:
    changed = {pile: cards for pile, cards in piles_of(position).items() if cards != piles[pile]}
    return {"pass_number": position.pass_number, "piles": changed}


def _spelled(cards: Cards) -> str:
    return " ".join([_CODES[card] for card in cards])


@cache
def _foundation(suit: Suit, top: int) -> str:
    return _spelled(tuple(Card(rank, suit) for rank in range(1, top + 1)))


@cache
def _hosts(rules: Rules) -> dict[str, str]:
    return {card.code: _spelled(tuple(host for host in DECK if rules.builds(card, host))) for card in DECK}
