"""What an ending says, and where its one button leads, in chat and at the table."""

from enum import StrEnum, auto
from typing import NamedTuple

from bot.clock import date_of
from bot.features.endings.service import Ending, Offer
from bot.i18n.words import points
from data.tables.games import ModeName
from data.tables.turning_points import Turn, TurningPoint
from solitaire.words.translate import tr, trc, trn


class Way(StrEnum):
    TRY = auto()  # a mistake again, with a word on each try
    REWIND = auto()  # a new game from any move
    WATCH = auto()
    HINDSIGHT = auto()
    REVIEW = auto()
    ASK = auto()  # for a turning point that is yet to be worked out


class NextStep(NamedTuple):
    label: str
    way: Way
    move: int = 0


def tell_ending(ending: Ending, *, praised: bool = False) -> list[str]:
    """`praised` means that a new best is being told of already."""
    view = ending.view
    if view.position.won:
        compared = " ".join(filter(None, [_against_par(ending), _against_best(ending, praised=praised)]))
        return [each for each in (compared, ending.point and tell_point(ending.point, view.moves)) if each]
    if ending.is_secret:
        if view.row.mode == ModeName.DAILY:
            return [tr("What decided it stays secret until the daily closes, at midnight UTC.")]
        return [tr("What decided it stays secret until the race is over.")]
    return [tell_point(ending.point, view.moves)] if ending.point else []


def tell_offer(offer: Offer) -> str:
    view, point = offer.ending.view, offer.ending.point
    told = tell_point(point, view.moves) if point else tr("Its review is open now.")
    if offer.is_yesterdays:
        return tr("**Yesterday's {game}:** {verdict}", game=view.row.rules, verdict=told)
    day = date_of(view.label.day or 0)
    return tr("**Your {game} of {day:short}:** {verdict}", game=view.row.rules, day=day, verdict=told)


def tell_point(point: TurningPoint, moves: int) -> str:
    """A move's number is the one that the board showed then, and shows again after "Try from"."""
    number, chance, after = point.move, max(points(point.chance), 1) / 100, points(point.chance_after) / 100
    match point.turn:
        case Turn.THREW_A_WIN if not number:
            return tr("This deal could be won, but the first move lost it.")
        case Turn.THREW_A_WIN:
            return tr("**You had this won at move {number}**, and the next move lost it.", number=number)
        case Turn.HAD_A_WIN:
            return tr("**You had this won at move {number}.** No win was found after that.", number=number)
        case Turn.LEFT_A_WIN:
            return tr("**You had this won at move {number}**, where you stopped.", number=number)
        case Turn.HIDDEN_WIN:
            return tr("As the hidden cards lay, **it could still be won at move {number}**.", number=number)
        case Turn.LEFT_A_CHANCE:
            return tr("Your chance of winning was still {chance:percent} when you stopped.", chance=chance)
        case Turn.MISTAKE:
            return tr(
                "At move {number} your chance was {before:percent}, and the next move cut it to {after:percent}.",
                number=number,
                before=chance,
                after=after,
            )
        case Turn.NO_WIN:
            return tr("This deal could never be won.")
        case Turn.COACH_LOSES:
            return tr("The cards were against you: the coach loses this too.")
        case Turn.COACH_WINS:
            return tr("The coach wins this deal, but no one move of yours was found to blame.")
        case Turn.FLAWLESS:
            return tr("Not one mistake was found in your play.")
        case Turn.COMEBACK:
            return tr("You won from a chance of {chance:percent} at move {number}.", chance=chance, number=number)
        case Turn.CLEAN_FINISH:
            return trn(
                "No mistake was found in your last {count} move.",
                "No mistake was found in your last {count} moves.",
                moves - number,
            )
        case Turn.ACCURACY:
            return tr("You won it with an accuracy of {share:percent}.", share=chance)


def next_step(ending: Ending) -> NextStep | None:
    """None where the ending's own New game is what follows."""
    if (point := ending.point) is None:
        return None
    label = trc("button", "Try from move {number}", number=point.move)
    label = label if point.move else trc("button", "Try from the start")
    match point.turn:
        case Turn.THREW_A_WIN | Turn.MISTAKE:
            return NextStep(label, Way.TRY, point.move)
        case Turn.HAD_A_WIN | Turn.LEFT_A_WIN | Turn.HIDDEN_WIN | Turn.LEFT_A_CHANCE | Turn.COACH_WINS:
            return NextStep(label, Way.REWIND, point.move)
        case Turn.COACH_LOSES:
            return NextStep(trc("button", "Could it be won?"), Way.HINDSIGHT)
        case Turn.COMEBACK:
            return NextStep(trc("button", "Watch the comeback"), Way.WATCH, point.move)
    return None


def offered_step(ending: Ending) -> NextStep:
    """Away from its own board, an ending always has a button."""
    if ending.point is None:
        return NextStep(trc("button", "See the turning point"), Way.ASK)
    return next_step(ending) or NextStep(trc("button", "Review"), Way.REVIEW)


def _against_par(ending: Ending) -> str | None:
    if not (par := ending.view.row.par):
        return None
    if (over := ending.view.moves - par) > 0:
        return trn("That is {count} move over par.", "That is {count} moves over par.", over)
    if over < 0:
        return trn("That is {count} move under par.", "That is {count} moves under par.", -over)
    return tr("That is exactly par.")


def _against_best(ending: Ending, *, praised: bool) -> str | None:
    best, moves, game = ending.best, ending.view.moves, ending.view.row.rules
    if best is None or (moves < best and praised):
        return None
    if moves < best:
        return tr("It is your best at {game}.", game=game)
    if moves == best:
        return tr("It equals your best at {game}.", game=game)
    return trn("Your best at {game} is {count} move.", "Your best at {game} is {count} moves.", best, game=game)
