"""The daily post, and what its admins see of it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from bot.chat.markup import clock_time, from_now, medal, plain
from bot.chat.post_problems import tell_post_problem
from bot.chat.screen import Attachment, Component, Screen, Style, button, lines, press_id, row
from bot.clock import HOUR, close_of, date_of, month_start
from bot.core.contests import PUZZLES, PUZZLES_A_DAY
from bot.core.points import home_and_moves, solved_and_tries
from bot.core.zones import hour_on
from bot.features.daily_post.content import MOST_GROUPS, MOST_NAMES, DailyPost, Group, Results
from bot.features.leaderboards.words import tell_score
from bot.i18n.words import day_name, dotted, level_name
from bot.i18n.zone_names import hour_in, tell_zone
from data.tables.mentions import NamedLine
from data.tables.races import RaceRow, State
from data.tables.servers import Server
from data.tables.standings import Period
from renderers.poster import draw_poster
from solitaire.games import GAMES
from solitaire.rules import GRADED_LEVELS
from solitaire.words.language import Language, using_language
from solitaire.words.translate import format_value, tr, trc, trn


class _Room(NamedTuple):
    groups: int  # lines of results for the puzzles, and again for the deal
    names: int  # on a line
    letters: int = 32  # of a name


# The first with which the text is about one screen of a phone. The last is far within Discord's 4,000 characters.
_ROOMS = (
    _Room(MOST_GROUPS, MOST_NAMES),
    _Room(10, 8),
    _Room(6, 6, 20),
    _Room(5, 4, 20),
    _Room(4, 3, 16),
    _Room(3, 2, 12),
)
_A_SCREEN = 1000
_ON_A_PODIUM = 3  # names for each place


def post_id(daily: DailyPost) -> str:
    """The id of its Play button, which also tells this post from any other message."""
    return press_id("posted-daily", daily.rules, daily.day)


def post_screen(daily: DailyPost, *, has_table: bool = False) -> Screen:
    for room in _ROOMS:
        wording = _Wording(daily, room)
        if len(text := wording.text()) <= _A_SCREEN:
            break
    day, server = daily.day, daily.server
    leaderboard = button(trc("button", "Leaderboard"), press_id("top", Period.DAY, daily.rules, day, False, 0))
    table = button(trc("button", "Table"), press_id("daily-table", daily.rules, day)) if has_table else None
    ping = button(trc("button", "Ping me"), press_id("ping-role")) if server.role_id and server.role_open else None
    three = button(title := trc("button", "Today's three"), press_id("three"), Style.GREEN)
    rows = [
        row(three, button(trc("button", "Play the deal"), post_id(daily), Style.BLUE), table),
        row(leaderboard, button(trc("button", "Remind me"), press_id("reminder")), ping),
    ]
    if daily.event:
        rows.append(row(button(trc("button", "Join the event"), press_id("event-next"))))
    game, when, level = format_value(daily.rules), day_name(day), level_name(daily.level)
    draw = partial(draw_poster, title, when, dotted(game, level), 1 + GRADED_LEVELS.index(daily.level))
    alt = f"{title}. " + tr("Face-down cards. {game}, {day}, {level}.", game=game, day=when, level=level)
    return Screen(text, rows, None if daily.is_final else Attachment("daily.png", draw, alt), named=wording.named)


class _Wording:
    """The post's text within some room, and the lines of it that name somebody."""

    def __init__(self, daily: DailyPost, room: _Room) -> None:
        self._daily, self._room = daily, room
        self.named: list[NamedLine] = []

    def text(self) -> str:
        daily = self._daily
        deal = dotted("**" + tr("Daily: {game}", game=daily.rules) + "**", level_name(daily.level))
        week = tr("Last week's winners")
        month = tr("Winners of {month:month}", month=date_of(month_start(daily.day) - 1))
        news = lines(
            self._season(),
            _event(daily.event) if daily.event else None,
            self._podium(f"**{week}**", daily.last_week),
            self._podium(f"**{month}**", daily.last_month),
            *(self._podium(f"-# {_yesterdays(each)}", each.groups) for each in daily.yesterday),
            _streak(daily.streak),
        )
        return lines(
            self._heading(), *self._results(daily.three), f"\n{deal}", *self._results(daily.deal), news and f"\n{news}"
        )

    def _heading(self) -> str:
        day, role = self._daily.day, self._daily.server.role_id
        if self._daily.is_final:
            return lines("### " + tr("Results of {day}", day=day_name(day)), f"**{format_value(PUZZLES)}**")
        terms = tr(
            "Three short puzzles, then one winnable deal with one ranked try. Closes at {time} ({from_now}).",
            time=clock_time(close_of(day)),
            from_now=from_now(close_of(day)),
        )
        title = dotted(trc("button", "Today's three"), day_name(day))
        return lines(f"### {title}", f"<@&{role}> {terms}" if role else terms)

    def _results(self, results: Results) -> list[str | None]:
        if not results.players:
            return ["-# " + tr("Nobody played.")] if self._daily.is_final else []
        shown = results.groups[: self._room.groups]
        others = results.players - results.playing - sum(group.size for group in shown)
        counts = dotted(
            trn("{count:,} player", "{count:,} players", results.players),
            others and trn("{count:,} further down", "{count:,} further down", others),
            results.playing and trn("{count:,} still playing", "{count:,} still playing", results.playing),
        )
        return [*(self._result(results, group) for group in shown), f"-# {counts}"]

    def _result(self, results: Results, group: Group) -> str:
        """Places wait for the day's end, since those who are still playing have them too."""
        if self._daily.is_final:
            mark = medal(group.place)
        elif _is_win(results, group.score):
            mark = "👑" if group.place == 1 else "✅"
        else:
            mark = "▫️"
        score = f"{mark} **{tell_score(results.board, group.score)}**"
        return self._naming([group], self._room.names, lambda names: dotted(score, *names))

    def _season(self) -> str | None:
        if (leaders := self._daily.leaders) is None:
            return None
        stage = tr("Day {number} of {days}", number=leaders.day, days=leaders.days)
        heading = dotted(f"🏆 **{plain(leaders.season)}**", stage)
        return self._podium(heading, leaders.podium, "\n") or heading

    def _podium(self, heading: str, groups: Sequence[Group], joint: str = " · ") -> str | None:
        def line(names: Sequence[str]) -> str:
            return (
                heading
                + joint
                + " ".join(f"{medal(each.place)} {who}" for each, who in zip(groups, names, strict=True))
            )

        return self._naming(groups, min(_ON_A_PODIUM, self._room.names), line) if groups else None

    def _naming(self, groups: Sequence[Group], most: int, line: Callable[[Sequence[str]], str]) -> str:
        """A deletion blanks the whole line at once, and the post's next edit brings the others back."""
        text, blank = line([self._names(group, most) for group in groups]), line([tr("*Anonymous*")] * len(groups))
        self.named += [NamedLine(each.player_id, text, blank) for group in groups for each in group.first[:most]]
        return text

    def _names(self, group: Group, most: int) -> str:
        if not (first := group.first[:most]):
            return trn("{count:,} player", "{count:,} players", group.size)
        letters = self._room.letters
        names = ", ".join(plain(name if len(name) <= letters else f"{name[: letters - 1]}…") for _, name in first)
        return f"{names} +{format_value(group.size - len(first), ',')}" if group.size > len(first) else names


def _is_win(results: Results, score: int) -> bool:
    if results.board.slug == PUZZLES.slug:
        return solved_and_tries(score)[0] == PUZZLES_A_DAY
    return home_and_moves(score)[1] is not None


def _yesterdays(results: Results) -> str:
    slug = results.board.slug
    return tr("Yesterday's puzzles") if slug == PUZZLES.slug else tr("Yesterday's {game}", game=GAMES[slug])


def _event(event: RaceRow) -> str:
    start = event.started_at or 0
    on = tr("on now, ends {from_now}", from_now=from_now(event.ends_at))
    when = on if event.state == State.RUNNING else f"<t:{int(start)}:f> ({from_now(start)})"
    return dotted(f"🗓️ **{plain(event.name)}**", when, f"<#{event.channel_id}>")


def _streak(days: int) -> str | None:
    return "-# 🔥 " + trn("server streak: {count:,} day", "server streak: {count:,} days", days) if days else None


_LITTLE_OF_A_DAY = 8  # hours


def setup_screen(preview: DailyPost, advice: Sequence[str], zone: str, now: float, language: Language) -> Screen:
    """`language` is the server's, in which the preview is shown."""
    server = preview.server
    day = preview.day + (server.posted_day >= preview.day)
    next_post = hour_on(day, server.hour, server.zone)
    with using_language(language):
        post = post_screen(preview).text
    channel, time = f"<#{server.channel_id}>", hour_in(server.hour, server.zone)
    text = lines(
        _state(server, next_post if next_post > now else None),
        tr("Channel: {channel}, for all of the bot's public messages", channel=channel)
        if server.one_channel
        else tr("Channel: {channel}", channel=channel),
        tr("Shared results go to the post's thread") if server.share_thread else None,
        tr("Game: {game}", game=GAMES[server.slug]) if server.slug else tr("Game: a different one each day"),
        tr("Time: {time}, which is {local} for you", time=time, local=clock_time(next_post)),
        tell_zone(zone, now),
        _ping(server),
        tr("Language: {language}", language=language.name),
        *(f"⚠️ {each}" for each in (*advice, *_late(int((close_of(day) - next_post) / HOUR + 0.5), time))),
        "-# " + tr("Run /setup with an option to change it. Preview:"),
        f">>> {post}",
    )
    switch = button(trc("button", "Switch off"), press_id("posts", False)) if server.enabled else None
    label = trc("button", "Check again") if server.enabled else trc("button", "Switch on")
    resume = button(label, press_id("posts", True), Style.GREEN) if server.problem or not server.enabled else None
    return Screen(text, [row(resume, switch), row(*_role_buttons(server) if server.role_id else ())])


def _state(server: Server, next_post: float | None) -> str:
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


def _late(left: int, time: str) -> list[str]:
    if left > _LITTLE_OF_A_DAY:
        return []
    told = trn(
        "The daily closes at 00:00 UTC, so a post at {time} leaves only {count} hour to play it.",
        "The daily closes at 00:00 UTC, so a post at {time} leaves only {count} hours to play it.",
        left,
        time=time,
    )
    return [told]


def postless_screen(language: Language, zone: str, now: float) -> Screen:
    """For a server that has no daily post."""
    told = tr("Language of this server's public posts: {language}", language=language.name)
    return Screen(
        lines(f"✅ {told}", f"✅ {tell_zone(zone, now)}", "-# " + tr("To post the daily, run /setup in its channel."))
    )
