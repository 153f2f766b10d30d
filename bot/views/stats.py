"""A player's statistics."""

from collections.abc import Sequence
from functools import partial

from bot._phrases.badges import BADGES, name_badge
from bot._phrases.review import tell_accuracy
from bot.services._badges import Badge
from bot.services.stats import GameStats, PlayerStats
from bot.views.games import game_options
from bot.views.screen import Attachment, Screen, Style, button, lines, menu, press_id, row
from bot.views.words import counted, dotted, level_name, plain, score_of
from renderers.charts import draw_stats

_NO_ACCURACY = "Accuracy: review a finished game, and it shows here"


def stats_screen(stats: PlayerStats) -> Screen:
    games, wins = sum(each.games for each in stats.by_game), sum(each.wins for each in stats.by_game)
    unaided = sum(each.unaided_wins for each in stats.by_game)
    text = lines(
        f"### {plain(stats.name)}",
        dotted(counted(games, "game"), counted(wins, "win"), f"{unaided:,} unaided"),
        f"-# Not counted: {counted(stats.unfinished, 'game')} unfinished" if stats.unfinished else None,
        dotted(*(f"{level_name(level)} {won / of:.0%} of {of:,}" for level, (won, of) in stats.by_level.items())),
        f"Winning streak: {stats.wins_in_a_row:,} (longest {stats.most_wins_in_a_row:,})",
        f"Daily streak: {counted(stats.streak, 'day')} (longest {stats.longest_streak})",
        f"Race rating here: {stats.rating} after {counted(stats.races, 'race')}" if stats.races else None,
        tell_accuracy(stats.accuracies) if stats.accuracies else _NO_ACCURACY if stats.recent else None,
        *_badge_lines(stats.badges),
        *map(_game_line, stats.by_game),
    )
    spread = ", ".join(f"{count} at {10 * band}% or more" for band, count in enumerate(stats.spread[:10]) if count)
    alt = f"Calendar of dailies, {counted(len(stats.dailies), 'day')} played. Games by cards home: {wins} won, {spread}"
    draw = partial(draw_stats, stats.today, stats.dailies, stats.spread, stats.accuracies)
    picture = Attachment("stats.png", draw, alt.rstrip(", "))
    recent = game_options(stats.recent, score_of)
    rows = [menu("Review a recent game", press_id("review-of"), recent)] if recent else []
    return Screen(
        text,
        [
            *rows,
            row(button("Play today's daily", press_id("today"), Style.GREEN), button("My badges", press_id("badges"))),
        ],
        picture,
    )


def _badges_screen(stats: PlayerStats) -> Screen:
    told = [
        f"{icon} **{name}**: {deed}" if badge in stats.badges else f"-# 🔒 {name}: {deed}"
        for badge, (icon, name, deed) in BADGES.items()
    ]
    return Screen(lines(f"### Your badges: {len(stats.badges)} of {len(BADGES)}", *told))


def _badge_lines(badges: Sequence[Badge]) -> list[str]:
    return [f"Badges, {len(badges)} of {len(BADGES)}: {', '.join(map(name_badge, badges))}"] if badges else []


def _game_line(stats: GameStats) -> str:
    best = f"best {stats.best_moves} moves" if stats.best_moves else f"best {stats.best_home} home"
    return f"-# {dotted(f'{stats.rules.name}: {stats.wins:,} won of {stats.games:,}', best)}"
