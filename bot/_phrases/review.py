"""What a review says, in chat and at the table."""

from collections.abc import Sequence
from statistics import fmean

from bot.services._reviews import Mistake, Moment, Studied
from bot.services.coach import ReviewView
from bot.services.game_view import GameView
from bot.services.modes.occasions import Retry
from solitaire._move_names import name_step
from solitaire._phrase import mark
from solitaire._wording import capital, said, tr, trc, trn
from solitaire.moves import DRAW, Move
from solitaire.position import Position
from solitaire.steps import Step, step, steps

HINDSIGHT = mark("The solver sees the hidden cards, so a win that it finds may be one that nobody could have known of.")
_MOVES_NAMED = 4
_LATELY = 10  # reviewed games


def points(chance: float) -> int:
    return round(100 * chance)


def tell_shares(studied: Studied) -> str:
    """How much was play, and how much the cards. The figures add up."""
    analysis, rules = studied.analysis, studied.view.position.rules
    start, end, lost = points(analysis.chances[0]), points(analysis.chances[-1]), points(analysis.given_away)
    play = tr("Your moves gave nothing away.")
    if lost:
        # Translators: here and in the review's other sentences, a point is one per cent of the chance of winning.
        play = trn("Your moves gave away {count} point.", "Your moves gave away {count} points.", lost)
    if not (rules.stock or any(rules.face_down)):
        return " ".join([tr("Every card was in view, so none of it was luck."), play])
    told = [tr("Your chance began at {chance:percent}.", chance=start / 100), play, _tell_luck(end - start + lost)]
    if end and not studied.view.position.won:
        told.append(tr("That left {chance:percent}.", chance=end / 100))
    return " ".join(told)


def _tell_luck(gained: int) -> str:
    if gained > 0:
        return trn("The cards gave you {count} point.", "The cards gave you {count} points.", gained)
    if gained < 0:
        return trn("The cards took {count} point.", "The cards took {count} points.", -gained)
    return tr("The cards evened out.")


def name_mistake(mistake: Mistake) -> str:
    number, cost = mistake.slip.move + 1, points(mistake.slip.loss)
    return trn("Move {number} cost {count} point", "Move {number} cost {count} points", cost, number=number)


def tell_consequence(mistake: Mistake) -> str:
    return f"{capital(said(mistake.slip.why))}."


def name_move(position: Position, move: Move) -> str:
    return _name_step(step(position, move), with_source=True)


def name_better(mistake: Mistake) -> str:
    better = mistake.slip.better
    named = ", ".join(map(_name_step, steps(mistake.position, better[:_MOVES_NAMED])))
    return f"{named}, …" if len(better) > _MOVES_NAMED else named


def _name_step(made: Step, *, with_source: bool = False) -> str:
    """A draw is not named after its card, which the player could not see."""
    if made.move == DRAW:
        # Translators: it stands where a move such as "7♥ → home" would: in a list, or after "with" or "instead of".
        return trc("move", "a draw") if made.cards else trc("move", "a redeal")
    return name_step(made, with_source=with_source or made.has_twin)


def tell_moment(moment: Moment) -> str:
    return capital(name_step(moment.last)) if moment.last else trc("before the first move", "The start")


def tell_retry(view: GameView, retry: Retry) -> str:
    made = view.last_turns[0].steps if view.last_turns else ()
    if view.moves == retry.move and not view.finished:
        return tr("Find something better than {move}.", move=name_move(view.position, retry.played))
    if view.moves - len(made) != retry.move or view.finished:
        return tr("Trying again from move {number}. This game counts in no statistics.", number=retry.move)
    if made[0].move in retry.better:
        return tr("Yes, that is the coach's plan. Play on.")
    if made[0].move == retry.played:
        return tr("That is the move that you played before. Undo, and look again.")
    return tr("The coach had another move in mind. Undo to look again, or play on.")


def tell_hindsight(reviewed: ReviewView) -> str:
    review, game, position = reviewed.review, reviewed.view, reviewed.turning_point
    last, lost = review.last_winnable, review.lost_at
    if game.position.won:
        return _tell_par(game)
    if last is None or position is None:
        return tr("This deal could never be won.") if lost == 0 else tr("No win was found, even from the deal.")
    better = name_move(position, review.line[0])
    if reviewed.played is None:
        if game.finished:
            return tr("It could **still be won** at this point, with {move}.", move=better)
        return tr("It can **still be won** at this point, with {move}.", move=better)
    # Only a proof blames a move.
    blamed = name_move(position, reviewed.played) if lost == last + 1 else None
    if blamed:
        afterwards = tr("It was **lost at move {number}**.", number=lost)
    elif lost is None:
        afterwards = tr("No win was found after that, but none is ruled out.")
    else:
        afterwards = tr("It was **lost by move {number}**, so it slipped somewhere between the two.", number=lost)
    return f"{_tell_last_chance(last, better, blamed)} {afterwards}"


def _tell_par(game: GameView) -> str:
    if not (par := game.row.par):
        return tr("Every card is home. Well played!")
    return trn(
        "Par is {count} move, and you took {taken}.",
        "Par is {count} moves, and you took {taken}.",
        par,
        taken=game.moves,
    )


def _tell_last_chance(number: int, move: str, played: str | None) -> str:
    if number and played:
        return tr(
            "It could **still be won after move {number}**, with {move} instead of {played}.",
            number=number,
            move=move,
            played=played,
        )
    if number:
        return tr("It could **still be won after move {number}**, with {move}.", number=number, move=move)
    if played:
        return tr("It could **still be won at the deal**, with {move} instead of {played}.", move=move, played=played)
    return tr("It could **still be won at the deal**, with {move}.", move=move)


def tell_accuracy(accuracies: Sequence[float]) -> str:
    lately, before = accuracies[-_LATELY:], accuracies[-2 * _LATELY : -_LATELY]
    if not before:
        return trn(
            "Accuracy: {share:percent} in the last {count} reviewed game",
            "Accuracy: {share:percent} in the last {count} reviewed games",
            len(lately),
            share=fmean(lately),
        )
    return trn(
        "Accuracy: {share:percent} in the last {count} reviewed game, "
        "after {earlier_share:percent} in the {earlier_count} before",
        "Accuracy: {share:percent} in the last {count} reviewed games, "
        "after {earlier_share:percent} in the {earlier_count} before",
        len(lately),
        share=fmean(lately),
        earlier_share=fmean(before),
        earlier_count=len(before),
    )
