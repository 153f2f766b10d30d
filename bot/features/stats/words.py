"""What both front ends say of badges, bests and accuracy."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from bot.features.stats.badges import MANY_GAMES, MANY_WINS, MONTH, WEEK, WINS_IN_A_ROW, Badge
from bot.features.stats.puzzling import PuzzleStats, WeakTheme
from bot.features.stats.service import NewBest, Stats
from bot.game.view import GameView, Praise
from solitaire.puzzles.themes import theme_name
from solitaire.words.message import Message, MessageKind
from solitaire.words.phrase import Phrase, markc
from solitaire.words.translate import tr, translate, trn


class Feat(MessageKind):
    """What earns a badge."""

    FIRST_WIN = "Win a game"
    UNAIDED = "Win unaided"
    UNDER_PAR = "Beat par, unaided"
    HARD_DEAL = "Win a Hard deal, unaided"
    WINNING_STREAK = "Win {count:game|games} in a row"
    MANY_WINS = "Win {count:game|games}"
    MANY_GAMES = "Win {count:different game|different games}"
    DAILIES = "Play a daily {count:day|days} in a row"
    RACE_WON = "Win a race"
    PODIUM = "End a season in the top three"
    CHAMPION = "Win a season"


BADGES: dict[Badge, tuple[str, Phrase, Message]] = {
    Badge.FIRST_WIN: ("🗝️", markc("badge", "Open Sesame"), Feat.FIRST_WIN()),
    Badge.UNAIDED: ("🧠", markc("badge", "All My Own Work"), Feat.UNAIDED()),
    Badge.UNDER_PAR: ("⛳", markc("badge", "Under Par"), Feat.UNDER_PAR()),
    Badge.HARD_DEAL: ("💎", markc("badge", "Safecracker"), Feat.HARD_DEAL()),
    Badge.WINNING_STREAK: ("🎯", markc("badge", "On a Roll"), Feat.WINNING_STREAK(count=WINS_IN_A_ROW)),
    Badge.MANY_WINS: ("💰", markc("badge", "Hoard"), Feat.MANY_WINS(count=MANY_WINS)),
    Badge.MANY_GAMES: ("🧭", markc("badge", "Well Travelled"), Feat.MANY_GAMES(count=MANY_GAMES)),
    Badge.WEEK_OF_DAILIES: ("🔥", markc("badge", "Regular"), Feat.DAILIES(count=WEEK)),
    Badge.MONTH_OF_DAILIES: ("🌙", markc("badge", "Devoted"), Feat.DAILIES(count=MONTH)),
    Badge.RACE_WON: ("🏁", markc("badge", "Getaway"), Feat.RACE_WON()),
    Badge.PODIUM: ("🎖️", markc("badge", "On the Podium"), Feat.PODIUM()),
    Badge.CHAMPION: ("👑", markc("badge", "Champion"), Feat.CHAMPION()),
}


def name_badge(badge: Badge) -> str:
    icon, name, _ = BADGES[badge]
    return f"{icon}\N{NO-BREAK SPACE}{translate(name)}"


def tell_new(badges: Sequence[Badge]) -> str:
    """Earlier results can bring many at once, and then their names must do."""
    told = [
        name_badge(badge) if len(badges) > 3 else f"{name_badge(badge)} ({translate(BADGES[badge][2])})"
        for badge in badges
    ]
    return trn("New badge: {badges}.", "New badges: {badges}.", len(told), badges=told)


_LATELY = 10  # reviewed games


def tell_accuracy(accuracies: Sequence[float]) -> str:
    lately, before = accuracies[-_LATELY:], accuracies[-2 * _LATELY : -_LATELY]
    if not before:
        return trn(
            "Accuracy: {share:percent} in the last reviewed game",
            "Accuracy: {share:percent} in the last {count} reviewed games",
            len(lately),
            share=fmean(lately),
        )
    return trn(
        "Accuracy: {share:percent} in the last {count} reviewed game, "
        "after {earlier_share:percent} in the {earlier_count} before",
        "Accuracy: {share:percent} in the last {count} reviewed games, "
        "after {earlier_share:percent} in the {earlier_count} before",
        len(lately),
        share=fmean(lately),
        earlier_share=fmean(before),
        earlier_count=len(before),
    )


def tell_puzzle_rating(puzzles: PuzzleStats) -> str:
    return trn(
        "Puzzle rating: {rating}, with {count:,} solved",
        "Puzzle rating: {rating}, with {count:,} solved",
        puzzles.solved,
        rating=puzzles.ratings[-1],
    )


def tell_weakest(weakest: WeakTheme) -> str:
    theme, solved, tried = weakest
    return tr(
        "Weakest theme: {theme} ({solved} of {tried} at the first try)",
        theme=theme_name(theme),
        solved=solved,
        tried=tried,
    )


def tell_rating_chart(puzzles: PuzzleStats) -> str:
    return tr("Puzzle rating, from {first} to {last}.", first=puzzles.ratings[0], last=puzzles.ratings[-1])


def tell_best(view: GameView, best: NewBest) -> str:
    game, previous = view.row.rules, best.previous
    if not previous:
        return tr("Your first win at {game}: a best to beat.", game=game)
    return trn(
        "A new best at {game}! It was {count} move.", "A new best at {game}! It was {count} moves.", previous, game=game
    )


async def praise(stats: Stats, view: GameView) -> list[Praise]:
    best, badges = await stats.news(view)
    told = [Praise("🏅", partial(tell_best, view, best))] if best else []
    return [*told, Praise("", partial(tell_new, badges))] if badges else told
