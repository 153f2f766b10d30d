"""The buttons and menus under a board."""

from collections.abc import Callable, Sequence

from bot.services.challenges import can_be_challenge
from bot.services.modes.base import Help, Table
from bot.services.modes.challenge import Target
from bot.services.modes.coop import Coop
from bot.services.modes.daily import Daily
from bot.services.modes.race import Race
from bot.views.screen import (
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
from data.games import ModeName
from data.standings import Period
from renderers.text import spoken
from solitaire.assists.choices import Choice, choices
from solitaire.assists.finish import finishing_line
from solitaire.assists.tap import tap
from solitaire.engine import play, reachable, sources
from solitaire.game import Kind
from solitaire.moves import DRAW, FREE_CELL, HOME, WASTE, Move, Pile, Place
from solitaire.notation import Ambiguous
from solitaire.position import Visible, visible
from solitaire.steps import name_cards, step

_CONFIRMATIONS = {
    Kind.RESIGN: "Yes, resign",
    Kind.RESTART: "Yes, restart",
    Kind.UNDO: "Yes, freeze and undo",
    Kind.HINT: "Yes, freeze and hint",
    Kind.SOLVER: "Yes, freeze and ask",
}
# The verbs of actions other than moves. Each takes the game, its version, and whether the player has confirmed.
VERBS = {Kind.RESIGN: "resign", Kind.RESTART: "restart", Kind.UNDO: "undo", Kind.HINT: "hint", Kind.SOLVER: "solver"}
_TEXT_AND_PICTURE = 2


class Controls:
    def __init__(self, table: Table, *, in_words: bool = False) -> None:
        self._table, self._in_words = table, in_words
        self._position = visible(table.game.position)
        self._say: Callable[[str], str] = spoken if in_words else str

    def playing(self, *, hint: Sequence[Move] = (), stuck: bool = False, spare: int = 0) -> list[Component]:
        """Every control keeps its place from turn to turn. `spare` components are left for the caller."""
        position = self._position
        taps = {pile: move if isinstance(move := tap(position, pile), Move) else None for pile in sources(position)}
        piles = {pile: self._pile(pile, move) for pile, move in taps.items()}
        undo = self._action("Undo", Kind.UNDO, enabled=self._can_undo())
        skip = button("Skip", self._id("skip"), enabled=bool(position.stock))
        can_collect = any(move and move.target == HOME for move in taps.values())
        collect = button(
            "Collect", self._id("collect"), Style.GREEN if can_collect else Style.GREY, enabled=can_collect
        )
        tools = [self._hint(hint), button("Type", self._id("type")), button("More", self._id("more"))]
        # In the picture's order. The waste's label varies in width, so it comes after the buttons pressed most.
        rows = [
            *([row(self._draw(), skip, undo, piles[WASTE])] if WASTE in piles else []),
            *even_rows([each for pile, each in piles.items() if pile.place is Place.CELL]),
            *even_rows([each for pile, each in piles.items() if pile.place is Place.COLUMN]),
            row(collect if WASTE in piles else undo, *tools),
        ]
        seating = self._seating()
        if stuck:
            restart = self._action("Restart", Kind.RESTART, enabled=self._table.terms.help is not Help.BARRED)
            return [*rows, row(self._action("End game", Kind.RESIGN, Style.BLUE), restart), *seating]
        others = [self._option(choice) for choice in choices(position) if choice.move not in taps.values()]
        room = (MOST_COMPONENTS - _TEXT_AND_PICTURE - spare - count_components([*rows, *seating])) // 2
        return [*rows, *menus("Other moves" if others else "No other moves", self._id("pick"), others, room), *seating]

    def more(self) -> list[Component]:
        table, helps = self._table, self._table.terms.help is not Help.BARRED
        return [
            row(self._back("Back"), self._action("Can I still win?", Kind.SOLVER, enabled=helps)),
            row(
                self._action("Restart", Kind.RESTART, enabled=helps and table.game.turn is not None),
                self._action("Resign", Kind.RESIGN),
                *self._competition(),
            ),
            row(
                button("Games", press_id("games")),
                button("Rules", press_id("rules", table.row.slug)),
                button("Settings", press_id("settings")),
            ),
        ]

    def confirming(self, kind: Kind) -> list[Component]:
        return [row(self._back("Keep playing"), button(_CONFIRMATIONS[kind], self._id(VERBS[kind], True), Style.RED))]

    def choosing(self, ambiguous: Ambiguous) -> list[Component]:
        options = [
            button(self._describe(choice), self._id("move", choice.move), Style.BLUE)
            for choice in ambiguous.options[:18]
        ]
        if ambiguous.or_draw:
            options.append(button(f"{ambiguous.or_draw} draws", self._id("draw", ambiguous.or_draw), Style.BLUE))
        return even_rows([*options, self._back("Back")])

    def ending(self) -> list[Component]:
        table, game = self._table, self._table.row
        secret = table.terms.secret_until is not None
        can_retry = not secret or game.mode == ModeName.DAILY
        new, again = press_id("new-usual", game.slug), press_id("again", game.id, 0)
        match table.terms.occasion:
            case Coop(row=coop):
                new = press_id("new-table", game.slug, game.level, coop.in_turns)
            case Target(challenge_id=challenge_id):
                again = press_id("take-up", challenge_id)
        return [
            row(*self._competition()),
            row(
                button("New co-op" if table.shared else "New game", new, Style.GREEN),
                button("Try again", again) if can_retry else None,
                button("Games", press_id("games")),
            ),
            row(
                None if secret else button("Review", press_id("review", game.id)),
                None if secret or not game.moves else button("Replay", press_id("replay", game.id)),
                button("Challenge", press_id("dare", game.id)) if can_be_challenge(table) else None,
            ),
        ]

    def _id(self, verb: str, *arguments: object) -> str:
        return press_id(verb, self._table.row.id, self._table.game.version, *arguments)

    def _action(self, label: str, kind: Kind, style: Style = Style.GREY, *, enabled: bool = True) -> Component:
        return button(label, self._id(VERBS[kind], False), style, enabled=enabled)

    def _back(self, label: str) -> Component:
        return button(label, press_id("board", self._table.row.id), Style.BLUE)

    def _can_undo(self) -> bool:
        turn = self._table.game.turn
        return turn is not None and not (turn.revealed and self._table.terms.help is Help.BARRED)

    def _pile(self, pile: Pile, move: Move | None) -> Component:
        """Green goes home, blue onto a card, and grey into a cell or an empty column."""
        cards = reachable(self._position, pile)
        if self._in_words:
            label = f"{pile.words.removeprefix('the ').capitalize()}: {cards[-1].words if cards else 'empty'}"
            label += f", to {move.target.words}" if move else ""  # a screen reader does not say the colour
        else:
            label = f"{'W' if pile == WASTE else pile}·{cards[-1] if cards else '–'}"
        style = Style.GREY
        if move and move.target == HOME:
            style = Style.GREEN
        elif move and move.target != FREE_CELL and self._position.columns[move.target.number - 1]:
            style = Style.BLUE
        return button(label, self._id("tap", pile), style, enabled=move is not None)

    def _draw(self) -> Component:
        position = self._position
        label = "Redeal" if position.can_redeal else "Draw"
        return button(label, self._id("draw", 1), Style.BLUE, enabled=bool(position.stock or position.can_redeal))

    def _hint(self, hint: Sequence[Move]) -> Component:
        table = self._table
        if hint:
            return button("Do it", self._id("move", _as_one_request(self._position, hint)), Style.GREEN)
        if not (table.terms.house or table.player).autoplay and finishing_line(self._position):
            return button("Finish", self._id("finish"), Style.GREEN)
        return self._action("Hint", Kind.HINT, enabled=table.terms.help is not Help.BARRED)

    def _describe(self, choice: Choice) -> str:
        source, destination = choice.move.source.words, step(self._position, choice.move).destination
        return self._say(f"{name_cards(choice.cards)} ({source.removeprefix('the ')}) → {destination}")

    def _option(self, choice: Choice) -> Component:
        detail = f"Counts as {len(choice.moves)} moves" if len(choice.moves) > 1 else None
        return option(self._describe(choice), choice.move, detail)

    def _seating(self) -> list[Component]:
        if not self._table.shared:
            return []
        game_id = self._table.row.id
        join, leave = button("Join", press_id("sit", game_id), Style.GREEN), button("Leave", press_id("stand", game_id))
        return [row(join, leave, button("Bring down", press_id("bring", game_id)))]

    def _competition(self) -> list[Component | None]:
        game = self._table.row
        match self._table.terms.occasion:
            case Daily(day=day, result=result):
                share = button("Share", press_id("share", game.id), Style.BLUE) if result else None
                return [share, button("Leaderboard", press_id("top", Period.DAY, game.slug, day, False, 0))]
            case Race() as race:
                return [button("Standings", press_id("race", race.row.id))]
            case Target(challenge_id=challenge_id):
                return [button("Standings", press_id("challenge", challenge_id))]
        return []


def _as_one_request(position: Visible, moves: Sequence[Move]) -> Move:
    """A run shortcut's single moves, as the request that stands for them."""
    if len(moves) == 1 or DRAW in moves:
        return moves[0]
    source, target = moves[0].source, moves[-1].target
    grown = len(play(position, moves).columns[target.number - 1]) - len(position.columns[target.number - 1])
    return Move(source, target, grown)
