"""The private answer to Watch."""

from bot.chat.screen import Screen, Style, button, lines, link_button, press_id, row
from bot.features.watching.service import WatchLink
from bot.features.watching.words import tell_terms
from solitaire.words.translate import trc


def link_screen(link: WatchLink) -> Screen:
    """The address is also in the text, from where it can be copied."""
    revoke = button(trc("button", "Revoke the link"), press_id("unwatch", *link.subject), Style.RED)
    return Screen(
        lines(f"<{link.url}>", f"-# {tell_terms()}"),
        [row(link_button(trc("button", "Watch in a browser"), link.url), revoke if link.can_revoke else None)],
    )
