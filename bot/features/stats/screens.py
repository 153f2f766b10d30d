"""A player's statistics."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.chat.markup import plain
from bot.chat.screen import Attachment, Component, Screen, Style, button, lines, press_id, row
from bot.features.habits.screens import habit_buttons, habit_lines
from bot.features.stats.badges import Badge
from bot.features.stats.service import GameStats, PlayerStats
from bot.features.stats.words import (
    BADGES,
    name_badge,
    tell_accuracy,
    tell_puzzle_rating,
    tell_rating_chart,
    tell_weakest,
)
from bot.i18n.words import dotted, level_name
from renderers.charts import draw_stats
from solitaire.words.phrase import mark
from solitaire.words.translate import tr, translate, trc, trn

_NO_ACCURACY = mark("Accuracy: finish a game, and it shows here")


def stats_screen(stats: PlayerStats, line: str | None = None, more: Component | None = None) -> Screen:
    puzzles = stats.puzzles
    weakest = puzzles.weakest if puzzles else None
    playing = [*_totals(stats), *_runs(stats)]
    puzzling = [puzzles and tell_puzzle_rating(puzzles), weakest and f"-# {tell_weakest(weakest)}"]
    text = lines(
        f"### {plain(stats.name)}",
        *([*puzzling, *playing] if stats.only_puzzles else [*playing, *puzzling]),
        line,
        tell_accuracy(stats.accuracies)
        if stats.accuracies
        else translate(_NO_ACCURACY)
        if stats.is_own and stats.games
        else None,
        *(habit_lines(stats.habits) if stats.habits else ()),
        *_badge_lines(stats.badges),
        *map(_game_line, stats.by_game),
    )
    draw = partial(
        draw_stats, stats.today, stats.dailies, stats.spread, stats.accuracies, puzzles.ratings if puzzles else ()
    )
    is_blank = stats.only_puzzles and not (stats.dailies or (puzzles and puzzles.ratings[1:]))
    picture = None if is_blank else Attachment("stats.png", draw, _alt(stats))
    practise = button(trc("button", "Weakest theme"), press_id("puzzle-theme", weakest.theme)) if weakest else None
    return Screen(
        text,
        [
            row(
                button(trc("button", "Play today's daily"), press_id("today"), Style.GREEN),
                practise if stats.is_own else None,
            ),
            row(button(trc("button", "My badges"), press_id("badges")), more),
            *([habit_buttons(stats.habits)] if stats.habits else []),
        ],
        picture,
    )


def _totals(stats: PlayerStats) -> Iterator[str]:
    if not stats.only_puzzles:
        yield dotted(
            trn("{count:,} game", "{count:,} games", stats.games),
            trn("{count:,} win", "{count:,} wins", stats.wins),
            # Translators: of those wins.
            trn("{count:,} unaided", "{count:,} unaided", stats.unaided_wins),
        )
    if count := stats.unfinished:
        yield "-# " + trn("Not counted: {count:,} game unfinished", "Not counted: {count:,} games unfinished", count)
    yield dotted(
        *(
            # Translators: the share of games won at a level, as in "Easy 40% of 25".
            tr("{level} {share:percent} of {games:,}", level=level_name(level), share=won / of, games=of)
            for level, (won, of) in stats.by_level.items()
        )
    )


def _runs(stats: PlayerStats) -> Iterator[str]:
    if not stats.only_puzzles:
        yield tr(
            "Winning streak: {wins:,} (longest {longest:,})", wins=stats.wins_in_a_row, longest=stats.most_wins_in_a_row
        )
    yield trn(
        "Daily streak: {count:,} day (longest {longest})",
        "Daily streak: {count:,} days (longest {longest})",
        stats.streak,
        longest=stats.longest_streak,
    )
    if stats.races:
        yield trn(
            "Race rating here: {rating} after {count:,} race",
            "Race rating here: {rating} after {count:,} races",
            stats.races,
            rating=stats.rating,
        )


def _alt(stats: PlayerStats) -> str:
    calendar = trn(
        "Calendar of dailies, {count:,} day played.", "Calendar of dailies, {count:,} days played.", len(stats.dailies)
    )
    # Translators: a number of games.
    won = trn("{count} won", "{count} won", stats.wins)
    bands = [
        # Translators: the number of games that ended with this share of the cards home.
        tr("{games} at {share:percent} or more", games=count, share=band / 10)
        for band, count in enumerate(stats.spread[:10])
        if count
    ]
    rating = [tell_rating_chart(stats.puzzles)] if stats.puzzles and stats.puzzles.ratings[1:] else []
    spread = [tr("Games by cards home: {counts}", counts=[won, *bands])] if stats.games else []
    return " ".join([calendar, *rating, *spread])


def badges_screen(stats: PlayerStats) -> Screen:
    told = [
        f"{icon} " + tr("**{badge}**: {deed}", badge=name, deed=deed)
        if badge in stats.badges
        else "-# 🔒 " + tr("{badge}: {deed}", badge=name, deed=deed)
        for badge, (icon, name, deed) in BADGES.items()
    ]
    heading = tr("Your badges: {earned} of {total}", earned=len(stats.badges), total=len(BADGES))
    return Screen(lines(f"### {heading}", *told))


def _badge_lines(badges: Sequence[Badge]) -> list[str]:
    if not badges:
        return []
    names = [name_badge(badge) for badge in badges]
    return [tr("Badges, {earned} of {total}: {badges}", earned=len(badges), total=len(BADGES), badges=names)]


def _game_line(stats: GameStats) -> str:
    record = trn(
        "{game}: {count:,} won of {games:,}",
        "{game}: {count:,} won of {games:,}",
        stats.wins,
        game=stats.rules,
        games=stats.games,
    )
    if stats.best_moves:
        best = trn("best {count} move", "best {count} moves", stats.best_moves)
    else:
        best = tr("best {home} home", home=stats.best_home)
    return f"-# {dotted(record, best)}"
