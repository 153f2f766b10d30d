"""Whether the levels separate for a blind player who takes no part in grading."""

import argparse
from statistics import fmean, stdev

from benchmarks.outsider import MOST_FORESIGHT, cards_home
from data.bank import shipped
from solitaire.dealing import numbered_deal
from solitaire.games import FIRST_TIER, GAMES
from solitaire.position import Position
from solitaire.rules import GRADED_LEVELS, Rules

FORESIGHTS = (2, 16, 64, MOST_FORESIGHT)


def win_rates(starts: list[Position], foresight: int, tries: int) -> list[float]:
    return [cards_home(start, foresight, tries).count(start.rules.cards) / tries for start in starts]


def fitting_foresight(rules: Rules) -> int:
    """The skill that wins nearest to half of the banked deals: who wins all or none cannot tell them apart."""
    numbers = sorted(deal.number for level in GRADED_LEVELS for deal in shipped(rules.slug, level))[:90]
    starts = [numbered_deal(rules, number).start(rules) for number in numbers]
    return min(FORESIGHTS, key=lambda foresight: abs(fmean(win_rates(starts, foresight, 1)) - 0.5))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[rules.slug for rules in FIRST_TIER], metavar="game")
    parser.add_argument("--count", type=int, default=100, help="banked deals for each level")
    parser.add_argument("--tries", type=int, default=8, help="games on each deal")
    options = parser.parse_args()
    print("| Game | Foresight | Won on Easy | Normal | Hard |\n" + "|---" * 5 + "|")
    for rules in (GAMES[slug] for slug in options.games):
        foresight = fitting_foresight(rules)
        cells = [rules.name, str(foresight)]
        for level in GRADED_LEVELS:
            deals = [numbered_deal(rules, deal.number) for deal in shipped(rules.slug, level)[: options.count]]
            rates = win_rates([deal.start(rules.at(level)) for deal in deals], foresight, options.tries)
            cells.append(f"{fmean(rates):.0%} ± {196 * stdev(rates) / len(rates) ** 0.5:.0f}")
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
