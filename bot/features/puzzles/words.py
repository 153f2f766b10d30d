"""What both front ends say of puzzles."""

from bot.core.contests import PUZZLES_A_DAY, TRIES_A_PUZZLE
from bot.features.daily.words import tell_placing
from bot.features.puzzles.mode import Afterwards, Puzzling, Three
from bot.features.puzzles.service import Run, theme_refusal
from bot.features.puzzles.three import Shared
from bot.i18n.words import day_name, dotted, solved_in
from data.tables.puzzles import Attempt
from solitaire.puzzles.themes import Theme, theme_name
from solitaire.typed import fold, squeezed
from solitaire.words.translate import tr, translate, trc, trn

_WON, _MISSED, _LOST, _UNUSED = "🟩", "🟨", "🟥", "⬜"


def name_three() -> str:
    return trc("button", "Today's three")


def tell_which(puzzling: Puzzling) -> str:
    if puzzling.slot is not None and puzzling.id is None:
        which = tr("Today's three: puzzle {number} of {total}", number=puzzling.slot + 1, total=PUZZLES_A_DAY)
        return dotted(which, not puzzling.rated and tr("practice, as you have had today's tries"))
    named = tr("Puzzle {id}", id=puzzling.id)
    if puzzling.slot is not None:
        return dotted(named, tr("its day is over"))
    return dotted(named, not puzzling.rated and tr("not rated"))


def squares(attempt: Attempt | None) -> str:
    """A square for each try."""
    if attempt is None:
        return _UNUSED * TRIES_A_PUZZLE
    last = {None: "", 0: _LOST, 1: _WON}[attempt.solved]
    return (_MISSED * (attempt.tries - 1) + last).ljust(TRIES_A_PUZZLE, _UNUSED)


def grid(three: Three) -> list[str]:
    return [squares(each) for each in three.attempts]


def tell_three(three: Three) -> str:
    """Of three that are all decided."""
    score = solved_in(three.solved, three.tries)
    if not (placing := three.placing) or not placing.place or placing.among < 2:
        return score
    if three.placed_here:
        return dotted(score, tr("{placing} here", placing=tell_placing(placing)))
    return dotted(score, tr("{placing} overall", placing=tell_placing(placing)))


def tell_shared(shared: Shared) -> list[str]:
    three, streak = shared
    days = streak > 1 and "🔥 " + trn("{count:,} day", "{count:,} days", streak)
    return [dotted(name_three(), day_name(three.day)), *grid(three), dotted(tell_three(three), days)]


def tell_ratings(afterwards: Afterwards) -> str:
    attempt = afterwards.attempt
    own = None
    if attempt and attempt.rating is not None and attempt.rating_change is not None:
        change = f"{attempt.rating_change:+}".replace("-", "−")
        if attempt.solved and not attempt.is_first_time:  # or a win would seem to have cost it
            own = tr("your rating {rating} ({change} for try 1)", rating=attempt.rating, change=change)
        else:
            own = tr("your rating {rating} ({change})", rating=attempt.rating, change=change)
    theme = translate(theme_name(afterwards.themes[0]))
    return dotted(theme, tr("puzzle rated {rating}", rating=afterwards.rating), own)


def tell_run(run: Run) -> str:
    if run.rating is None:
        return tr("They start gently, and then follow your strength.")
    return tr("Your puzzle rating is {rating}. Only first tries move it.", rating=run.rating)


def name_theme(theme: Theme | None) -> str:
    return translate(theme_name(theme)) if theme else tr("Any theme")


def themes_like(typed: str) -> list[Theme]:
    """By its stored name, or by any part of its name in English or the reader's language."""
    wanted = squeezed(fold(typed.replace("_", " ")))
    names = {
        each: [squeezed(fold(name)) for name in (each.replace("_", " "), str(theme_name(each)), name_theme(each))]
        for each in Theme
    }
    exact = [each for each in Theme if wanted in names[each]]
    return exact or [each for each in Theme if any(wanted in name for name in names[each])]


def read_theme(typed: str | None) -> Theme | None:
    if typed is None:
        return None
    if len(found := themes_like(typed)) != 1:
        raise theme_refusal()
    return found[0]
