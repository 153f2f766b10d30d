"""What the page shows around the board: games, dailies, rules, leaderboards, statistics and settings."""

from collections.abc import Mapping, Sequence

from bot._phrases import games as phrases
from bot._phrases.badges import BADGES
from bot._phrases.review import points, tell_accuracy
from bot._phrases.rules import describe, lessons
from bot._phrases.season import season_name, tell_own_days, tell_points, tell_scoring, tell_stage
from bot._phrases.standings import TABLES, period_name, tell_score
from bot._phrases.words import counted, day_name, dotted, level_name, score_of
from bot.services._rooms import Gathering
from bot.services._seasons import Hall, Standings
from bot.services.casual import usual_choice
from bot.services.clock import close_of
from bot.services.daily_deals import level_of
from bot.services.leaderboards import Page, Ranked
from bot.services.stats import PlayerStats
from bot.web._game_frames import Json
from bot.web._protocol import SEASON
from bot.web._wording import unmarked
from data.dailies import Result
from data.games import GameRow
from data.players import Player
from data.standings import ALL_GAMES, GLOBAL, Period
from solitaire.games import FIRST_TIER, GAMES
from solitaire.rules import Build, Group, Level, Rules

SEASON_TABLE = [SEASON, "Season"]
_GATHERINGS_SHOWN = 12
_BUILDS = {
    Build.SUIT: "by suit",
    Build.ALTERNATE: "alternate colours",
    Build.OTHER_SUIT: "any other suit",
    Build.ANY_SUIT: "any suit",
}
_GROUPS = {Group.NONE: "one card", Group.RUN: "runs move", Group.ANY: "any group moves"}


def player_frame(player: Player) -> Json:
    settings = ("autoplay", "four_colour", "run_shortcut", "global_name")
    return {"name": player.name} | {setting: bool(getattr(player, setting)) for setting in settings}


def games_frame(player: Player, open_games: Sequence[GameRow]) -> Json:
    rules, level = usual_choice(player, None, None)
    return {
        "slug": rules.slug,
        "level": level,
        "levels": [[each, level_name(each)] for each in Level],
        "catalogue": [{"slug": each.slug, "name": each.name, "gist": _gist(each)} for each in GAMES.values()],
        "open": [listed(row, f"{row.home} home after {counted(row.moves, 'move')}") for row in open_games],
    }


def listed(row: GameRow, detail: str) -> Json:
    particulars = phrases.particulars(row) if row.slug in GAMES else None
    return {"id": str(row.id), "title": phrases.title(row), "detail": dotted(particulars, detail)}


def dailies_frame(today: int, featured: Rules, results: Mapping[str, Result]) -> Json:
    return {
        "heading": dotted(day_name(today), level_name(level_of(today))),
        "until": close_of(today),
        "games": [
            {
                "slug": each.slug,
                "name": each.name,
                "featured": each is featured,
                "result": _result(results.get(each.slug)),
            }
            for each in sorted(FIRST_TIER, key=lambda each: each is not featured)
        ],
    }


def rules_frame(rules: Rules) -> Json:
    facts = [unmarked(fact.removeprefix("-# ")) for fact in describe(rules)]
    return {"slug": rules.slug, "name": rules.name, "facts": facts, "tips": lessons(rules)}


def leaderboard_frame(page: Page, table: str, slug: str, *, in_server: bool) -> Json:
    def row(ranked: Ranked) -> Json:
        score = dotted(tell_score(page.board, ranked.score), ranked.in_progress and "in progress")
        return {"place": ranked.place, "name": ranked.name, "you": ranked.is_reader, "score": score}

    period = page.board.period
    games = [(each.slug, each.name) for each in (GAMES.values() if period is Period.UNAIDED else FIRST_TIER)]
    return {
        "heading": dotted(period_name(page), counted(page.players, "player")),
        "table": table,
        "tables": [
            [name, label] for name, (label, kind, _) in TABLES.items() if in_server or kind is not Period.RATING
        ],
        "slug": slug,
        "games": [] if period in (Period.STREAK, Period.RATING) else [(ALL_GAMES, "All games"), *games],
        "everywhere": page.scope == GLOBAL,
        "can_switch": in_server and period is not Period.RATING,
        "page": page.number,
        "pages": page.pages,
        "rows": [row(ranked) for ranked in (*page.rows, *filter(None, [page.own]))],
    }


def season_frame(standings: Standings, hall: Hall) -> Json:
    """A leaderboard with more to it."""
    season, page = standings.season, standings.page
    is_on = season.first_day <= standings.today <= season.last_day and not season.cut_short
    rows = [
        {"place": each.place, "name": each.name, "you": each.is_reader, "score": tell_points(each.score)}
        for each in (*page.rows, *filter(None, [page.own]))
    ]
    about = {
        "name": season_name(season),
        "own": tell_own_days(standings),
        "scoring": tell_scoring(season),
        "play": standings.game.slug if is_on else None,
        "hall": [[season_name(each), [[one.place, one.name] for one in podium]] for each, podium in hall.seasons],
    }
    frame = leaderboard_frame(page, SEASON, ALL_GAMES, in_server=True)
    frame["tables"].insert(0, SEASON_TABLE)
    return frame | {"heading": tell_stage(standings), "games": [], "can_switch": False, "rows": rows, "season": about}


def stats_frame(stats: PlayerStats) -> Json:
    figures = [
        ("Games", sum(each.games for each in stats.by_game)),
        ("Wins", sum(each.wins for each in stats.by_game)),
        ("Unaided", sum(each.unaided_wins for each in stats.by_game)),
        ("Wins in a row", stats.wins_in_a_row),
        ("Daily streak", stats.streak),
        ("Race rating", stats.rating) if stats.races else ("Longest streak", stats.longest_streak),
    ]
    return {
        "figures": figures,
        "levels": [[level_name(level), won, games] for level, (won, games) in stats.by_level.items()],
        "games": [
            [
                each.rules.name,
                each.wins,
                each.games,
                f"{each.best_moves} moves" if each.best_moves else f"{each.best_home} home",
            ]
            for each in stats.by_game
        ],
        "badges": [[*words, badge in stats.badges] for badge, words in BADGES.items()],
        "accuracy": tell_accuracy(stats.accuracies) if stats.accuracies else None,
        "accuracies": [points(each) for each in stats.accuracies],
        "recent": [listed(row, score_of(row)) for row in stats.recent if row.slug in GAMES],
    }


def room_frame(gatherings: Sequence[Gathering], player_id: int) -> list[Json]:
    """The player's own, and the latest few others."""
    frames = [
        {
            "id": str(each.id),
            "mode": each.mode,
            "title": dotted(GAMES[each.slug].name, level_name(each.level)),
            "names": [name for _, name in each.players],
            "joined": player_id in dict(each.players),
            "hosting": each.players[0][0] == player_id,
        }
        for each in gatherings
        if each.slug in GAMES
    ]
    return [frame for at, frame in enumerate(frames) if frame["joined"] or at < _GATHERINGS_SHOWN]


def _gist(rules: Rules) -> str:
    cells = rules.cells and counted(rules.cells, "cell")
    return dotted(counted(rules.decks, "deck"), _BUILDS[rules.build], _GROUPS[rules.group], cells)


def _result(result: Result | None) -> str | None:
    if result is None:
        return None
    if result.home == GAMES[result.slug].cards:
        return f"won in {result.moves} moves"
    return dotted(f"{result.home} home", not result.final and "in progress")
