"""Improve a game's network by letting it play, and save it in solitaire/solver/networks."""

import argparse
import time
from itertools import count
from pathlib import Path

import numpy as np

from solitaire.dealing import numbered_deal
from solitaire.games import GAMES
from solitaire.position import Position, visible
from solitaire.rules import Rules
from solitaire.solver.encoding import encode_position, encode_rules
from solitaire.solver.kernels import layout
from solitaire.solver.kernels.layout import Array
from solitaire.solver.networks import can_learn, network_file, network_for
from solitaire.solver.weights import Role
from solitaire.solver.workspace import new_search
from tools.training import practice
from tools.training.learning import BATCH, Learner, untrained

FIRST_DEAL = 10**9  # far from the banked deals
REPORTS = 10
_AVERAGING = 0.02  # the network that plays, and is saved, is a running average of the one that learns
_HEAD_START = 20  # batches' worth of lessons before the first is used


class Player:
    def __init__(self, rules: Rules, network: Array, options: argparse.Namespace) -> None:
        self._game, self._search, self._role = encode_rules(rules), new_search(), options.role
        self.network = self._search["network"]
        self.network[:] = network
        self._style = np.array([(options.patience, options.mercy, options.trace)], practice.STYLE)[0]
        self._boards = np.zeros(practice.TREE, layout.BOARD)
        self._tree, self._steps = np.zeros(practice.TREE, practice.BRANCH), np.zeros(practice.MAX_STEPS, practice.STEP)

    def play(self, start: Position) -> tuple[Array, Array, int]:
        """The boards of a game, their worths, and the cards that went home."""
        self._boards[:1] = encode_position(visible(start) if self._role is Role.COACH else start)
        stock, scratch = encode_position(start)[0]["talon"], (self._boards, self._tree, self._steps)
        boards, worths = np.zeros(practice.MAX_STEPS, layout.BOARD), np.zeros(practice.MAX_STEPS, np.float32)
        size, home = practice.practise(self._game, self._style, self._search, scratch, stock, (boards, worths))
        return boards[:size], worths[:size], home


def train(rules: Rules, network: Array, options: argparse.Namespace) -> Array:
    player = Player(rules, network, options)
    learner = Learner(rules, network, options.memory, np.random.default_rng(options.seed))
    numbers, owed = count(FIRST_DEAL * (1 + options.seed)), float(-_HEAD_START)
    for report in range(REPORTS):
        rate, began = options.rate * min(1, 1.5 - 1.5 * report / REPORTS), time.process_time()
        homes: list[int] = []
        errors: list[float] = []
        while not errors or time.process_time() - began < options.seconds / REPORTS:
            boards, worths, home = player.play(numbered_deal(rules, next(numbers)).start(rules))
            learner.remember(boards, worths)
            homes.append(home)
            owed += options.replays * len(boards) / BATCH
            while owed > 0:
                errors.append(learner.learn(rate))
                player.network += _AVERAGING * (learner.network - player.network)
                owed -= 1
        won = homes.count(rules.cards) / len(homes)
        print(f"{rules.slug}: won {won:.1%} of {len(homes)} games, error {np.mean(errors) ** 0.5:.4f}", flush=True)
    return player.network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("role", type=Role, choices=list(Role))
    parser.add_argument("game", choices=[slug for slug, rules in GAMES.items() if can_learn(rules)])
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--start", type=Path, help="a network to go on from, instead of the game's own")
    parser.add_argument("--afresh", action="store_true", help="start from random numbers")
    parser.add_argument("--rate", type=float, default=0.0007)
    parser.add_argument("--trace", type=float, default=0.55, help="λ")
    parser.add_argument("--mercy", type=float, default=0.5, help="the worth that is left after pulling out a card")
    parser.add_argument("--patience", type=int, default=30, help="positions expanded in vain before a step ends")
    parser.add_argument("--replays", type=float, default=3, help="how often a lesson is used, on average")
    parser.add_argument("--memory", type=int, default=500_000, help="how many lessons are kept, at 1 kB each")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rules = GAMES[options.game]
    network = np.load(options.start).astype(np.float32) if options.start else network_for(rules, options.role)
    if network is None or options.afresh:
        network = untrained(np.random.default_rng(options.seed))
    np.save(network_file(rules, options.role), train(rules, network, options).astype(np.float16))


if __name__ == "__main__":
    main()
