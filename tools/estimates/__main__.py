"""Fit the estimate to long searches, and save it in solitaire/solver/estimates.json."""

import argparse
import json
from pathlib import Path

from solitaire.solver.estimate import FITS_FILE, family
from tools.estimates.fitting import fitted
from tools.estimates.trials import checked, trials


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    families = {family(learned=learned): learned for learned in (True, False)}
    parser.add_argument("family", choices=families, help="the games with a network, or those without")
    parser.add_argument("keep", type=Path, help="a file of searches made before, to which new ones are added")
    parser.add_argument("--count", type=int, default=2000, help="questions, of both families together")
    parser.add_argument("--checked", type=Path, metavar="FILE", help="results of the benchmark, to learn from too")
    options = parser.parse_args()
    learned = families[options.family]
    more = checked(options.checked, learned=learned) if options.checked else ()
    fit = fitted([*trials(options.count, options.keep, learned=learned), *more])
    fits = json.loads(FITS_FILE.read_text("utf-8")) | {options.family: fit._asdict()}
    FITS_FILE.write_text(json.dumps(fits, indent=2) + "\n", "utf-8")
    print(fit)


if __name__ == "__main__":
    main()
