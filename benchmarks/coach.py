"""How many games are won by following every hint, with safe autoplay on, and the processor time that a hint takes."""

import time
from statistics import fmean

from benchmarks.samples import parser_for, rate, samples
from solitaire.games import FORTY_AND_EIGHT, FORTY_THIEVES, GAMES
from solitaire.position import Position
from tools.chances.players import Player


def follow_hints(position: Position, seconds: list[float]) -> Position:
    player = Player(position)
    while True:
        began = time.process_time()
        advice = player.hint()
        seconds.append(time.process_time() - began)
        if not advice.moves:
            return player.position
        player.play(advice.moves)


def main() -> None:
    options = parser_for(__doc__, [FORTY_THIEVES.slug, FORTY_AND_EIGHT.slug]).parse_args()
    print("| Game | Won | Cards home | Mean hint | Slowest hint |\n" + "|---" * 5 + "|")
    for slug in options.games:
        starts = [sample.start for sample in samples(slug, options)]
        follow_hints(starts[-1], [])  # loads the kernels
        seconds: list[float] = []
        ends = [follow_hints(start, seconds) for start in starts]
        won, home = rate(sum(end.won for end in ends), len(ends)), fmean(end.home for end in ends)
        times = f"{fmean(seconds) * 1000:.0f} ms | {max(seconds) * 1000:.0f} ms"
        print(f"| {GAMES[slug].name} | {won} | {home:.1f} | {times} |", flush=True)


if __name__ == "__main__":
    main()
