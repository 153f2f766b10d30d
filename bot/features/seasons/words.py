"""What is said of a season, in chat and at the table. Names are left for the front end to make safe."""

from bot.core.contests import PUZZLES
from bot.features.seasons.points import points_in
from bot.features.seasons.service import Standings
from bot.i18n.words import day_name, dotted
from data.tables.seasons import Season
from solitaire.words.translate import tr, trc, trn


def season_name(season: Season) -> str:
    return season.name if season.edition == 1 else f"{season.name} ({season.edition})"


def tell_dates(season: Season) -> str:
    if season.first_day == season.last_day:
        return day_name(season.first_day)
    return trc("dates", "{first} to {last}", first=day_name(season.first_day), last=day_name(season.last_day))


def tell_points(score: int) -> str:
    """Named apart from the points that the same daily earns on the leaderboards."""
    points = round(points_in(score), 2)
    if points.is_integer():
        return trn("{count:,} season point", "{count:,} season points", int(points))
    return trc("with decimals", "{points:,} season points", points=points)  # gettext has no plurals for these


def tell_stage(standings: Standings) -> str:
    season, today = standings.season, standings.today
    if season.ended:
        return dotted(tr("Final standings"), tell_dates(season))
    if today < season.first_day:
        start = tr("Starts {day}", day=day_name(season.first_day))
        return dotted(start, trn("{count:,} day", "{count:,} days", season.days))
    if today > season.last_day or season.cut_short:
        return tr("Over: the last results are being counted")
    day = tr("Day {number} of {days}", number=today - season.first_day + 1, days=season.days)
    if standings.game is PUZZLES:
        return dotted(day, tr("played on today's three puzzles"))
    return dotted(day, tr("today's game is {game}", game=standings.game))


def tell_scoring(season: Season) -> str:
    earning = tr(
        "Each day earns up to 100 season points, by your place among its players: "
        "most cards home, then fewest moves to win."
    )
    ties = tr("Equal totals go to more wins on those days, then more cards home.")
    if season.slug == PUZZLES.slug:
        earning = tr(
            "Each day earns up to 100 season points, by your place among its players: most puzzles, then fewest tries."
        )
        ties = tr("Equal totals go to more days with all three, then to more puzzles in fewer tries.")
    if season.best >= season.days:
        counting = tr("All your days add up.")
    else:
        counting = trn("Your best {count} day adds up.", "Your best {count} days add up.", season.best)
    return " ".join([earning, counting, ties])


def tell_own_days(standings: Standings) -> str | None:
    season, days = standings.season, standings.own_days
    if standings.today < season.first_day:
        return None
    if not days:
        # Translators: "it" is a season.
        return (
            tr("You did not play in it.")
            if season.ended
            else tr("You have no season points yet. Each day's game earns some.")
        )
    played = trn("You have played {count} day", "You have played {count} days", len(days))
    if season.ended or standings.today not in days:
        return played
    # Translators: the score is like "62.5 season points".
    return dotted(played, tr("{score} today so far", score=tell_points(days[standings.today])))
