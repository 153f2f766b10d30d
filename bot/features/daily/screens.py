"""A shared result, and what a daily's board says."""

from bot.chat.board.parts import BoardPart
from bot.chat.markup import bar, clock_time, from_now, plain
from bot.chat.screen import Component, Screen, Style, button, lines, press_id, row
from bot.features.daily.mode import Daily
from bot.features.daily.service import Summary
from bot.features.daily.words import tell_placings, tell_practice, tell_result, tell_struck
from bot.game.view import GameView
from bot.i18n.words import day_name, dotted, won_in
from data.tables.mentions import NamedLine
from data.tables.standings import Period
from solitaire.games import GAMES
from solitaire.words.translate import tr, trc, trn


def shared_screen(name: str, summary: Summary) -> Screen:
    result, rules = summary.result, GAMES[summary.result.slug]
    if result.home == rules.cards:
        score = dotted(won_in(result.moves), tr("par {par}", par=summary.par))
    else:
        score = trc("score", "{home} of {total} home", home=result.home, total=rules.cards)
    daily = dotted(tr("Daily {game}", game=rules), day_name(result.day))
    text = lines(
        dotted(f"**{plain(name)}**", daily),
        f"{bar(result.home, rules.cards, '🟩', '⬛')} {score}",
        dotted(
            tell_placings(summary.here, summary.everywhere),
            summary.streak > 1 and "🔥 " + trn("{count:,} day", "{count:,} days", summary.streak),
        ),
    )
    named = [NamedLine(result.player_id, text, dotted(tr("*A former player*"), daily))]
    return Screen(
        text, [row(button(trc("button", "Play"), press_id("daily", rules, result.day), Style.GREEN))], named=named
    )


def _lines(view: GameView, daily: Daily) -> str:
    close = view.terms.secret_until
    if daily.ranked and daily.struck:
        return tell_struck()
    if daily.ranked and close:
        # Translators: here and elsewhere, Discord writes {time} as "18:00" and {from_now} as "in 5 minutes".
        return tr("Ranked until {time} ({from_now})", time=clock_time(close), from_now=from_now(close))
    if (result := daily.result) is None:
        return tell_practice(view)
    told = tell_result(result, daily)
    if not view.finished:
        return lines(told, tr("The rest is practice"))
    if not close:
        return told
    return lines(told, tr("Next daily at {time} ({from_now})", time=clock_time(close), from_now=from_now(close)))


def _buttons(view: GameView, daily: Daily) -> list[Component | None]:
    game = view.row
    return [
        button(trc("button", "Share"), press_id("share", game.id), Style.BLUE) if daily.can_be_shared else None,
        button(trc("button", "Leaderboard"), press_id("top", Period.DAY, game.slug, daily.day, False, 0)),
        button(trc("button", "Remind me"), press_id("reminder")) if view.finished else None,
    ]


BOARD = BoardPart(_lines, _buttons)
