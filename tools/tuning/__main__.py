"""Improve the weights of the solver or the coach for some games, and save them in solitaire/solver/weights.json.

An evolution strategy: two opposite changes of the weights play the same deal, and the weights move towards the better.
"""

import argparse
import json
import math
import time
from collections.abc import Iterator
from itertools import count, islice

import numpy as np

from solitaire.dealing import numbered_deal
from solitaire.games import GAMES
from solitaire.position import Position
from solitaire.rules import Rules
from solitaire.solver.kernels.layout import WEIGHT_NAMES, WON, Array
from solitaire.solver.weights import WEIGHTS_FILE, Role, as_record, traits, tuned
from solitaire.solver.workspace import Workspace
from tools.tuning.directions import directions

FIRST_DEAL = 10**9  # far from the banked deals
PATIENCE = 2000
REPLAYS = 8  # a deal that told two players apart is worth playing again


def reward(start: Position, values: Array, options: argparse.Namespace) -> float:
    cards, positions = start.rules.cards, options.positions
    workspace = Workspace(start, max(positions, 4 * PATIENCE))
    if options.role is Role.COACH:
        home = workspace.play_blind(as_record(values), positions, PATIENCE)
        return 0.7 * home / cards + 0.3 * (home == cards)
    workspace.begin(as_record(values), options.width)
    if workspace.advance(positions) == WON:
        return 0.9 + 0.15 * math.log(positions / workspace.positions)
    return 0.7 * int(workspace.memory[0]["most_home"]) / cards


def tune(rules: Rules, options: argparse.Namespace) -> Array:
    starts: Iterator[Position] = (numbered_deal(rules, n).start(rules) for n in count(FIRST_DEAL * (1 + options.seed)))
    values, random = tuned(rules, options.role).copy(), np.random.default_rng(options.seed)
    axes = directions(islice(starts, 40), values, options.everything) * options.spread
    began, done, rewards, reports = time.process_time(), 0.0, [], 1
    while done < 1:
        start, telling = next(starts), 0
        for replay in range(REPLAYS):
            change = (axes @ random.choice((-1.0, 1.0), axes.shape[1])).reshape(values.shape)
            along, against = reward(start, values + change, options), reward(start, values - change, options)
            values += options.rate * min(1, 2 * (1 - done)) * (along - against) * change
            rewards += [along, against] * (not replay)
            telling += abs(along - against) > 0.2
            if replay >= 2 * telling:
                break
        done = (time.process_time() - began) / options.seconds
        if done >= reports / 4:
            print(f"{rules.slug}: mean reward {np.mean(rewards):.3f} on {len(rewards) // 2} deals", flush=True)
            rewards, reports = [], reports + 1
    return values


def save(rules: Rules, role: Role, values: Array) -> None:
    key = {"role": role, "traits": traits(rules)}
    entries = [entry for entry in json.loads(WEIGHTS_FILE.read_text("utf-8")) if entry | key != entry]
    entries.append(key | {"weights": dict(zip(WEIGHT_NAMES, values.T.round(2).tolist(), strict=True))})
    WEIGHTS_FILE.write_text("[\n" + ",\n".join(sorted(map(json.dumps, entries))) + "\n]\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tuning", description=__doc__)
    parser.add_argument("role", type=Role, choices=list(Role))
    parser.add_argument("games", nargs="+", choices=GAMES, metavar="game")
    parser.add_argument("--positions", type=int, help="for each deal (solver) or each decision (coach)")
    parser.add_argument("--width", type=int, default=25, help="of the solver's first sweep")
    parser.add_argument("--seconds", type=float, default=60, help="of processor time, for each game")
    parser.add_argument("--spread", type=float, default=5, help="how far a trial shifts costs")
    parser.add_argument("--rate", type=float, default=0.04)
    parser.add_argument("--everything", action="store_true", help="change the lesser weights too")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    options.positions = options.positions or (100 if options.role is Role.COACH else 5000)
    for slug in options.games:
        save(GAMES[slug], options.role, tune(GAMES[slug], options))


if __name__ == "__main__":
    main()
