"""The buttons under a board with a goal."""

from collections.abc import Sequence

from bot.chat.board.controls import Controls
from bot.chat.screen import Component, Style, button, even_rows, press_id, row
from bot.game.task import Stage
from bot.game.turn_words import giving_up
from bot.game.view import Allowed
from solitaire.game import ActionKind
from solitaire.moves import WASTE, Move, Place
from solitaire.words.language import using_language
from solitaire.words.translate import trc


class TaskControls(Controls):
    def playing(self, *, hint: Sequence[Move] = (), stuck: bool = False, spare: int = 0) -> list[Component]:
        view = self._view
        assert view.task
        tools = [self._action(trc("button", "Undo"), ActionKind.UNDO)]
        tools += [self._action(trc("button", "Hint"), ActionKind.HINT)] if view.task.task.helps else []
        give_up = self._action(giving_up(view), ActionKind.RESIGN) if Allowed.RESIGN in view.allowed else None
        if view.task.stage is Stage.FAILED:
            again = self._action(trc("button", "Try again"), ActionKind.RESTART, Style.GREEN)
            return [row(again, *tools), row(give_up, *self._part.last_row(view, view.terms.context))]
        with using_language(aloud=self._in_words):
            piles = {pile: self._pile(pile, move) for pile, move in view.taps.items()}
        stock = [self._draw()] if view.task.task.stock_open and WASTE in piles else []
        rules = button(trc("button", "Rules"), press_id("rules", view.row.slug, view.row.id))
        return [
            *([row(*stock, piles[WASTE])] if WASTE in piles else []),
            *even_rows([each for pile, each in piles.items() if pile.place is Place.CELL]),
            *even_rows([each for pile, each in piles.items() if pile.place is Place.COLUMN]),
            row(*(tools if view.task.task.tries != 1 else ()), give_up, rules),
            *self._last_row(),
        ]

    def more(self) -> list[Component]:
        return self.playing()

    def ending(self) -> list[Component]:
        """Where it leads is the mode's to say."""
        view, part = self._view, self._part
        return [row(*part.new_game(view, view.terms.context)), row(*part.buttons(view, view.terms.context))]
