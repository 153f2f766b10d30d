"""Saying what was just played, and why a request stopped."""

from bot._phrases.turns import ask
from bot._phrases.turns import tell_dead_end as tell_dead_end
from bot._phrases.turns import tell_steps as tell_steps
from bot._phrases.turns import tell_turn as tell_turn
from bot.services.drafts import Choose, Obstacle, Question
from bot.services.game_view import OutcomeView, outcome_view
from bot.services.play import Outcome
from bot.views._wording import say
from bot.views.words import counted, dotted
from solitaire.game import Kind
from solitaire.notation import Ambiguous
from solitaire.refusals import Refusal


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
            why = ask(outcome.view, kind)
        case _:
            return None
    return f"⚠️ {where}: {why}" if where else f"⚠️ {why}"
