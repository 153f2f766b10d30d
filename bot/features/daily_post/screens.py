"""The daily post, and what its admins see of it."""

from collections.abc import Sequence
from functools import partial

from bot.chat.markup import clock_time, from_now
from bot.chat.post_problems import tell_post_problem
from bot.chat.screen import Attachment, Component, Screen, Style, button, lines, press_id, row
from bot.clock import DAY, HOUR, close_of, date_of, month_start
from bot.core.places import has_medal
from bot.features.daily_post.service import DailyPost
from bot.features.leaderboards.screens import named_lines, ranked_line
from bot.features.leaderboards.service import LeaderboardPage, Ranked
from bot.features.leaderboards.words import tell_score
from bot.i18n.words import day_name, dotted, level_name
from data.tables.servers import Server
from data.tables.standings import Period
from renderers.poster import draw_poster
from solitaire.games import GAMES
from solitaire.rules import GRADED_LEVELS
from solitaire.words.language import Language, using_language
from solitaire.words.translate import format_value, tr, trc, trn

_PODIUM_LINES = 5


def post_id(daily: DailyPost) -> str:
    """The id of its Play button, which also tells this post from any other message."""
    return press_id("posted-daily", daily.rules, daily.day)


def post_screen(daily: DailyPost, *, has_table: bool = False) -> Screen:
    day, close, role = daily.day, close_of(daily.day), daily.server.role_id
    yesterday, streak = daily.yesterday, daily.streak
    activity = dotted(
        daily.turnout and trn("{count:,} player yesterday", "{count:,} players yesterday", daily.turnout),
        streak and "🔥 " + trn("server streak: {count:,} day", "server streak: {count:,} days", streak),
    )
    podiums = [
        (tr("Yesterday's {game}", game=GAMES[yesterday.board.slug]), yesterday),
        (tr("Yesterday's puzzles"), daily.yesterdays_three),
        (tr("Last week's winners"), daily.last_week),
        (tr("Winners of {month:month}", month=date_of(month_start(day) - 1)), daily.last_month),
    ]
    game, when, level = format_value(daily.rules), day_name(day), level_name(daily.level)
    terms = tr(
        "Three short puzzles, then one winnable deal with one ranked try. Closes at {time} ({from_now}).",
        time=clock_time(close),
        from_now=from_now(close),
    )
    so_far = tr("**Today: {played:,} played, {won:,} won**", played=daily.played, won=daily.won)
    text = lines(
        "### " + dotted(tr("Daily: {game}", game=game), when, level),
        f"<@&{role}> {terms}" if role else terms,
        so_far if daily.played else None,
        *(_podium(heading, page) for heading, page in podiums),
        activity and f"-# {activity}",
    )
    pages = [page for _, page in podiums if page]
    named = named_lines((each, tell_score(page.board, each.score)) for page in pages for each in _on_podium(page))
    leaderboard = button(trc("button", "Leaderboard"), press_id("top", Period.DAY, daily.rules, day, False, 0))
    table = button(trc("button", "Table"), press_id("daily-table", daily.rules, day)) if has_table else None
    ping = button(trc("button", "Ping me"), press_id("ping-role")) if role and daily.server.role_open else None
    three = button(trc("button", "Today's three"), press_id("three"), Style.GREEN)
    rows = [
        row(three, button(trc("button", "Play the deal"), post_id(daily), Style.BLUE), table),
        row(leaderboard, button(trc("button", "Remind me"), press_id("reminder")), ping),
    ]
    draw = partial(draw_poster, game, when, level, 1 + GRADED_LEVELS.index(daily.level))
    alt = tr("Face-down cards. {game}, {day}, {level}.", game=game, day=when, level=level)
    return Screen(text, rows, Attachment("daily.png", draw, alt), named=named)


def _podium(heading: str, page: LeaderboardPage | None) -> str | None:
    if not page or not _on_podium(page):
        return None
    return lines(f"\n**{heading}**", *(ranked_line(page.board, ranked) for ranked in _on_podium(page)))


def _on_podium(page: LeaderboardPage) -> list[Ranked]:
    return [ranked for ranked in page.rows if has_medal(ranked.place)][:_PODIUM_LINES]


_LITTLE_OF_A_DAY = 8  # hours


def setup_screen(preview: DailyPost, advice: Sequence[str], now: float, language: Language) -> Screen:
    """`language` is the server's, in which the preview is shown."""
    server = preview.server
    next_post = (preview.day + (server.posted_day >= preview.day)) * DAY + server.hour * HOUR
    with using_language(language):
        post = post_screen(preview).text
    channel, time = f"<#{server.channel_id}>", f"{server.hour:02}:00"
    text = lines(
        _state(server, next_post if next_post > now else None),
        tr("Channel: {channel}", channel=channel),
        tr("Game: {game}", game=GAMES[server.slug]) if server.slug else tr("Game: a different one each day"),
        tr("Time: {time} UTC, which is {local} for you", time=time, local=clock_time(next_post)),
        _ping(server),
        tr("Language: {language}", language=language.name),
        *(f"⚠️ {each}" for each in (*advice, *_late(server.hour))),
        "-# " + tr("Run /setup with an option to change it. Preview:"),
        f">>> {post}",
    )
    switch = button(trc("button", "Switch off"), press_id("posts", False)) if server.enabled else None
    label = trc("button", "Check again") if server.enabled else trc("button", "Switch on")
    resume = button(label, press_id("posts", True), Style.GREEN) if server.problem or not server.enabled else None
    return Screen(text, [row(resume, switch), row(*_role_buttons(server) if server.role_id else ())])


def _state(server: Server, next_post: int | None) -> str:
    if not server.enabled:
        return "⏸️ " + tr("**Daily posts are off.**")
    if server.problem:
        why = tell_post_problem(server.problem, server.channel_id)
        # Translators: {why} is a whole sentence.
        return "⚠️ " + tr("**Daily posts have stopped.** {why} Mend that, then press Check again.", why=why)
    if next_post:
        # Translators: Discord shows {when} as, for example, "in 5 hours".
        return "✅ " + tr("**Daily posts are on.** The next is {when}.", when=from_now(next_post))
    return "✅ " + tr("**Daily posts are on.** The next is on its way.")


def _ping(server: Server) -> str:
    if not server.role_id:
        return tr("Ping: nobody")
    role = f"<@&{server.role_id}>"
    if server.role_open:
        return tr("Ping: {role}, which members can take and drop on the post", role=role)
    return tr("Ping: {role}", role=role)


def _role_buttons(server: Server) -> list[Component]:
    offer = trc("button", "Stop offering the role") if server.role_open else trc("button", "Let members take the role")
    stop = button(trc("button", "Stop pinging"), press_id("no-ping"))
    return [stop, button(offer, press_id("role-open", not server.role_open))]


def _late(hour: int) -> list[str]:
    if (left := 24 - hour) > _LITTLE_OF_A_DAY:
        return []
    time = f"{hour:02}:00"
    told = trn(
        "The daily closes at 00:00 UTC, so a post at {time} leaves only {count} hour to play it.",
        "The daily closes at 00:00 UTC, so a post at {time} leaves only {count} hours to play it.",
        left,
        time=time,
    )
    return [told]


def language_screen(language: Language) -> Screen:
    """For a server that has no daily post."""
    told = tr("Language of this server's public posts: {language}", language=language.name)
    return Screen(lines(f"✅ {told}", "-# " + tr("To post the daily, run /setup in its channel.")))
