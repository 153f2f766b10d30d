"""A season's standings, its winners, the hall of fame, and what its admins see."""

from bot.chat.markup import from_now, medal, plain
from bot.chat.screen import Component, Screen, Style, button, even_rows, lines, menu, option, press_id, row
from bot.clock import close_of, date_of
from bot.core.contests import contest_of
from bot.core.places import has_medal
from bot.features.events.screens import hall_button, honours_lines
from bot.features.leaderboards.screens import count_players, named_lines, page_number, scored_line
from bot.features.leaderboards.service import Ranked
from bot.features.seasons.service import Hall, Meant, SeasonRefused, Standings, WhichSeason
from bot.features.seasons.words import season_name, tell_dates, tell_own_days, tell_points, tell_scoring, tell_stage
from bot.i18n.words import dotted
from data.tables.seasons import Season
from solitaire.words.message import Wordings
from solitaire.words.phrase import mark
from solitaire.words.translate import format_value, tr, translate, trc, trn

_NAMES_IN_THE_HALL = 4
_ROOM_FOR_SEASONS = 2500  # characters, if events are to fit in the same message

# The chat's words for a refusal, which add the next step.
WORDINGS: Wordings = {
    SeasonRefused.NO_SEASON: mark("This server has had no season yet. An admin can open one with /admin season."),
}


def standings_id(season_id: int) -> str:
    """The id of a button on the standings' post, which also tells that from any other message."""
    return press_id("season", season_id, 0)


def winners_id(season_id: int) -> str:
    return press_id("season-final", season_id)


def season_screen(standings: Standings, *, can_manage: bool) -> Screen:
    season, page, following = standings.season, standings.page, standings.following
    own = f"…\n{_ranked(page.own)}" if page.own else None
    coming = following and tr("Next: **{season}**, {dates}", season=_name(following), dates=tell_dates(following))
    notes = lines(tell_own_days(standings), coming)
    text = lines(*_table(standings), own, notes and f"\n{notes}", _footer(standings))
    paging = [
        button(
            trc("button", "Previous"), press_id("season", season.id, max(page.number - 1, 0)), enabled=page.number > 0
        ),
        button(
            trc("button", "Next"), press_id("season", season.id, page.number + 1), enabled=page.number + 1 < page.pages
        ),
    ]
    others = [
        button(trc("button", "Post"), press_id("season-post", season.id)) if page.rows else None,
        button(trc("button", "Hall of fame"), press_id("hall", 0)),
        button(trc("button", "Manage"), press_id("season-manage", season.id))
        if can_manage and not season.ended
        else None,
    ]
    buttons = [*(paging if page.pages > 1 else ()), _play(standings), *others]
    return Screen(text, even_rows([each for each in buttons if each]))


def standings_post(standings: Standings) -> Screen:
    own = button(trc("button", "My place"), standings_id(standings.season.id))
    named = named_lines((each, tell_points(each.score)) for each in standings.page.rows)
    return Screen(lines(*_table(standings), _footer(standings)), [row(_play(standings), own)], named=named)


def winners_post(standings: Standings, *, nameless: bool = False) -> Screen:
    season, page = standings.season, standings.page
    rows = [
        row(
            button(trc("button", "Final standings"), winners_id(season.id)),
            button(trc("button", "Hall of fame"), press_id("hall", 0)),
        )
    ]
    if nameless:
        return Screen("### 🏆 " + tr("A season has ended"), rows)
    podium = [(each, tell_points(each.score)) for each in page.rows if has_medal(each.place)]
    text = lines(
        "### 🏆 " + tr("{season} has ended", season=_name(season)),
        tr("Congratulations to the winners!") if podium else None if page.players else tr("Nobody played."),
        *(scored_line(*each) for each in podium),
        f"-# {dotted(tell_dates(season), count_players(page))}",
    )
    return Screen(text, rows)


def hall_screen(hall: Hall) -> Screen:
    told = [
        f"**{_name(season)}** · {format_value(date_of(season.last_day), 'full')}\n"
        + (dotted(*(f"{medal(each.place)} {plain(each.name)}" for each in podium[:_NAMES_IN_THE_HALL])) or tr("Nobody"))
        for season, podium in hall.seasons
    ]
    paging = [
        button(trc("button", "Later"), press_id("hall", hall.number - 1)) if hall.number else None,
        button(trc("button", "Earlier"), press_id("hall", hall.number + 1)) if hall.has_more else None,
        hall_button(trc("button", "All events")) if hall.events else None,
    ]
    seasons = [option(season_name(season), season.id, tell_dates(season)) for season, _ in hall.seasons]
    rows = [
        row(*paging),
        *([menu(trc("menu", "See a season's standings"), press_id("season-of"), seasons)] if seasons else []),
    ]
    told = told or [tr("No season has ended here yet.")]
    if len(lines(*told)) < _ROOM_FOR_SEASONS:
        told += map(honours_lines, hall.events)
    return Screen(lines("### " + trc("heading", "Hall of fame"), *told), rows)


def manage_screen(standings: Standings, warning: str | None = None) -> Screen:
    season, following = standings.season, standings.following
    name, channel = _name(season), f"<#{season.channel_id}>"
    if season.ended or season.cut_short:
        return Screen(
            tr("**{season}** has ended. Its winners are announced in {channel}.", season=name, channel=channel)
        )
    if to_come := standings.today < season.first_day:
        state = tr("**{season}** is planned: {dates}, in UTC.", season=name, dates=tell_dates(season))
    else:
        state = tr("**{season}** is on: {dates}, in UTC.", season=name, dates=tell_dates(season))
    role = season.role_id and f"<@&{season.role_id}>"
    text = lines(
        f"✅ {state}",
        tr("Game: {game}", game=contest_of(season.slug)) if season.slug else tr("Game: the featured one"),
        trn(
            "Counts: each player's best {best} of {count:,} day",
            "Counts: each player's best {best} of {count:,} days",
            season.days,
            best=season.best,
        ),
        tr("Standings and winners: {channel}", channel=channel),
        tr("Champion's role: {role}", role=role) if role else tr("Champion's role: none"),
        tr("Repeats: yes") if season.repeats else tr("Repeats: no"),
        warning and f"⚠️ {translate(warning)}",
        "-# " + tr("Until it starts, /admin season changes it.") if to_come else None,
    )
    repeat = trc("button", "Stop repeating") if season.repeats else trc("button", "Repeat")
    end = trc("button", "Call off") if to_come else trc("button", "End early")
    first = row(
        button(repeat, press_id("season-repeat", season.id, not season.repeats)),
        button(end, press_id("season-end", season.id, False), Style.RED),
    )
    second = row(
        button(trc("button", "No role"), press_id("season-no-role", season.id)) if season.role_id else None,
        button(trc("button", "Other season"), press_id("season-manage", following.id)) if following else None,
    )
    return Screen(text, [first, second])


def which_season_screen(question: WhichSeason) -> Screen:
    coming, running = question.coming, question.running

    def choice(label: str, meant: Meant) -> Component:
        return button(label, press_id("season-meant", coming.id, question.id, meant))

    text = lines(
        tr(
            "No season here is called **{name}**, so nothing has changed. Which did you mean?",
            name=plain(question.name),
        ),
        running and tr("On now: **{season}**, {dates}", season=_name(running), dates=tell_dates(running)),
        tr("Next: **{season}**, {dates}", season=_name(coming), dates=tell_dates(coming)),
    )
    choices = [
        running and choice(trc("button", "The one that is on"), Meant.RUNNING),
        choice(trc("button", "The next one"), Meant.COMING),
        choice(trc("button", "Rename the next one"), Meant.RENAME),
    ]
    return Screen(text, [row(each) for each in choices if each])


def confirm_end(standings: Standings) -> Screen:
    season = standings.season
    if standings.today < season.first_day:
        question, yes = tr("Call off **{season}**?", season=_name(season)), trc("button", "Yes, call it off")
    else:
        question = tr(
            "End **{season}** now? Today counts as it stands, and the winners are announced.", season=_name(season)
        )
        yes = trc("button", "Yes, end it")
    keep = button(trc("button", "Keep it"), press_id("season-manage", season.id), Style.BLUE)
    return Screen(question, [row(keep, button(yes, press_id("season-end", season.id, True), Style.RED))])


def _name(season: Season) -> str:
    return plain(season_name(season))


def _ranked(ranked: Ranked) -> str:
    return scored_line(ranked, tell_points(ranked.score))


def _table(standings: Standings) -> list[str]:
    season = standings.season
    close = from_now(close_of(season.last_day))
    # Translators: {from_now} is like "in 5 days".
    ends = ["-# " + tr("The season ends {from_now}.", from_now=close)] if standings.is_on else []
    rows = lines(*map(_ranked, standings.page.rows)) or (tr("Nobody has played yet.") if ends else "")
    return [f"### {_name(season)}", tell_stage(standings), *ends, rows and f"\n{rows}"]


def _footer(standings: Standings) -> str:
    page = standings.page
    size = dotted(count_players(page), page_number(page))
    return lines(f"-# {size}" if page.players else None, f"-# {tell_scoring(standings.season)}")


def _play(standings: Standings) -> Component | None:
    return (
        button(trc("button", "Play"), press_id("season-play", standings.season.id), Style.GREEN)
        if standings.is_on
        else None
    )
