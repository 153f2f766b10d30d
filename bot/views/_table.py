"""The way from the chat to the table."""

from bot.services._sessions import LINK_MINUTES, SESSION_DAYS
from bot.views.screen import Screen, link_button, row


def link_screen(url: str, *, launched: bool = False) -> Screen:
    """Discord may refuse a launch without telling the bot, so the link is always given."""
    lead = "**Drag and drop in your browser**, on the same games as here."
    return Screen(
        f"{'If the table has not opened here, use your browser.' if launched else lead}\n"
        f"-# Keep this link to yourself. It works once, for {LINK_MINUTES} minutes, and signs that browser in as you "
        f"for {SESSION_DAYS} days. /privacy signs it out.",
        [row(link_button("Open in a browser" if launched else "Open the table", url))],
    )
