"""Whether a planted habit is named first, and the coach is told of none.

A planted player plans as the review does, but gives in to one urge whenever it can, and now and then lapses at random.
Reviews are slow, so each player's pool of games is played once, and every run of 20 games is drawn from that pool.
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean

from benchmarks.samples import FIRST_DEAL
from solitaire.dealing import numbered_deal
from solitaire.engine import legal_moves, play, reachable
from solitaire.games import GAMES
from solitaire.moves import DRAW, HOME, WASTE, Move, spell_moves
from solitaire.position import Position, Visible, visible
from solitaire.solver.coach.planning import Planner
from solitaire.solver.review.findings import Findings, Kind
from solitaire.solver.review.habits import Trend, costliest
from solitaire.solver.review.mistakes import review
from solitaire.solver.review.spelling import parse_findings, spell_findings
from tools.chances.players import Player, played

RUN, RUNS = 20, 2000
_LAPSES = 0.02  # of the reveals
_OVERLOOKED = 0.25  # of the cards that are drawn

# It is given the board, the planned move and a number from 0 to 1 for each reveal. It may say what to play instead.
Urge = Callable[[Visible, Move, float], Move | None]


def _onto_a_card(position: Position, move: Move) -> bool:
    return bool(move.target.number and position.columns[move.target.number - 1])


def _from_the_waste(position: Position) -> list[Move]:
    return [move for move in legal_moves(position) if move.source == WASTE]


def fills_the_last_space(position: Visible, planned: Move, _: float) -> Move | None:
    """With the waste's card, where the plan would draw."""
    spaces = [move for move in _from_the_waste(position) if move.target != HOME and not _onto_a_card(position, move)]
    return spaces[0] if spaces and planned == DRAW and sum(not cards for cards in position.columns) == 1 else None


def sends_everything_home(position: Visible, planned: Move, _: float) -> Move | None:
    ready = [move for move in legal_moves(position) if move.target == HOME]
    return ready[0] if ready and planned not in ready else None


def overlooks_the_waste(position: Visible, planned: Move, luck: float) -> Move | None:
    fits = planned.source == WASTE and (planned.target == HOME or _onto_a_card(position, planned))
    return DRAW if fits and position.stock and luck < _OVERLOOKED else None


def builds_whatever_is_drawn(position: Visible, planned: Move, _: float) -> Move | None:
    """Where the plan would draw."""
    builds = [move for move in _from_the_waste(position) if _onto_a_card(position, move)]
    return builds[0] if builds and planned == DRAW else None


def hoards_spaces(position: Visible, planned: Move, _: float) -> Move | None:
    """It draws rather than put the waste's card in a space."""
    fills = planned.source == WASTE and planned.target != HOME and not _onto_a_card(position, planned)
    return DRAW if fills and position.stock else None


def takes_the_other_twin(position: Visible, planned: Move, _: float) -> Move | None:
    if planned == DRAW or not (planned.target == HOME or _onto_a_card(position, planned)):
        return None
    card = reachable(position, planned.source)[-planned.size]
    rivals = (move for move in legal_moves(position) if move.target == planned.target and move != planned)
    return next((move for move in rivals if reachable(position, move.source)[-move.size] == card), None)


# Each with the kind that a person would call it.
PLANTED: dict[Urge, Kind] = {
    fills_the_last_space: Kind.LAST_SPACE,
    sends_everything_home: Kind.EARLY_HOME,
    overlooks_the_waste: Kind.MISSED_CARD,
    builds_whatever_is_drawn: Kind.WASTE_BUILD,
    hoards_spaces: Kind.UNUSED_SPACE,
    takes_the_other_twin: Kind.WRONG_TWIN,
}


def game_with(urge: Urge, start: Position, seed: int) -> list[Move]:
    player, planner, chooser = Player(start), Planner(visible(start)), random.Random(seed)
    tempted: set[Position] = set()  # once in each, or taking a move back and giving in again would never end
    unseen, luck = -1, 0.0
    while not player.position.won:
        if player.position.unseen != unseen:
            unseen, luck = player.position.unseen, chooser.random()
            if chooser.random() < _LAPSES:
                player.lapse(chooser)
                continue
        seen = visible(player.position)
        plan = planner.best(seen).moves if unseen > 1 else player.hint().moves
        if not plan:
            break
        made: list[Move] = []
        for move in plan:
            if seen not in tempted and (instead := urge(seen, move, luck)):
                tempted.add(seen)
                made.append(instead)
                break
            made.append(move)
            seen = visible(play(seen, (move,)))
        player.play(tuple(made))
    return player.moves


def pool_of(urge: Urge | None, options: argparse.Namespace) -> list[Findings]:
    """With no urge, the coach's own games."""
    rules, name = GAMES[options.game], urge.__name__ if urge else "coach"
    pool = []
    for number in range(FIRST_DEAL + options.skip, FIRST_DEAL + options.skip + options.count):
        kept = options.keep and options.keep / f"{rules.slug}.{name}.{number}.json"
        if kept and kept.exists():
            pool.append(parse_findings(kept.read_text()))
            continue
        start = numbered_deal(rules, number).start(rules)
        moves = game_with(urge, start, number) if urge else played(start, number, careless=False).moves
        pool.append(review(start, moves))
        if kept:
            kept.write_text(spell_findings(pool[-1]))
            kept.with_suffix(".moves").write_text(spell_moves(tuple(moves)))
    return pool


def report(name: str, pool: Sequence[Findings], wanted: Kind | None) -> str:
    """Runs are drawn with replacement, so they vary as much as runs of fresh games would."""
    chooser = random.Random(0)
    runs = [costliest(chooser.choices(pool, k=RUN)) for _ in range(RUNS)]
    firsts = Counter(habits[0].kind if habits else None for habits in runs)
    right = firsts.pop(wanted, 0)
    instead = ", ".join(f"{kind or 'none'} {count / RUNS:.1%}" for kind, count in firsts.most_common(2))
    improving = fmean(bool(habits) and habits[0].trend is Trend.BETTER for habits in runs)
    cells = [name, f"{len(pool)}", f"{fmean(each.accuracy for each in pool):.0%}", wanted or "none"]
    return f"| {' | '.join(cells)} | {right / RUNS:.1%} | {instead} | {improving:.1%} |"


def main() -> None:
    players: dict[str, Urge | None] = {urge.__name__: urge for urge in PLANTED} | {"coach": None}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default="forty-thieves", metavar="GAME")
    parser.add_argument("--players", nargs="+", choices=players, default=list(players))
    parser.add_argument("--count", type=int, default=100, help="games in each pool")
    parser.add_argument("--skip", type=int, default=0, metavar="N", help="leave out the first N deals")
    parser.add_argument("--keep", type=Path, help="a folder for the games and their reviews, from which a run goes on")
    options = parser.parse_args()
    print("| Player | Games | Accuracy | Habit | Named first | Instead | Called improving |\n" + "|---" * 7 + "|")
    for name in options.players:
        urge = players[name]
        print(report(name.replace("_", " "), pool_of(urge, options), urge and PLANTED[urge]), flush=True)


if __name__ == "__main__":
    main()
