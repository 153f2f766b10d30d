"""A first try is a match between a player and a puzzle. The scale is chess's: 400 points make the odds ten to one."""

import math

from openskill.models import BradleyTerryFull

from data.tables.puzzles import Skill

_SCALE = 400 / math.log(10)
_MODEL = BradleyTerryFull(beta=_SCALE / math.sqrt(2), tau=12)
_SHARE_TO_SOLVE = 0.7

NEWCOMER = Skill(1100, 550)  # so unsure that the first puzzle is a gentle one, and a strong player soon climbs
_DOUBT_OF_A_NEW_PUZZLE = 150


def starting_skill(rating: int) -> Skill:
    return Skill(rating, _DOUBT_OF_A_NEW_PUZZLE)


def rating_to_serve(player: Skill) -> float:
    """That of a puzzle which the model expects them to solve seven times in ten, given its doubts about both."""
    spread = math.hypot(_SCALE, player.sigma, _DOUBT_OF_A_NEW_PUZZLE)
    return player.mu - spread * math.log(_SHARE_TO_SOLVE / (1 - _SHARE_TO_SOLVE))


def after_first_try(player: Skill, puzzle: Skill, *, solved: bool) -> tuple[Skill, Skill]:
    teams = [[_MODEL.rating(*player)], [_MODEL.rating(*puzzle)]]
    (one,), (other,) = _MODEL.rate(teams, ranks=[0, 1] if solved else [1, 0])
    return Skill(one.mu, one.sigma), Skill(other.mu, other.sigma)
