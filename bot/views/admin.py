"""What admins see: the state of the daily post, and the moderation log."""

from collections.abc import Sequence

from bot.services.bulletins import Bulletin
from bot.services.clock import DAY, HOUR
from bot.views.daily import bulletin_screen
from bot.views.screen import Screen, Style, button, lines, press_id, row
from bot.views.words import clock_time, counted, from_now, plain
from data.moderation import LogEntry
from solitaire.games import GAMES

_LITTLE_OF_A_DAY = 8  # hours


def setup_screen(preview: Bulletin, advice: Sequence[str], now: float) -> Screen:
    server = preview.server
    next_post = (preview.day + (server.posted_day >= preview.day)) * DAY + server.hour * HOUR
    if not server.enabled:
        state = "⏸️ **Daily posts are off.**"
    elif server.problem:
        state = f"⚠️ **Daily posts have stopped:** {server.problem} Mend that, then press Check again."
    else:
        state = f"✅ **Daily posts are on.** The next is {from_now(next_post) if next_post > now else 'on its way'}."
    text = lines(
        state,
        f"Channel: <#{server.channel_id}>",
        f"Game: {GAMES[server.slug].name if server.slug else 'a different one each day'}",
        f"Time: {server.hour:02}:00 UTC, which is {clock_time(next_post)} for you",
        f"Ping: {f'<@&{server.role_id}>' if server.role_id else 'nobody'}"
        + (", which members can take and drop on the post" if server.role_id and server.role_open else ""),
        *(f"⚠️ {each}" for each in (*advice, *_late(server.hour))),
        "-# Run /setup with an option to change it. Preview:",
        f">>> {bulletin_screen(preview).text}",
    )
    switch = button("Switch off", press_id("posts", False)) if server.enabled else None
    label = "Check again" if server.enabled else "Switch on"
    resume = button(label, press_id("posts", True), Style.GREEN) if server.problem or not server.enabled else None
    offer = "Stop offering the role" if server.role_open else "Let members take the role"
    role = [button("Stop pinging", press_id("no-ping")), button(offer, press_id("role-open", not server.role_open))]
    return Screen(text, [row(resume, switch), row(*role if server.role_id else ())])


def _late(hour: int) -> list[str]:
    left = 24 - hour
    told = f"The daily closes at 00:00 UTC, so a post at {hour:02}:00 leaves only {counted(left, 'hour')} to play it."
    return [told] if left <= _LITTLE_OF_A_DAY else []


def log_screen(entries: Sequence[LogEntry]) -> Screen:
    told = [
        f"<t:{int(entry.logged_at)}:d> {_who(entry.admin_id)} {entry.deed} {_who(entry.player_id)}"
        + (f": {plain(entry.reason)[:110]}" if entry.reason else "")
        for entry in entries
    ]
    return Screen(lines("### Moderation log", *(told or ["Nothing has been voided, and nobody excluded."])))


def _who(user_id: int | None) -> str:
    return f"<@{user_id}>" if user_id else "a former player"
