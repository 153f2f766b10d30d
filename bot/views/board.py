"""The board message."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.services.casual import Started
from bot.services.drafts import Choose, Question
from bot.services.modes.base import Table
from bot.services.play import Outcome
from bot.views._wording import say
from bot.views.controls import Controls
from bot.views.narration import tell_dead_end, tell_outcome, tell_steps, tell_turn
from bot.views.occasions import heading, occasion_lines
from bot.views.screen import Attachment, Component, Screen, count_components, lines
from bot.views.words import counted, dotted, level_name
from data.players import Player
from renderers.board import draw_board
from renderers.text import alt_text, spoken, text_board
from renderers.themes import Deck
from solitaire.assists.outlook import Outlook, outlook
from solitaire.game import Kind
from solitaire.moves import DRAW, Move
from solitaire.position import Visible, visible
from solitaire.rules import Rules
from solitaire.solver.results import Advice, Verdict
from solitaire.steps import steps

_MOST_TEXT = 4000
_GUIDE = "1. Send all cards home, Ace to King.\n2. Tap a pile's button to play its card.\n3. Stuck? {ways}, or /rules."
_VERDICTS = {
    Verdict.WINNABLE: "**Yes**, this can still be won.",
    Verdict.UNWINNABLE: "**No**, there is no win from here.",
    Verdict.UNKNOWN: "**Not sure**: no win turned up, but one may exist.",
}


def deck_of(player: Player) -> Deck:
    return Deck.FOUR_COLOUR if player.four_colour else Deck.TWO_COLOUR


def board_screen(
    table: Table,
    note: str | None = None,
    *,
    public: bool = False,
    hint: Sequence[Move] = (),
    controls: Callable[[Controls], list[Component]] | None = None,
    extra_rows: Sequence[Component] = (),
) -> Screen:
    """`note` replaces the line that names the last move, and `controls` the buttons for playing."""
    game, position = table.game, visible(table.game.position)
    settings = (public and table.terms.house) or table.player
    prospect = Outlook.OPEN if table.finished else outlook(position)
    buttons = Controls(table, in_words=bool(settings.text_board))
    if table.finished:
        rows = buttons.ending()
    elif controls:
        rows = controls(buttons)
    else:
        rows = buttons.playing(hint=hint, stuck=prospect is not Outlook.OPEN, spare=count_components(extra_rows))

    par = f"par {table.row.par}" if table.row.par and (table.finished or not game.turn) else None
    status = dotted(f"Move {game.moves}", f"{position.home}/{position.rules.cards} home", par)
    story = lines(_ending(table), occasion_lines(table), note or _last_move(table), tell_dead_end(prospect))
    if settings.text_board:
        top, piles = f"{heading(table)}\n{status}", text_board(position)
        story = spoken(story)[: _MOST_TEXT - len(top) - len(piles) - 2]
        return Screen(lines(top, story, piles), [*rows, *extra_rows])
    marked = () if hint else game.last_steps()
    draw = partial(draw_board, position, deck=deck_of(settings), last=marked, hint=steps(position, hint))
    picture = Attachment(
        "board.png", draw, alt_text(position), None if position.won else (table.row.slug, deck_of(settings))
    )
    return Screen(lines(heading(table), status, story), [*rows, *extra_rows], picture)


def outcome_screen(
    outcome: Outcome, note: str | None = None, hint: Sequence[Move] = (), *, public: bool = False
) -> Screen:
    table, note = outcome.table, note or tell_outcome(outcome)
    match outcome.interruption:
        case Question(kind=kind):
            return board_screen(table, note, controls=lambda controls: controls.confirming(kind))
        case Choose(ambiguous=ambiguous):
            return board_screen(table, note, controls=lambda controls: controls.choosing(ambiguous))
    return board_screen(table, note, public=public, hint=hint)


def welcome(started: Started) -> str | None:
    row, others = started.table.row, started.other_open_games
    dry = f"You have played every proved deal of that level, so this one is {level_name(row.level)}. More are coming."
    notes = lines(
        "-# You start on Easy: this deal can be won. /play has harder levels." if started.starting_level else None,
        dry if started.level_ran_dry else None,
        f"-# You have {counted(others, 'other game')} still open: see /board." if others else None,
    )
    return notes or None


def guide(rules: Rules) -> str:
    return _GUIDE.format(ways="**Draw**, **Hint**" if rules.stock else "Try **Hint**")


def tell_advice(position: Visible, advice: Advice) -> str:
    if not advice.moves:
        return "💡 Nothing useful is left to play. Undo, or open **More** to restart or resign."
    if advice.moves[0] == DRAW:
        return f"💡 {'Redeal' if position.can_redeal else 'Draw'}: {say(advice.reason)}."
    return f"💡 {tell_steps(steps(position, advice.moves))}: {say(advice.reason)}."


def tell_verdict(verdict: Verdict) -> str:
    return f"🔮 {_VERDICTS[verdict]} The solver looks at the hidden cards."


def _ending(table: Table) -> str | None:
    if table.game.position.won:
        unaided = ", unaided" if table.row.unaided_win and not table.shared else ""
        return f"### 🎉 Won in {table.game.moves} moves{unaided}!"
    if Kind.RESIGN in table.game.used:
        return "**Game over:** resigned."
    return "**This game has closed.**" if table.finished else None


def _last_move(table: Table) -> str | None:
    if table.finished or table.shared:
        return None
    if table.game.turn is None:
        return "Tap a pile to play its card."
    told = tell_turn(table.game.turn)
    return told[0].upper() + told[1:]
