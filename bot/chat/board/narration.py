"""Saying what was just played, and why a request stopped."""

from collections.abc import Sequence

from bot.game.interruptions import NeedsChoice, NeedsConfirming, NotAllowed
from bot.game.task_words import ask_where
from bot.game.turn_words import ask, tell_turn
from bot.game.view import Outcome
from bot.i18n.words import dotted
from solitaire.game import ActionKind
from solitaire.notation import Ambiguous
from solitaire.refusals import Refusal
from solitaire.words.narration import took_back
from solitaire.words.translate import tr, translate


def tell_outcome(outcome: Outcome) -> str | None:
    """What this request did. None leaves the board to name its last move."""
    view, kinds = outcome.view, outcome.played
    if outcome.stale:
        return None if view.finished else tr("The board had moved on, so that played nothing. This is how it stands.")
    told = None
    if ActionKind.RESTART in kinds and view.task:
        was_lost = ActionKind.HINT in kinds
        told = tr("There was no way from there, so this is the start again.") if was_lost else tr("Back at the start.")
    elif ActionKind.RESTART in kinds:
        told = tr("Back at the deal.")
    elif ActionKind.UNDO in kinds:
        told = took_back(kinds.count(ActionKind.UNDO))
    if (
        (count := kinds.count(ActionKind.MOVE))
        and kinds[-1] is ActionKind.MOVE
        and (count > 1 or told or outcome.interruption)
    ):
        named = 1 if told else len(outcome.turns)
        turns = dotted(*[tell_turn(turn) for turn in outcome.turns[:named]][::-1])
        played = tr("Played {moves}.", moves="… " + turns if count > named else turns)
        told = f"{told} {played}" if told else played
    return "\n".join(filter(None, [told, _tell_interruption(outcome)])) or None


def _tell_interruption(outcome: Outcome) -> str | None:
    match outcome.interruption:
        case NotAllowed() as refusal:
            why = translate(refusal.message)
        case NeedsChoice(ambiguous=Ambiguous(refusal=Refusal(message=message))):
            why = f"{translate(message)} " + tr("Did you mean this?")
        case NeedsChoice(ambiguous=ambiguous) if outcome.view.task:
            return "👉 " + _placed(ask_where(ambiguous.options), outcome.typed)
        case NeedsChoice():
            why = tr("That could mean more than one move. Which?")
        case NeedsConfirming(kind=kind):
            why = ask(outcome.view, kind)
        case _:
            return None
    return f"⚠️ {_placed(why, outcome.typed)}"


def _placed(why: str, typed: Sequence[str]) -> str:
    if len(typed) <= 1:
        return why
    if typed[-1]:
        # Translators: {why} is one or more whole sentences.
        return tr("Stopped at step {number} (`{typed}`): {why}", number=len(typed), typed=typed[-1], why=why)
    # Translators: {why} is one or more whole sentences.
    return tr("Stopped at step {number}: {why}", number=len(typed), why=why)
