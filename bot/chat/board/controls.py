"""The buttons and menus under a board."""

from collections.abc import Sequence
from functools import cache

from bot.chat.board.parts import BoardPart
from bot.chat.screen import (
    MOST_COMPONENTS,
    Component,
    Style,
    button,
    count_components,
    even_rows,
    menus,
    option,
    press_id,
    row,
)
from bot.game.lines import line_name
from bot.game.turn_words import confirmation, giving_up, is_lost_at_the_start
from bot.game.view import Allowed, GameView
from solitaire.assists.choices import Choice, as_one_move
from solitaire.cards import Card
from solitaire.engine import reachable
from solitaire.game import ActionKind
from solitaire.move_names import name_step
from solitaire.moves import DRAW, FREE_CELL, HOME, WASTE, Move, Pile, Place
from solitaire.notation import Ambiguous
from solitaire.position import Cards
from solitaire.steps import step
from solitaire.words.language import using_language
from solitaire.words.narration import draws
from solitaire.words.translate import capital, trc, trn

# The verbs of actions other than moves. Each takes the game, its version, and whether the player has confirmed.
VERBS = {
    ActionKind.RESIGN: "resign",
    ActionKind.RESTART: "restart",
    ActionKind.UNDO: "undo",
    ActionKind.HINT: "hint",
    ActionKind.SOLVER: "solver",
}
_TEXT_AND_PICTURE = 2


class Controls:
    def __init__(self, view: GameView, part: BoardPart, *, in_words: bool = False) -> None:
        self._view, self._part, self._in_words = view, part, in_words
        self._position = self._view.position
        self._game_and_version = f"{self._view.row.id}:{self._view.version}"
        self._tap = self._id("tap")

    def playing(self, *, hint: Sequence[Move] = (), stuck: bool = False, spare: int = 0) -> list[Component]:
        """Every control keeps its place from turn to turn, until the board is stuck.

        `spare` components are left for the caller.
        """
        taps, allowed = self._view.taps, self._view.allowed
        with using_language(aloud=self._in_words):
            piles = {pile: self._pile(pile, move) for pile, move in taps.items()}
            others = [self._option(choice) for choice in self._view.choices if choice.move not in taps.values()]
        undo = self._action(trc("button", "Undo"), ActionKind.UNDO)
        skip = button(trc("button", "Skip"), self._id("skip"), enabled=Allowed.SKIP in allowed)
        can_collect = Allowed.COLLECT in allowed
        collect = button(
            trc("button", "Collect"),
            self._id("collect"),
            Style.GREEN if can_collect else Style.GREY,
            enabled=can_collect,
        )
        # Type and More play nothing, so their ids hold no version and are the same on every turn.
        # Redo borrows a place, since a new row would move every button under a thumb that is pressing Undo again.
        redo_or_type = (
            button(trc("button", "Redo"), self._id("redo"))
            if Allowed.REDO in allowed
            else button(trc("button", "Type"), press_id("form", self._view.row.id))
        )
        tools = [self._hint(hint), redo_or_type, button(trc("button", "More"), press_id("more", self._view.row.id, 0))]
        # In the picture's order. The waste's label varies in width, so it comes after the buttons pressed most.
        rows = [
            *([row(self._draw(), skip, undo, piles[WASTE])] if WASTE in piles else []),
            *even_rows([each for pile, each in piles.items() if pile.place is Place.CELL]),
            *even_rows([each for pile, each in piles.items() if pile.place is Place.COLUMN]),
            row(collect if WASTE in piles else undo, *tools),
        ]
        last = self._last_row()
        if stuck:
            # There is nothing to lose by ending it, so that asks no question.
            end = button(trc("button", "End game"), self._id(VERBS[ActionKind.RESIGN], True), Style.BLUE)
            usable = [each for line in rows for each in line["components"] if not each["disabled"]]
            restart = self._action(trc("button", "Restart"), ActionKind.RESTART)
            rows = [*even_rows(usable), row(end, None if restart["disabled"] else restart)]
            if not others:
                return [*rows, *last]
        room = (MOST_COMPONENTS - _TEXT_AND_PICTURE - spare - count_components([*rows, *last])) // 2
        placeholder = trc("menu", "Other moves") if others else trc("menu", "No other moves")
        return [*rows, *menus(placeholder, self._id("pick"), others, room), *last]

    def more(self) -> list[Component]:
        return [
            row(
                self._back(trc("button, to the board", "Back")),
                self._action(trc("button", "Can I still win?"), ActionKind.SOLVER),
                button(trc("button", "Type"), press_id("form", self._view.row.id)),
            ),
            row(
                self._action(trc("button", "Restart"), ActionKind.RESTART),
                self._action(giving_up(self._view), ActionKind.RESIGN),
                *self._part.buttons(self._view, self._view.terms.context),
            ),
            row(
                button(trc("button", "Games"), press_id("games")),
                button(trc("button", "Rules"), press_id("rules", self._view.row.slug, self._view.row.id)),
                button(trc("button", "Settings"), press_id("settings", self._view.row.id)),
            ),
        ]

    def confirming(self, kind: ActionKind) -> list[Component]:
        label = confirmation(self._view, kind)
        game = self._view.row
        learn = button(trc("button", "Lessons"), press_id("learn", game.slug, game.id), Style.GREEN)
        return [
            row(learn if is_lost_at_the_start(self._view, kind) else None),
            row(self._back(trc("button", "Keep playing")), button(label, self._id(VERBS[kind], True), Style.RED)),
        ]

    def choosing(self, ambiguous: Ambiguous) -> list[Component]:
        with using_language(aloud=self._in_words):
            options = [
                button(self._describe(choice), self._id("move", choice.move), Style.BLUE)
                for choice in ambiguous.options[:18]
            ]
        if ambiguous.or_draw:
            options.append(button(draws(ambiguous.or_draw), self._id("draw", ambiguous.or_draw), Style.BLUE))
        return even_rows([*options, self._back(trc("button, to the board", "Back"))])

    def ending(self) -> list[Component]:
        view, game, allowed = self._view, self._view.row, self._view.allowed
        new = button(trc("button", "New game"), press_id("new-usual", game.slug), Style.GREEN)
        return [
            row(*self._part.buttons(view, view.terms.context)),
            row(
                *self._part.new_game(view, view.terms.context) or [new],
                button(trc("button", "Try again"), press_id("again", game.id, 0)) if Allowed.RETRY in allowed else None,
                button(trc("button", "Games"), press_id("games")),
            ),
            row(
                button(trc("button", "Review"), press_id("review", game.id)) if Allowed.REVIEW in allowed else None,
                button(trc("button", "Replay"), press_id("line", line_name("played", game.id), 0))
                if Allowed.REPLAY in allowed
                else None,
                button(trc("button", "Challenge"), press_id("dare", game.id)) if Allowed.CHALLENGE in allowed else None,
            ),
        ]

    def _id(self, verb: str, *arguments: object) -> str:
        return press_id(verb, self._game_and_version, *arguments)

    def _action(self, label: str, kind: ActionKind, style: Style = Style.GREY) -> Component:
        return button(label, self._id(VERBS[kind], False), style, enabled=Allowed(kind) in self._view.allowed)

    def _back(self, label: str) -> Component:
        return button(label, press_id("board", self._view.row.id), Style.BLUE)

    def _pile(self, pile: Pile, move: Move | None) -> Component:
        """Green goes home, blue onto a card, and grey into a cell or an empty column."""
        cards = reachable(self._position, pile)
        if self._in_words:
            label = capital(_pile_in_words(pile, cards, move))
        else:
            label = _pile_label(pile, cards[-1] if cards else None)
        style = Style.GREY
        if move and move.target == HOME:
            style = Style.GREEN
        elif move and move.target != FREE_CELL and self._position.columns[move.target.number - 1]:
            style = Style.BLUE
        return button(label, f"{self._tap}:{_spelled(pile)}", style, enabled=move is not None)

    def _draw(self) -> Component:
        label = trc("button", "Redeal") if self._position.can_redeal else trc("button", "Draw")
        return button(label, self._id("draw", 1), Style.BLUE, enabled=Allowed.DRAW in self._view.allowed)

    def _hint(self, hint: Sequence[Move]) -> Component:
        if hint:
            # Translators: it plays the move that the hint names.
            return button(trc("button", "Do it"), self._id("move", as_one_move(self._position, hint)), Style.GREEN)
        if Allowed.FINISH in self._view.allowed:
            return button(trc("button", "Finish"), self._id("finish"), Style.GREEN)
        return self._action(trc("button", "Hint"), ActionKind.HINT)

    def _describe(self, choice: Choice) -> str:
        if choice.move == DRAW:
            return draws(1)
        return name_step(step(self._position, choice.move), with_source=True)

    def _option(self, choice: Choice) -> Component:
        count = len(choice.moves)
        detail = trn("Counts as {count} move", "Counts as {count} moves", count) if count > 1 else None
        return option(self._describe(choice), choice.move, detail)

    def _last_row(self) -> list[Component]:
        view = self._view
        buttons = [each for each in self._part.last_row(view, view.terms.context) if each]
        if Allowed.TABLE in view.allowed:
            # Translators: the card table, where the game is played by drag and drop.
            buttons.append(button(trc("button", "Table"), press_id("table", view.row.id)))
        return even_rows(buttons)


_spelled = cache(Pile.__str__)


@cache
def _pile_label(pile: Pile, card: Card | None) -> str:
    return f"{'W' if pile == WASTE else pile}·{card or '–'}"


def _pile_in_words(pile: Pile, cards: Cards, move: Move | None) -> str:
    """It says where the cards would go, since a screen reader does not say a button's colour."""
    if move:
        moving = cards[-move.size :]
        return trc("button", "{pile:bare}: {cards:run}, {target:to}", pile=pile, cards=moving, target=move.target)
    if cards:
        return trc("button", "{pile:bare}: {card}", pile=pile, card=cards[-1])
    return trc("button", "{pile:bare}: empty", pile=pile)
