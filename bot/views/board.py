"""The board message."""

from collections.abc import Callable, Sequence
from functools import partial

from bot._phrases.badges import tell_new
from bot._phrases.games import answer_verdict, ending, name_advice, prospect, tell_best, tell_ran_dry
from bot.services.casual import Started
from bot.services.drafts import Choose, Question
from bot.services.game_view import GameView, OutcomeView, outcome_view, view_of
from bot.services.games import StartedView, started_view
from bot.services.modes.base import Table
from bot.services.play import Outcome
from bot.views._wording import say
from bot.views.controls import Controls
from bot.views.narration import tell_outcome, tell_turn
from bot.views.occasions import heading, occasion_lines
from bot.views.screen import Attachment, Component, Screen, count_components, lines
from bot.views.words import counted, dotted
from data.players import Player
from renderers.board import draw_board
from renderers.text import alt_text, spoken, text_board
from renderers.themes import Deck
from solitaire.dealing import has_microsoft_deals
from solitaire.moves import Move
from solitaire.position import Visible
from solitaire.rules import Rules
from solitaire.solver.results import Advice, Verdict
from solitaire.steps import steps

_MOST_TEXT = 4000
_GUIDE = "1. Send all cards home, Ace to King.\n2. Tap a pile's button to play its card.\n3. Stuck? {ways}, or /rules."
_OUR_NUMBERS = "-# These deal numbers are our own. For Microsoft FreeCell's, use the `microsoft` option of /play."


def deck_of(player: Player) -> Deck:
    return Deck.FOUR_COLOUR if player.four_colour else Deck.TWO_COLOUR


def board_screen(
    table: GameView | Table,
    note: str | None = None,
    *,
    public: bool = False,
    hint: Sequence[Move] = (),
    controls: Callable[[Controls], list[Component]] | None = None,
    extra_rows: Sequence[Component] = (),
) -> Screen:
    """`note` replaces the line that names the last move, and `controls` the buttons for playing."""
    view = view_of(table)
    position = view.position
    settings = (public and view.terms.house) or view.player
    buttons = Controls(view, in_words=bool(settings.text_board))
    if view.finished:
        rows = buttons.ending()
    elif controls:
        rows = controls(buttons)
    else:
        rows = buttons.playing(hint=hint, stuck=view.is_stuck, spare=count_components(extra_rows))

    par = f"par {view.row.par}" if view.row.par and (view.finished or not view.moves) else None
    status = dotted(f"Move {view.moves}", f"{position.home}/{position.rules.cards} home", par)
    story = lines(_ending(view), occasion_lines(view), note or _last_move(view), prospect(view))
    if settings.text_board:
        top, piles = f"{heading(view)}\n{status}", text_board(position)
        story = spoken(story)[: _MOST_TEXT - len(top) - len(piles) - 2]
        return Screen(lines(top, story, piles), [*rows, *extra_rows])
    marked = view.last_turns[0].steps if view.last_turns and not hint else ()
    draw = partial(draw_board, position, deck=deck_of(settings), last=marked, hint=steps(position, hint))
    picture = Attachment(
        "board.png", draw, alt_text(position), None if position.won else (view.row.slug, deck_of(settings))
    )
    return Screen(lines(heading(view), status, story), [*rows, *extra_rows], picture)


def outcome_screen(
    outcome: OutcomeView | Outcome, note: str | None = None, hint: Sequence[Move] = (), *, public: bool = False
) -> Screen:
    outcome = outcome_view(outcome)
    best = tell_best(outcome)
    view, note = (
        outcome.view,
        lines(best and f"🏅 {best}", tell_new(outcome.badges), note or _tell_help(outcome) or tell_outcome(outcome)),
    )
    match outcome.interruption:
        case Question(kind=kind):
            return board_screen(view, note, controls=lambda controls: controls.confirming(kind))
        case Choose(ambiguous=ambiguous):
            return board_screen(view, note, controls=lambda controls: controls.choosing(ambiguous))
    return board_screen(view, note, public=public, hint=outcome.advice.moves if outcome.advice else hint)


def welcome(started: StartedView | Started, *, by_number: bool = False) -> str | None:
    started = started_view(started)
    row, others = started.view.row, started.other_open_games
    notes = lines(
        "-# You start on Easy: this deal can be won. /play has harder levels." if started.starting_level else None,
        _OUR_NUMBERS if by_number and has_microsoft_deals(row.rules) else None,
        tell_ran_dry(row) if started.level_ran_dry else None,
        f"-# You have {counted(others, 'other game')} still open: see /board." if others else None,
    )
    return notes or None


def guide(rules: Rules) -> str:
    return _GUIDE.format(ways="**Draw**, **Hint**" if rules.stock else "Try **Hint**")


def tell_advice(position: Visible, advice: Advice) -> str:
    if not advice.moves:
        return "💡 Nothing useful is left to play. Undo, or open **More** to restart or end the game."
    return f"💡 {name_advice(position, advice)}: {say(advice.reason)}. {say(advice.caution)}".rstrip()


def tell_verdict(verdict: Verdict) -> str:
    return f"🔮 {answer_verdict(verdict)}"


def _tell_help(outcome: OutcomeView) -> str | None:
    if outcome.advice:
        return tell_advice(outcome.view.position, outcome.advice)
    return tell_verdict(outcome.verdict) if outcome.verdict else None


def _ending(view: GameView) -> str | None:
    return f"### 🎉 {ending(view)}" if view.position.won else ending(view)


def _last_move(view: GameView) -> str | None:
    if view.finished or view.shared:
        return None
    if not view.last_turns:
        return "Tap a pile to play its card."
    told = tell_turn(view.last_turns[0])
    return told[0].upper() + told[1:]
