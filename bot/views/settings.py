"""A player's settings, each a pair of buttons."""

from bot.views.screen import Screen, Style, button, lines, press_id, row
from data.players import Player, Setting

# What each is called when on, and when off.
CHOICES: dict[Setting, tuple[str, str]] = {
    "autoplay": ("Autoplay: safe", "Autoplay: off"),
    "four_colour": ("Four-colour deck", "Two-colour deck"),
    "text_board": ("Text board", "Picture board"),
    "public_board": ("Public board", "Private board"),
    "global_name": ("Name shown", "Name hidden"),
    "challenge_dms": ("Challenges by DM", "Challenges in channel"),
}


def settings_screen(player: Player, game_id: int | None = None) -> Screen:
    """`game_id` is the game that the player came from, and will want to go back to."""
    rows, current, origin = [], [], [game_id] if game_id else []
    for setting, (on_label, off_label) in CHOICES.items():
        is_on = bool(getattr(player, setting))
        current.append(on_label if is_on else off_label)
        pair = [
            button(label, press_id("set", setting, on, *origin), Style.BLUE if on == is_on else Style.GREY)
            for label, on in ((off_label, False), (on_label, True))
        ]
        rows.append(row(*pair))
    text = lines(
        f"**Settings:** {' · '.join(current)}",
        "-# Safe autoplay sends home only cards that can never be needed. The text board suits screen readers. "
        "The name setting is for the global leaderboards.",
    )
    return Screen(
        text,
        [
            *rows,
            row(
                button("Back to my game", press_id("open", game_id) if game_id else press_id("resume"), Style.GREEN),
                button("Remind me", press_id("reminder")),
            ),
        ],
    )
