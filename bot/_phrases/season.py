"""What is said of a season, in chat and at the table. Names are left for the front end to make safe."""

from bot._phrases.words import counted, day_name, dotted
from bot.services._season_points import points_in
from bot.services._seasons import Standings
from data._seasons import Season


def season_name(season: Season) -> str:
    return season.name if season.edition == 1 else f"{season.name} {season.edition}"


def tell_dates(season: Season) -> str:
    return f"{day_name(season.first_day)} to {day_name(season.last_day)}"


def tell_points(score: int) -> str:
    return f"{points_in(score):,.2f}".rstrip("0").removesuffix(".") + " points"


def tell_stage(standings: Standings) -> str:
    season, today = standings.season, standings.today
    if season.ended:
        return dotted("Final standings", tell_dates(season))
    if today < season.first_day:
        return dotted(f"Starts {day_name(season.first_day)}", counted(season.days, "day"))
    if today > season.last_day or season.cut_short:
        return "Over: the last results are being counted"
    return dotted(f"Day {today - season.first_day + 1} of {season.days}", f"today's game is {standings.game.name}")


def tell_scoring(season: Season) -> str:
    counting = "All your days add" if season.best >= season.days else f"Your best {counted(season.best, 'day')} add"
    return (
        "Each day earns up to 100 points, by your place among its players: most cards home, then fewest moves to win. "
        f"{counting}{'s' * (season.best == 1 < season.days)} up. "
        "Equal totals go to more wins on those days, then more cards home."
    )


def tell_own_days(standings: Standings) -> str | None:
    season, days = standings.season, standings.own_days
    if standings.today < season.first_day:
        return None
    if not days:
        return "You did not play in it." if season.ended else "You have no points yet: play today's game."
    today = standings.today in days and not season.ended and f"{tell_points(days[standings.today])} today so far"
    return dotted(f"You have played {counted(len(days), 'day')}", today)
