"""The answer to "Can I still win?". A plain yes or no needs a proof."""

from solitaire.solver.results import Verdict
from solitaire.words.translate import tr


def answer_verdict(verdict: Verdict, chance: float | None) -> str:
    if verdict is Verdict.WINNABLE:
        answer = tr("**Yes**, this can still be won.")
    elif verdict is Verdict.UNWINNABLE:
        answer = tr("**No**, there is no win from here.")
    else:
        assert chance is not None
        answer = _tell_estimate(_in_a_hundred(chance))
    return " ".join([answer, tr("The solver looks at the hidden cards.")])


def _in_a_hundred(chance: float) -> int:
    """No finer than the estimate is, and never none or all."""
    step = 1 if chance < 0.1 else 5
    return min(max(step * round(100 * chance / step), 1), 95)


def _tell_estimate(wins: int) -> str:
    if wins < 5:
        return tr(
            "**Almost certainly not**: a much longer search wins about {wins} in 100 positions like this.", wins=wins
        )
    if wins < 35:
        return tr("**Probably not**: a much longer search wins about {wins} in 100 positions like this.", wins=wins)
    if wins <= 65:
        return tr("**Maybe**: a much longer search wins about {wins} in 100 positions like this.", wins=wins)
    return tr("**Probably**: a much longer search wins about {wins} in 100 positions like this.", wins=wins)
