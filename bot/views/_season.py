"""A season's standings, its winners, the hall of fame, and what its admins see."""

from bot._phrases.season import season_name, tell_dates, tell_own_days, tell_points, tell_scoring, tell_stage
from bot.services._season_counting import PODIUM_PLACES
from bot.services._seasons import Hall, Standings
from bot.services.clock import close_of, date_of
from bot.services.leaderboards import Ranked
from bot.views.leaderboard import _line, _named_lines
from bot.views.screen import Component, Screen, Style, button, even_rows, lines, menu, option, press_id, row
from bot.views.words import counted, day_name, dotted, from_now, medal, plain
from data._seasons import Season
from solitaire.games import GAMES

_NAMES_IN_THE_HALL = 4


def standings_id(season_id: int) -> str:
    """The id of a button on the standings' post, which also tells that from any other message."""
    return press_id("season", season_id, 0)


def winners_id(season_id: int) -> str:
    return press_id("season-final", season_id)


def season_screen(standings: Standings, *, can_manage: bool) -> Screen:
    season, page, following = standings.season, standings.page, standings.following
    own = f"…\n{_ranked(page.own)}" if page.own else None
    coming = following and f"Next: **{_name(following)}**, {tell_dates(following)}"
    notes = lines(tell_own_days(standings), coming)
    text = lines(*_table(standings), own, notes and f"\n{notes}", _footer(standings))
    paging = [
        button("Previous", press_id("season", season.id, max(page.number - 1, 0)), enabled=page.number > 0),
        button("Next", press_id("season", season.id, page.number + 1), enabled=page.number + 1 < page.pages),
    ]
    others = [
        button("Post", press_id("season-post", season.id)) if page.rows else None,
        button("Hall of fame", press_id("hall", 0)),
        button("Manage", press_id("season-manage", season.id)) if can_manage and not season.ended else None,
    ]
    buttons = [*(paging if page.pages > 1 else ()), _play(standings), *others]
    return Screen(text, even_rows([each for each in buttons if each]))


def standings_post(standings: Standings) -> Screen:
    own = button("My place", standings_id(standings.season.id))
    named = _named_lines((each, tell_points(each.score)) for each in standings.page.rows)
    return Screen(lines(*_table(standings), _footer(standings)), [row(_play(standings), own)], named=named)


def winners_post(standings: Standings, *, nameless: bool = False) -> Screen:
    season, page = standings.season, standings.page
    rows = [row(button("Final standings", winners_id(season.id)), button("Hall of fame", press_id("hall", 0)))]
    if nameless:
        return Screen("### 🏆 A season has ended", rows)
    podium = [(each, tell_points(each.score)) for each in page.rows if each.place <= PODIUM_PLACES]
    text = lines(
        f"### 🏆 {_name(season)} has ended",
        *(["Congratulations to the winners!", *(_line(*each) for each in podium)] if podium else ["Nobody played."]),
        f"-# {dotted(tell_dates(season), counted(page.players, 'player'))}",
    )
    return Screen(text, rows, named=_named_lines(podium))


def hall_screen(hall: Hall) -> Screen:
    told = [
        f"**{_name(season)}** · {day_name(season.last_day)} {date_of(season.last_day).year}\n"
        + (dotted(*(f"{medal(each.place)} {plain(each.name)}" for each in podium[:_NAMES_IN_THE_HALL])) or "Nobody")
        for season, podium in hall.seasons
    ]
    paging = [
        button("Later", press_id("hall", hall.number - 1)) if hall.number else None,
        button("Earlier", press_id("hall", hall.number + 1)) if hall.has_more else None,
    ]
    seasons = [option(season_name(season), season.id, tell_dates(season)) for season, _ in hall.seasons]
    rows = [row(*paging), *([menu("See a season's standings", press_id("season-of"), seasons)] if seasons else [])]
    return Screen(lines("### Hall of fame", *(told or ["No season has ended here yet."])), rows)


def manage_screen(standings: Standings, warning: str | None = None) -> Screen:
    season, following = standings.season, standings.following
    if season.ended or season.cut_short:
        return Screen(f"**{_name(season)}** has ended. Its winners are announced in <#{season.channel_id}>.")
    to_come = standings.today < season.first_day
    text = lines(
        f"✅ **{_name(season)}** {'is planned' if to_come else 'is on'}: {tell_dates(season)}, in UTC.",
        f"Game: {GAMES[season.slug].name if season.slug else 'the featured one'}",
        f"Counts: each player's best {season.best} of {counted(season.days, 'day')}",
        f"Standings and winners: <#{season.channel_id}>",
        f"Champion's role: {f'<@&{season.role_id}>' if season.role_id else 'none'}",
        f"Repeats: {'yes' if season.repeats else 'no'}",
        warning and f"⚠️ {warning}",
        "-# Until it starts, /admin season changes it." if to_come else None,
    )
    first = row(
        button(
            "Stop repeating" if season.repeats else "Repeat", press_id("season-repeat", season.id, not season.repeats)
        ),
        button("Call off" if to_come else "End early", press_id("season-end", season.id, False), Style.RED),
    )
    second = row(
        button("No role", press_id("season-no-role", season.id)) if season.role_id else None,
        button("Other season", press_id("season-manage", following.id)) if following else None,
    )
    return Screen(text, [first, second])


def confirm_end(standings: Standings) -> Screen:
    season = standings.season
    if standings.today < season.first_day:
        question, yes = f"Call off **{_name(season)}**?", "Yes, call it off"
    else:
        question = f"End **{_name(season)}** now? Today counts as it stands, and the winners are announced."
        yes = "Yes, end it"
    keep = button("Keep it", press_id("season-manage", season.id), Style.BLUE)
    return Screen(question, [row(keep, button(yes, press_id("season-end", season.id, True), Style.RED))])


def _name(season: Season) -> str:
    return plain(season_name(season))


def _ranked(ranked: Ranked) -> str:
    return _line(ranked, tell_points(ranked.score))


def _is_on(standings: Standings) -> bool:
    season = standings.season
    return season.first_day <= standings.today <= season.last_day and not season.cut_short


def _table(standings: Standings) -> list[str]:
    season = standings.season
    ends = [f"-# The season ends {from_now(close_of(season.last_day))}."] if _is_on(standings) else []
    rows = lines(*map(_ranked, standings.page.rows)) or ("Nobody has played yet." if ends else "")
    return [f"### {_name(season)}", tell_stage(standings), *ends, rows and f"\n{rows}"]


def _footer(standings: Standings) -> str:
    page = standings.page
    size = dotted(counted(page.players, "player"), page.pages > 1 and f"page {page.number + 1} of {page.pages:,}")
    return lines(f"-# {size}" if page.players else None, f"-# {tell_scoring(standings.season)}")


def _play(standings: Standings) -> Component | None:
    return button("Play", press_id("season-play", standings.season.id), Style.GREEN) if _is_on(standings) else None
