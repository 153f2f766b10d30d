"""What /privacy says. docs/privacy.md is the full policy."""

from bot.views.screen import Screen, Style, button, press_id, row
from bot.views.words import counted

POLICY = Screen(
    """### Your data
The bot stores your Discord id, display name and server nicknames, your settings, the servers where you have \
played, your games with the time of each move, and your results, ratings, season places, badges and reminder. \
It never reads messages.
Your name is on the leaderboards of servers where you have played, and on global ones only if you opt in with \
/settings.""",
    [row(button("Export my data", press_id("export"), Style.BLUE), button("Delete my data", press_id("erase", False)))],
)


def policy_screen(sessions: int) -> Screen:
    if not sessions:
        return POLICY
    text = f"{POLICY.text}\nYou have {counted(sessions, 'sign-in')} at the table."
    return Screen(text, [*POLICY.rows, row(button("Sign out of the table everywhere", press_id("sign-out")))])


SIGNED_OUT = Screen(
    "Every browser is signed out of the table, and unused links no longer work. /table gives a new one."
)
CONFIRM_ERASURE = Screen(
    """⚠️ **Delete everything?** Your games, results, streaks, ratings, season places, badges and settings go for good.
A ranked daily that you opened today stays used: an unreadable marker of it is kept until the day closes.
Your name is taken out of shared results and podiums wherever the bot can still edit them.
**What stays:** messages that it cannot edit, your co-op moves without your name, files that an admin exported, and \
the operator's backups until they expire.""",
    [
        row(
            button("Keep my data", press_id("privacy"), Style.BLUE),
            button("Yes, delete", press_id("erase", True), Style.RED),
        )
    ],
)
ERASED = Screen("Your data has been deleted. You are welcome back any time.")
