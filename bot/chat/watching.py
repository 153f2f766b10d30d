"""What the message of anything that can be watched has on it."""

from bot.chat.screen import Component, button, press_id
from data.tables.posts import Subject
from solitaire.words.translate import tr, trc


def watch_link_button(subject: Subject) -> Component:
    # Translators: it gives a link on which others' play can be followed live.
    return button(trc("button", "Watch"), press_id("watch", *subject))


def watched_note() -> str:
    """It stands wherever one can join."""
    return "-# " + tr("Whoever has the Watch link sees the players' names and boards.")
