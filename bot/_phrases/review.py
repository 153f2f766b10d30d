"""What a review says, in chat and at the table."""

from collections.abc import Sequence
from statistics import fmean

from bot._phrases.words import counted
from bot.services._reviews import Mistake, Moment, Studied
from bot.services.coach import ReviewView
from bot.services.game_view import GameView
from bot.services.modes.occasions import Retry
from solitaire.moves import DRAW, Move
from solitaire.position import Position
from solitaire.steps import Step, step, steps

HINDSIGHT = "The solver sees the hidden cards, so a win that it finds may be one that nobody could have known of."
_MOVES_NAMED = 4
_LATELY = 10  # reviewed games


def points(chance: float) -> int:
    return round(100 * chance)


def tell_shares(studied: Studied) -> str:
    """How much was play, and how much the cards. The figures add up."""
    analysis, rules = studied.analysis, studied.view.position.rules
    start, end, lost = points(analysis.chances[0]), points(analysis.chances[-1]), points(analysis.given_away)
    play = f"Your moves gave away {counted(lost, 'point')}" if lost else "Your moves gave nothing away"
    if not (rules.stock or any(rules.face_down)):
        return f"Every card was in view, so none of it was luck. {play}."
    luck = end - start + lost
    cards = f"the cards {'gave you' if luck > 0 else 'took'} {abs(luck)}" if luck else "the cards evened out"
    left = f", which left {end}%" if end and not studied.view.position.won else ""
    return f"Your chance began at {start}%. {play} and {cards}{left}."


def name_mistake(mistake: Mistake) -> str:
    return f"Move {mistake.slip.move + 1} cost {counted(points(mistake.slip.loss), 'point')}"


def tell_consequence(mistake: Mistake) -> str:
    why = mistake.slip.why
    return f"{why[0].upper()}{why[1:]}."


def name_move(position: Position, move: Move) -> str:
    return _name_step(step(position, move), with_source=True)


def name_better(mistake: Mistake) -> str:
    better = mistake.slip.better
    named = ", ".join(map(_name_step, steps(mistake.position, better[:_MOVES_NAMED])))
    return f"{named}, …" if len(better) > _MOVES_NAMED else named


def _name_step(made: Step, *, with_source: bool = False) -> str:
    """A draw is not named after its card, which the player could not see."""
    if made.move == DRAW:
        return "a draw" if made.cards else "a redeal"
    return made.named(with_source=with_source or made.has_twin)


def tell_moment(moment: Moment) -> str:
    told = str(moment.last or "the start")
    return told[0].upper() + told[1:]


def tell_retry(view: GameView, retry: Retry) -> str:
    made = view.last_turns[0].steps if view.last_turns else ()
    if view.moves == retry.move and not view.finished:
        return f"Find something better than {name_move(view.position, retry.played)}."
    if view.moves - len(made) != retry.move or view.finished:
        return f"Trying again from move {retry.move}. This game counts in no statistics."
    if made[0].move in retry.better:
        return "Yes, that is the coach's plan. Play on."
    if made[0].move == retry.played:
        return "That is the move that you played before. Undo, and look again."
    return "The coach had another move in mind. Undo to look again, or play on."


def tell_hindsight(reviewed: ReviewView) -> str:
    review, game, position = reviewed.review, reviewed.view, reviewed.turning_point
    last, lost, par = review.last_winnable, review.lost_at, reviewed.view.row.par
    if game.position.won:
        return f"Par is {par} moves, and you took {game.moves}." if par else "Every card is home. Well played!"
    if last is None or position is None:
        return "This deal could never be won." if lost == 0 else "No win was found, even from the deal."
    better = name_move(position, review.line[0])
    if reviewed.played is None:
        return f"It {'could' if game.finished else 'can'} **still be won** at this point, with {better}."
    winnable = f"It could **still be won {f'after move {last}' if last else 'at the deal'}**, with {better}"
    # Only a proof blames a move.
    if lost == last + 1:
        return f"{winnable} instead of {name_move(position, reviewed.played)}. It was **lost at move {lost}**."
    if lost is None:
        return f"{winnable}. No win was found after that, but none is ruled out."
    return f"{winnable}. It was **lost by move {lost}**, so it slipped somewhere between the two."


def tell_accuracy(accuracies: Sequence[float]) -> str:
    lately, before = accuracies[-_LATELY:], accuracies[-2 * _LATELY : -_LATELY]
    told = f"Accuracy: {fmean(lately):.0%} in the last {counted(len(lately), 'reviewed game')}"
    return f"{told}, after {fmean(before):.0%} in the {len(before)} before" if before else told
