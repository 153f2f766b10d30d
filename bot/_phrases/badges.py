"""The names of badges, and what earns each."""

from collections.abc import Sequence

from bot.services._badges import MANY_GAMES, MANY_WINS, MONTH, WEEK, WINS_IN_A_ROW, Badge

BADGES = {
    Badge.FIRST_WIN: ("🗝️", "Open Sesame", "Win a game"),
    Badge.UNAIDED: ("🧠", "All My Own Work", "Win unaided"),
    Badge.UNDER_PAR: ("⛳", "Under Par", "Beat par, unaided"),
    Badge.HARD_DEAL: ("💎", "Safecracker", "Win a Hard deal, unaided"),
    Badge.WINNING_STREAK: ("🎯", "On a Roll", f"Win {WINS_IN_A_ROW} games in a row"),
    Badge.MANY_WINS: ("💰", "Hoard", f"Win {MANY_WINS} games"),
    Badge.MANY_GAMES: ("🧭", "Well Travelled", f"Win {MANY_GAMES} different games"),
    Badge.WEEK_OF_DAILIES: ("🔥", "Regular", f"Play a daily {WEEK} days in a row"),
    Badge.MONTH_OF_DAILIES: ("🌙", "Devoted", f"Play a daily {MONTH} days in a row"),
    Badge.RACE_WON: ("🏁", "Getaway", "Win a race"),
    Badge.PODIUM: ("🎖️", "On the Podium", "End a season in the top three"),
    Badge.CHAMPION: ("👑", "Champion", "Win a season"),
}


def name_badge(badge: Badge) -> str:
    return "\N{NO-BREAK SPACE}".join(BADGES[badge][:2])


def tell_new(badges: Sequence[Badge]) -> str | None:
    """Earlier results can bring many at once, and then their names must do."""
    if len(badges) > 3:
        return f"New badges: {', '.join(map(name_badge, badges))}."
    told = [f"{name_badge(badge)} ({BADGES[badge][2][0].lower()}{BADGES[badge][2][1:]})" for badge in badges]
    return f"New badge{'s' * (len(told) > 1)}: {', '.join(told)}." if told else None
