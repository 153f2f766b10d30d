import pytest

from bot.game.verdict_words import answer_verdict
from solitaire.solver.results import Verdict


@pytest.mark.parametrize(
    ("chance", "answer", "wins"),
    [
        (0, "Almost certainly not", 1),
        (0.031, "Almost certainly not", 3),
        (0.048, "Probably not", 5),
        (0.22, "Probably not", 20),
        (0.49, "Maybe", 50),
        (1, "Probably", 95),
    ],
)
def test_an_estimate_is_never_a_plain_yes_or_no(chance, answer, wins):
    expected = f"**{answer}**: a much longer search wins about {wins} in 100 positions like this."
    assert answer_verdict(Verdict.UNKNOWN, chance).startswith(expected)


def test_a_proof_is_a_plain_no():
    assert answer_verdict(Verdict.UNWINNABLE, None).startswith("**No**, there is no win")
