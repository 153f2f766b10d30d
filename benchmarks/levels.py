"""Whether the levels separate for a blind player who shares nothing with the coach: a few rules of thumb and chance."""

import argparse
import random
from statistics import fmean

from benchmarks.samples import rate
from data.bank import shipped
from solitaire.dealing import numbered_deal
from solitaire.engine import legal_moves, play, reachable, run_length
from solitaire.games import FIRST_TIER, GAMES
from solitaire.moves import DRAW, FREE_CELL, HOME, Move, Place
from solitaire.position import Position, Visible, visible
from solitaire.rules import GRADED_LEVELS, Group

PATIENCE = 150  # moves without a card going home


def appeal(position: Visible, move: Move) -> float:
    if move == DRAW:
        return 0
    if move.target == HOME:
        return 9
    to_space = move.target == FREE_CELL or not position.columns[move.target.number - 1]
    if move.source.place is not Place.COLUMN:
        return 5 if not to_space else 2 if move.source.place is Place.WASTE else -3
    left = len(position.columns[move.source.number - 1]) - move.size
    if not left:
        return -9 if to_space else 8
    if left == position.face_down[move.source.number - 1]:
        return 4 if to_space else 7
    under = reachable(position, move.source)[-move.size - 1]
    if position.foundation_for(under) is not None:
        return 3 if to_space else 6
    if run_length(position, move.source) > move.size:
        return -4
    return -1 - left / 10 if to_space else 1 if position.rules.group is Group.ANY else 4


def play_by_thumb(position: Position, chooser: random.Random) -> Position:
    seen, idle = set(), 0
    while idle < PATIENCE:
        view = visible(position)
        ranked = sorted(legal_moves(view), key=lambda move: -appeal(view, move) - chooser.random())
        for move in ranked:
            after = play(position, (move,))
            key = (frozenset(after.columns), frozenset(after.cells), after.waste, after.stock, after.home)
            if key not in seen or move == DRAW:
                break
        else:
            break
        seen.add(key)
        position, idle = after, 0 if after.home > position.home else idle + 1
    return position


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[rules.slug for rules in FIRST_TIER], metavar="game")
    parser.add_argument("--count", type=int, default=100, help="banked deals for each level")
    options = parser.parse_args()
    print("| Game | Easy: won, cards home | Normal | Hard |\n" + "|---" * 4 + "|")
    for rules in (GAMES[slug] for slug in options.games):
        cells = []
        for level in GRADED_LEVELS:
            deals = [numbered_deal(rules, deal.number) for deal in shipped(rules.slug, level)[: options.count]]
            ends = [play_by_thumb(deal.start(rules.at(level)), random.Random(seed)) for seed, deal in enumerate(deals)]
            cells.append(f"{rate(sum(end.won for end in ends), len(ends))}, {fmean(end.home for end in ends):.0f}")
        print(f"| {rules.name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
