"""The pages of /help, and the answer to /rules."""

from functools import partial

from bot.chat.board.screen import deck_of
from bot.chat.screen import Attachment, Screen, Style, button, lines, menus, option, press_id, row
from bot.core.points import BEST_DAYS_OF_A_WEEK, PUZZLE_POINTS, WIN_BONUS
from bot.features.help.words import asides, describe, lessons
from data.tables.players import Player
from renderers.board.painter import draw_board
from renderers.text import alt_text
from solitaire.dealing import numbered_deal
from solitaire.games import GAMES
from solitaire.position import visible
from solitaire.rules import Rules
from solitaire.words.phrase import markc
from solitaire.words.translate import format_value, tr, translate, trc, trn


def help_screen(page: str = "Playing") -> Screen:
    tabs = [
        button(translate(label), press_id("help", name), enabled=name != page) for name, (label, _) in PAGES.items()
    ]
    start = [
        button(trc("button", "Play"), press_id("new-usual"), Style.GREEN),
        button(trc("button", "Today's daily"), press_id("today"), Style.BLUE),
        button(trc("button", "Lessons"), press_id("learn")),
    ]
    _, write = PAGES[page]
    return Screen(write(), [row(*tabs[:2]), row(*tabs[2:]), row(*start)])  # four in a row wrap on a small phone


def _playing() -> str:
    controls = _bullets(
        tr("Tap a pile's button to play its card: green goes home, blue onto a card, grey into a space."),
        tr("**Other moves** lists everything else, and moves whole runs."),
        tr(
            "**Skip** draws until a card can be played. **Collect** sends home all that can go. "
            "**Undo** takes back a turn."
        ),
        tr("**Hint** sees only what you see. **/review** tells your mistakes from your luck."),
    )
    return lines(
        "### Thieves",
        tr("Forty Thieves solitaire and 23 of its relatives."),
        tr("**/puzzle** is a win in three minutes: today's three, then as many as you like."),
        tr("**/play** deals a game, **/board** brings it back, and **/rules** explains it."),
        f"{controls}\n",
        tr("**/daily** is one deal for everybody.") + f" {_points()}",
        tr(
            "**/race** and **/coop** play with the channel. "
            "**/table** opens your game for drag and drop, if this bot has a table."
        ),
        tr("**/leaderboard**, **/season**, **/stats**, **/games**, **/settings** and **/privacy** do as they say."),
    )


def _typing() -> str:
    return lines(
        "### " + trc("heading", "Typing moves"),
        tr("Press **Type**, or use **/move**. It acts on the game that you last opened or moved in."),
        _bullets(
            # Translators: here and in the next lines, what is between backticks must work when it is typed.
            tr("`3 7` column 3 to column 7, `w5` waste to 5, `3f` home, `3 cell`, `c2 5`"),
            tr("`7h` plays 7♥ as a tap would, `6c 7c` puts 6♣ on 7♣, `kd empty`"),
            tr("`3 7 x2` moves two cards, `6c from 3` picks a twin"),
            tr("`d` draws, `ddd` three times, `u` undoes"),
            tr("`3 7, w5, d` plays several, and stops at the first that fails"),
        ),
    )


def _daily() -> str:
    return lines(
        "### " + trc("heading", "The daily"),
        tr(
            "Each of nine games has one deal a day (UTC), the same for everybody and always winnable. "
            "They are Easy from Monday to Wednesday, Normal to Saturday, and Hard on Sunday."
        ),
        _bullets(
            tr(
                "**Today's three** are short puzzles, with three tries each. "
                "Each one solved earns {points} points, less one for each try that missed.",
                points=PUZZLE_POINTS,
            ),
            tr(
                "You get **one ranked attempt**. Most cards home ranks first, and among winners the fewest moves. "
                "Time never counts."
            ),
            tr(
                "Undo is free back to the last card revealed. "
                "A deeper undo, a restart or a hint asks first, then freezes your score."
            ),
            f"{_points()} " + tr('Under "All games", a day counts as your best daily of that day.'),
            tr(
                "Each day that you move in a daily extends your **streak**, won or not. "
                "**Remind me**, in /settings, sends a DM."
            ),
            tr(
                "A win is **unaided** at your first try of a deal, "
                "with no hint, solver, restart or undo of a revealed card."
            ),
        ),
    )


def _together() -> str:
    return lines(
        "### " + trc("heading", "Playing together"),
        _bullets(
            tr(
                "**/race** gives 2 to 25 players the same secret deal. The first to finish wins, "
                "or the most cards home when time is up. Races move your rating in this server."
            ),
            tr("With `puzzles`, it is three minutes of puzzles instead: solve as many as you can."),
            tr("**/coop** puts one board in the channel for everybody who joins, moving freely or in turns."),
            tr("**Challenge**, at the end of a casual game, asks the channel or one member to beat your result."),
            tr("Admins: **/setup** posts the daily in a channel, and **/admin season** opens a season."),
            tr("**/event** lets an admin schedule a puzzle tournament, with teams if you like, once or every week."),
        ),
    )


def _points() -> str:
    day = tr("A daily earns **a point for each per cent of the cards home, plus {bonus} for a win**.", bonus=WIN_BONUS)
    longer = trn(
        "A week adds up your best {count} day; a month and all time add up every day.",
        "A week adds up your best {count} days; a month and all time add up every day.",
        BEST_DAYS_OF_A_WEEK,
    )
    return f"{day} {longer}"


def _bullets(*items: str) -> str:
    return lines(*(f"- {item}" for item in items))


# Each key is part of a button's id.
PAGES = {
    "Playing": (markc("button", "Playing"), _playing),
    "Typing": (markc("button", "Typing"), _typing),
    "Daily": (markc("button", "Daily"), _daily),
    "Together": (markc("button", "Together"), _together),
}


def rules_screen(rules: Rules, reader: Player, game_id: int | None = None) -> Screen:
    """`game_id` is the game that the player came from, and will want to go back to."""
    opening = visible(numbered_deal(rules, 1).start(rules))
    picture = Attachment("rules.png", partial(draw_board, opening, deck=deck_of(reader)), alt_text(opening))
    tips = [tr("**Tips**"), *(f"- {tip}" for tip in lessons(rules))]
    game_id = game_id or reader.current_game_id
    back = button(trc("button", "Back to my game"), press_id("open", game_id)) if game_id else None
    another = press_id("rules-from", game_id) if game_id else press_id("rules-of")
    learn = button(trc("button", "Lessons"), press_id("learn", rules, *filter(None, [game_id])))
    rows = [
        row(button(trc("button", "Play"), press_id("new-usual", rules), Style.GREEN), learn, back),
        *menus(
            trc("menu", "Rules of another game"), another, [option(format_value(each), each) for each in GAMES.values()]
        ),
    ]
    return Screen(
        lines(f"### {format_value(rules)}", *describe(rules), *(f"-# {each}" for each in asides(rules)), *tips),
        rows,
        picture,
    )
