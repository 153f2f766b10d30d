"""A player's settings, each a pair of buttons."""

from bot.chat.screen import Component, Screen, Style, button, lines, menu, option, press_id, row
from bot.i18n.catalogues import AUTOMATIC, languages
from data.tables.players import Player, Setting
from solitaire.words.phrase import markc
from solitaire.words.translate import tr, translate, trc

# What each is called when on, and when off.
CHOICES: dict[Setting, tuple[str, str]] = {
    "autoplay": (markc("button", "Autoplay: safe"), markc("button", "Autoplay: off")),
    "four_colour": (markc("button", "Four-colour deck"), markc("button", "Two-colour deck")),
    "text_board": (markc("button", "Text board"), markc("button", "Picture board")),
    "public_board": (markc("button", "Public board"), markc("button", "Private board")),
    "global_name": (markc("button", "Name shown"), markc("button", "Name hidden")),
    "challenge_dms": (markc("button", "Challenges by DM"), markc("button", "Challenges in channel")),
    "hide_lines": (markc("button", "Lines hidden"), markc("button", "Lines shown")),
}


def settings_screen(player: Player, game_id: int | None = None) -> Screen:
    """`game_id` is the game that the player came from, and will want to go back to."""
    rows, current, origin = [], [], [game_id] if game_id else []
    for setting, (on_label, off_label) in CHOICES.items():
        is_on = bool(getattr(player, setting))
        current.append(translate(on_label if is_on else off_label))
        pair = [
            button(translate(label), press_id("set", setting, on, *origin), Style.BLUE if on == is_on else Style.GREY)
            for label, on in ((off_label, False), (on_label, True))
        ]
        rows.append(row(*pair))
    text = lines(
        tr("**Settings:** {settings}", settings=" · ".join(current)),
        "-# "
        + tr(
            "Safe autoplay sends home only cards that can never be needed. The text board suits screen readers. "
            "The name setting is for the global leaderboards."
        )
        + " "
        + tr("Your lines are your moves in closed dailies, races and challenges, which members can step through."),
    )
    return Screen(
        text,
        [
            *rows,
            _language_menu(player, origin),
            row(
                button(
                    trc("button", "Back to my game"),
                    press_id("open", game_id) if game_id else press_id("resume"),
                    Style.GREEN,
                ),
                button(trc("button", "Remind me"), press_id("reminder")),
            ),
        ],
    )


def _language_menu(player: Player, origin: list[int]) -> Component:
    options = [option(tr("The language of my Discord"), AUTOMATIC, chosen=not player.language)]
    options += [option(each.name, code, chosen=code == player.language) for code, each in languages().items()]
    return menu(tr("Language"), press_id("language", *origin), options)
