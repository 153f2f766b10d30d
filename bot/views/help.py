"""The pages of /help."""

from bot.services.points import BEST_DAYS_OF_A_WEEK, WIN_BONUS
from bot.views.screen import Screen, Style, button, press_id, row

POINTS = (
    f"A daily earns **a point for each per cent of the cards home, plus {WIN_BONUS} for a win**. A week adds up your "
    f"best {BEST_DAYS_OF_A_WEEK} days; a month and all time add up every day."
)
PAGES = {
    "Playing": f"""### Thieves
Forty Thieves solitaire and 23 of its relatives.
**/play** deals a game, **/board** brings it back, and **/rules** explains it.
- Tap a pile's button to play its card: green goes home, blue onto a card, grey into a space.
- **Other moves** lists everything else, and moves whole runs.
- **Skip** draws until a card can be played. **Collect** sends home all that can go. **Undo** takes back a turn.
- **Hint** sees only what you see. **/review** tells your mistakes from your luck.

**/daily** is one deal for everybody. {POINTS}
**/race** and **/coop** play with the channel. **/table** opens your game for drag and drop, if this bot has a table.
**/leaderboard**, **/season**, **/stats**, **/settings** and **/privacy** do as they say.""",
    "Typing": """### Typing moves
Press **Type**, or use **/move**. It acts on the game that you last opened or moved in.
- `3 7` column 3 to column 7, `w5` waste to 5, `3f` home, `3 cell`, `c2 5`
- `7h` plays 7♥ as a tap would, `6c 7c` puts 6♣ on 7♣, `kd empty`
- `3 7 x2` moves two cards, `6c from 3` picks a twin
- `d` draws, `ddd` three times, `u` undoes
- `3 7, w5, d` plays several, and stops at the first that fails""",
    "Daily": f"""### The daily
Each of nine games has one deal a day (UTC), the same for everybody and always winnable. They are easy on Monday and \
hard by the weekend.
- You get **one ranked attempt**. Most cards home ranks first, and among winners the fewest moves. Time never counts.
- Undo is free back to the last card revealed. A deeper undo, a restart or a hint asks first, then freezes your score.
- {POINTS} Under "All games", a day counts as your best daily of that day.
- Each day that you move in a daily extends your **streak**, won or not. **Remind me**, in /settings, sends a DM.
- A win is **unaided** at your first try of a deal, with no hint, solver, restart or undo of a revealed card.""",
    "Together": """### Playing together
- **/race** gives 2 to 25 players the same secret deal. The first to finish wins, or the most cards home when time is \
up. Races move your rating in this server.
- **/coop** puts one board in the channel for everybody who joins, moving freely or in turns.
- **Challenge**, at the end of a casual game, asks the channel or one member to beat your result.
- Admins: **/setup** posts the daily in a channel, and **/admin season** opens a season.""",
}


def help_screen(page: str = "Playing") -> Screen:
    tabs = [button(name, press_id("help", name), enabled=name != page) for name in PAGES]
    start = [button("Play", press_id("new-usual"), Style.GREEN), button("Today's daily", press_id("today"), Style.BLUE)]
    return Screen(PAGES[page], [row(*tabs), row(*start)])
