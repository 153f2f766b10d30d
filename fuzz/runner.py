"""Running a check under libFuzzer, within fixed limits."""

import sys
import tempfile
from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path

# Later arguments win, so the command line can change any of these.
_LIMITS = ("-max_total_time=60", "-timeout=10", "-rss_limit_mb=1024", "-print_final_stats=1")


def run(check: Callable[[bytes], None], seeds: Iterable[bytes], modules: Iterable[str]) -> None:
    """Mutate the seeds, guided by coverage of these modules. A failing input is saved as `crash-...`."""
    atheris = import_module("atheris")  # not at the top, because the tests use the checks without it
    for name, module in list(sys.modules.items()):
        if name.startswith(tuple(modules)):
            for function in _functions(vars(module).values(), name):
                atheris.instrument_func(function)
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds):
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([sys.argv[0], *_LIMITS, *sys.argv[1:], corpus], check)
        atheris.Fuzz()


def _functions(values: Iterable[object], module: str) -> Iterable[object]:
    for value in values:
        if getattr(value, "__module__", None) != module:
            continue
        if isinstance(value, type):
            yield from _functions(vars(value).values(), module)
        elif hasattr(value, "__code__"):
            yield value
