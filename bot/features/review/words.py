"""What a review says, in chat and at the table."""

from collections.abc import Iterator
from itertools import groupby

from bot.features.review.hindsight import HindsightView
from bot.features.review.judging import Judge, Verdict
from bot.features.review.mode import Retry
from bot.features.review.service import Mistake, Review
from bot.game.turn_words import name_seen_step
from bot.game.view import GameView
from bot.i18n.words import points
from solitaire.moves import DRAW, Move
from solitaire.position import Position, Visible
from solitaire.solver.review.findings import Findings, Gap
from solitaire.solver.review.shortfalls import shortfall
from solitaire.steps import Step, step, steps
from solitaire.words.phrase import mark
from solitaire.words.translate import capital, tr, translate, trn

HINDSIGHT = mark("The solver sees the hidden cards, so a win that it finds may be one that nobody could have known of.")
_LONGEST_LINE = 900  # characters of a better line, which leaves a message room for a text board
_A_RISE = 10  # points of chance that are worth a word


def tell_shares(review: Review) -> str:
    """How the chance went, and how much of it the player's moves threw away."""
    findings, position = review.findings, review.view.position
    if not (position.rules.stock or any(position.rules.face_down)):
        return "\n".join([tr("Every card was in view, so none of it was luck."), *_tell_play(findings)])
    start, best, end = (points(each) for each in (findings.chances[0], max(findings.chances), findings.chances[-1]))
    told = [tr("Your chance of winning began at {chance:percent}.", chance=start / 100)]
    if best >= start + _A_RISE and not position.won:
        told.append(tr("Lucky cards raised it as high as {chance:percent}.", chance=best / 100))
    told += _tell_play(findings)
    if end and not position.won:
        told.append(tr("After your last move it was {chance:percent}.", chance=end / 100))
    return "\n".join(told)  # or one sentence's last number runs into the next one's first


def _tell_play(findings: Findings) -> Iterator[str]:
    mistakes, slips = len(findings.mistakes), len(findings.small_slips)
    large, small = (max(points(share), 1) / 100 for share in findings.thrown_away)
    if mistakes:
        yield trn(
            "{count} mistake threw away {share:percent} of the chance that the cards gave you.",
            "{count} mistakes threw away {share:percent} of the chance that the cards gave you.",
            mistakes,
            share=large,
        )
    if mistakes and slips and large < 1:
        yield trn(
            "{count} slip, too small to list, threw away another {share:percent}.",
            "{count} slips, too small to list, threw away another {share:percent}.",
            slips,
            share=min(small, 1 - large),
        )
    elif slips and not mistakes:
        yield trn(
            "{count} slip, too small to list, threw away {share:percent} of the chance that the cards gave you.",
            "{count} slips, too small to list, threw away {share:percent} of the chance that the cards gave you.",
            slips,
            share=small,
        )
    elif not (mistakes or findings.gap):
        yield tr("No move was found that threw any of your chance away.")
    if findings.gap:
        yield _tell_gap(findings.gap)


def _tell_gap(gap: Gap) -> str:
    if gap.lost_at is None:
        return tr(
            "It could still be won before move {number}. No win was found later, but none is ruled out.",
            number=gap.last_winnable + 1,
        )
    return tr(
        "It could still be won before move {first}, and your play had lost it by move {last}. "
        "The search could not tell which move did it.",
        first=gap.last_winnable + 1,
        last=gap.lost_at,
    )


def tell_coach(review: Review) -> str | None:
    if review.coach_is_playing:
        return tr("The coach is still playing the same cards. Its result will follow.")
    return None if review.coach_home is None else tell_coachs_result(review.view, review.coach_home)


def tell_coachs_result(view: GameView, home: int) -> str:
    cards = view.position.rules.cards
    if home == cards:
        return tr("With the same cards, and seeing no more than you, the coach won.")
    return tr(
        "With the same cards, and seeing no more than you, the coach lost: it got {home} of {cards} home.",
        home=home,
        cards=cards,
    )


def tell_worst(shown: int, review: Review) -> str | None:
    """A heading for a list of mistakes, if it leaves some out."""
    total = len(review.findings.mistakes)
    # Translators: it heads a list of 3 or 5 mistakes.
    return tr("The worst {shown} of {total} mistakes:", shown=shown, total=total) if shown < total else None


def name_mistake(mistake: Mistake) -> str:
    return tr(
        "Move {number} cut your chance from {before:percent} to {after:percent}",
        number=mistake.slip.move + 1,
        before=points(mistake.chance) / 100,
        after=points(mistake.chance - mistake.slip.loss) / 100,
    )


def tell_played(mistake: Mistake) -> str:
    played = tr("You played {move}.", move=name_move(mistake.position, mistake.played))
    return f"{played} {tell_consequence(mistake)}"


def tell_better(mistake: Mistake) -> str:
    return tr("Better: {moves}", moves=name_better(mistake))


def tell_consequence(mistake: Mistake) -> str:
    return f"{capital(translate(mistake.slip.why))}."


def name_move(position: Position, move: Move) -> str:
    return name_seen_step(step(position, move), with_source=True)


def name_better(mistake: Mistake) -> str:
    """The whole line, unless it is too long to read."""
    names: list[str] = []
    left = len(mistake.slip.better)
    for (name, is_draw), same in groupby(steps(mistake.position, mistake.slip.better), _name_and_kind):
        if sum(map(len, names)) + 2 * len(names) > _LONGEST_LINE:
            return trn("{moves} and {count} more move", "{moves} and {count} more moves", left, moves=", ".join(names))
        left -= (count := len(list(same)))
        # Translators: in a list of moves, so many in a row.
        names += [trn("{count} draw", "{count} draws", count)] if is_draw and count > 1 else [name] * count
    return ", ".join(names)


def _name_and_kind(made: Step) -> tuple[str, bool]:
    return name_seen_step(made), made.move == DRAW and bool(made.cards)


def tell_retry(view: GameView, retry: Retry) -> str:
    made, judge = view.last_turns[0].steps if view.last_turns else (), retry.judge
    if view.moves == retry.move and not view.finished:
        return tr("Find something better than {move}.", move=name_move(view.position, judge.played))
    if view.moves - len(made) != retry.move or view.finished or (before := view.after_undo) is None:
        return tr("This is a second try, and counts in no statistics.")
    tried = made[0].move
    onward = tr("Play on.") if judge.verdict(tried).is_right else tr("Undo to look again, or play on.")
    return f"{tell_try(judge, before, tried)} {onward}"


def tell_try(judge: Judge, position: Visible, tried: Move) -> str:
    match verdict := judge.verdict(tried):
        case Verdict.COACHS:
            return tr("That is the coach's move.")
        case Verdict.AS_GOOD:
            return tr("That is about as good as the coach's.")
        case Verdict.UNDECIDED:
            return tr("The solver cannot tell whether that still wins, so it counts as right.")
        case Verdict.IDLE:
            return tr("That is harmless, but gets you no further.")
    why = shortfall(position, tried, judge.plan) if judge.plan else None
    if verdict is Verdict.REPEATED and why:
        return tr("That is the move from your game: {consequence}.", consequence=why)
    if verdict is Verdict.REPEATED:
        return tr("That is the move from your game.")
    if why:
        # Translators: {consequence} is like "this filled your last space".
        return tr("That falls short: {consequence}.", consequence=why)
    return tr("The coach had another move in mind.")


def tell_hindsight(found: HindsightView) -> str:
    hindsight, game, position = found.hindsight, found.view, found.turning_point
    last, likely, lost = hindsight.last_winnable, hindsight.likely_lost_at, hindsight.lost_at
    if game.position.won:
        return _tell_par(game)
    if last is None or position is None:
        return _tell_no_win(likely, lost)
    better = name_move(position, hindsight.line[0])
    if found.played is None:
        if game.finished:
            return tr("It could **still be won** at this point, with {move}.", move=better)
        return tr("It can **still be won** at this point, with {move}.", move=better)
    played = name_move(position, found.played)
    if lost == last + 1:  # only a proof blames a move outright
        blame = tr("It was **lost at move {number}**.", number=lost)
        return f"{_tell_last_chance(last, better, played)} {blame}"
    instead = tr("You played {move} instead.", move=played)
    return " ".join([_tell_last_chance(last, better, None), instead, *_tell_afterwards(last, likely, lost)])


def _tell_no_win(likely: int | None, lost: int | None) -> str:
    if lost == 0:
        return tr("This deal could never be won.")
    if likely == 0:
        return tr("This deal **probably could never be won**, though that is not proved.")
    nothing = tr("No win was found, even from the deal.")
    return nothing if likely is None else f"{nothing} {_tell_likely_loss(likely)}"


def _tell_afterwards(last: int, likely: int | None, lost: int | None) -> Iterator[str]:
    if likely == last + 1:
        yield tr("Your move **probably lost the game**, though that is not proved.")
    elif likely is not None:
        yield _tell_likely_loss(likely)
    elif lost is None:
        yield tr("No win was found after your move, but none is ruled out.")
    else:
        yield tr("It was **lost by move {number}**, so it slipped somewhere between the two.", number=lost)
    if likely is not None and lost is not None:
        yield tr("By move {number} it was lost for certain.", number=lost)


def _tell_likely_loss(number: int) -> str:
    # Translators: at that move or an earlier one.
    return tr("It was **probably lost by move {number}**, though that is not proved.", number=number)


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
