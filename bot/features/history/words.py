"""What both front ends say of a game in a list, a head-to-head record, and where two lines part."""

from collections.abc import Mapping

from bot.clock import date_of, day_of
from bot.features.history.deals import Visit
from bot.features.history.entries import Entry
from bot.features.history.parting import Choice, Parting
from bot.features.history.service import GameList, History
from bot.game.turn_words import name_seen_step
from bot.game.view import GameView
from bot.game.words import particulars, title
from bot.i18n.words import dotted, points, score_of
from data.tables.contests import Record
from data.tables.games import GameRow, ModeName, Status
from data.tables.history import Filter, Result
from solitaire.words.phrase import Phrase, markc
from solitaire.words.translate import format_value, tr, translate, trc, trn

MODE_NAMES: Mapping[ModeName | None, Phrase] = {
    None: markc("kind of game", "Every mode"),
    ModeName.CASUAL: markc("kind of game", "Casual games"),
    ModeName.DAILY: markc("kind of game", "Dailies"),
    ModeName.RACE: markc("kind of game", "Races"),
    ModeName.CHALLENGE: markc("kind of game", "Challenges"),
    ModeName.COOP: markc("kind of game", "Co-op games"),
}
RESULT_NAMES: Mapping[Result | None, Phrase] = {
    None: markc("result of a game", "Every result"),
    Result.WON: markc("result of a game", "Won"),
    Result.LOST: markc("result of a game", "Lost"),
    Result.UNFINISHED: markc("result of a game", "Unfinished"),
}


def name_game(entry: Entry) -> str:
    """A daily's day is left out where it is the date that goes with the name."""
    label = entry.label
    is_of_its_day = label.day == day_of(label.row.started_at)
    return dotted(title(label), particulars(label._replace(day=None) if is_of_its_day else label))


def tell_date(entry: Entry) -> str:
    return format_value(date_of(day_of(entry.label.row.started_at)), "full")


def tell_result(row: GameRow) -> str:
    row = row.scored
    result = {Status.WON: Result.WON, Status.RESIGNED: Result.LOST}.get(Status(row.status), Result.UNFINISHED)
    if result is Result.WON and row.moves:
        outcome = trn("Won in {count:,} move", "Won in {count:,} moves", row.moves)
    else:
        outcome = translate(RESULT_NAMES[result])
    return dotted(outcome, tr("{home}/{cards} home", home=row.home, cards=row.rules.cards))


def tell_play(entry: Entry) -> str:
    """How it went, how well, and for how long."""
    row = entry.label.row
    return dotted(
        tell_result(row),
        row.accuracy is not None and tr("accuracy {share:percent}", share=row.accuracy),
        entry.seconds is not None and row.version and tell_time(entry.seconds).replace(" ", "\N{NO-BREAK SPACE}"),
        row.practice and trc("a game that was not ranked", "practice"),
    )


def tell_entry(entry: Entry) -> str:
    return dotted(tell_date(entry), tell_play(entry))


def tell_time(seconds: float) -> str:
    if round(seconds) < 60:
        return trc("time played", "{seconds} s", seconds=round(seconds))
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours:
        return trc("time played", "{hours} h {minutes} min", hours=hours, minutes=minutes)
    return trc("time played", "{minutes} min", minutes=minutes)


def tell_count(found: GameList) -> str:
    if not found.total:
        return tr("No games yet.") if found.query.wanted == Filter() else tr("No game fits that choice.")
    return dotted(trn("{count:,} game", "{count:,} games", found.total), tell_page(found.query.page, found.pages))


def tell_page(number: int, pages: int) -> str | None:
    return tr("page {number:,} of {pages:,}", number=number + 1, pages=pages) if pages > 1 else None


def tell_what_shows() -> str:
    return tr("Their closed dailies and races, and challenges between you. Casual games are private.")


def tell_head_to_head(records: Mapping[ModeName, Record]) -> tuple[str, str] | None:
    """In all, and by mode."""
    if not records:
        return None
    wins, losses, ties = map(sum, zip(*records.values(), strict=True))
    total = tr("Head to head: you won {wins:,}, lost {losses:,} and tied {ties:,}", wins=wins, losses=losses, ties=ties)
    by_mode = (f"{translate(MODE_NAMES[mode])} {each.wins}–{each.losses}–{each.ties}" for mode, each in records.items())
    return total, dotted(*by_mode)


def tell_comparison(visit: Visit, parting: Parting | None) -> str | None:
    if visit.mine is None:
        return None
    if parting is None:
        return tr("You played the same moves.")
    return tr("Your lines part at move {number}.", number=parting.theirs.moves + 1)


def tell_parting(parting: Parting) -> str:
    return f"{_tell_mine(parting.mine)} {_tell_theirs(parting.theirs)}"


def _tell_mine(choice: Choice) -> str:
    if choice.step is None:
        return tr("Your line ends here.")
    move = name_seen_step(choice.step, with_source=True)
    if choice.chance is None:
        return tr("You played {move}.", move=move)
    return tr(
        "You played {move}, which left a chance of {chance:percent}.", move=move, chance=points(choice.chance) / 100
    )


def _tell_theirs(choice: Choice) -> str:
    if choice.step is None:
        return tr("Their line ends here.")
    move = name_seen_step(choice.step, with_source=True)
    if choice.chance is None:
        return tr("They played {move}.", move=move)
    return tr(
        "They played {move}, which left a chance of {chance:percent}.", move=move, chance=points(choice.chance) / 100
    )


async def recall(history: History, view: GameView) -> str | None:
    """For a deal that is opened again."""
    if (before := await history.deals.tried_before(view)) is None:
        return None
    best = before.best.row
    day, score = date_of(day_of(best.started_at)), score_of(best)
    if before.times == 1:
        return tr("You have played this deal before, on {day:full}: {score}.", day=day, score=score)
    return trn(
        "You have played this deal {count:,} time before. Your best, on {day:full}: {score}.",
        "You have played this deal {count:,} times before. Your best, on {day:full}: {score}.",
        before.times,
        day=day,
        score=score,
    )
