"""A review: its chart, each mistake on its board, and hindsight."""

from functools import partial

from bot.chat.board.lines import watch_button, with_board
from bot.chat.board.parts import BoardPart
from bot.chat.board.screen import deck_of
from bot.chat.screen import Attachment, Screen, Style, button, lines, press_id, row
from bot.features.review.hindsight import HindsightView
from bot.features.review.service import Review
from bot.features.review.words import (
    HINDSIGHT,
    name_mistake,
    tell_better,
    tell_coach,
    tell_hindsight,
    tell_played,
    tell_retry,
    tell_shares,
    tell_worst,
)
from bot.game.lines import line_name
from bot.game.words import title
from bot.i18n.words import dotted, points, score_of
from renderers.board.mistake import draw_mistake
from renderers.charts import draw_hindsight
from renderers.charts.chances import draw_chances
from solitaire.steps import step
from solitaire.words.language import using_language
from solitaire.words.translate import tr, translate, trc, trn

_MISTAKES_LISTED = 3


def summary_screen(review: Review) -> Screen:
    view, findings, mistakes = review.view, review.findings, review.mistakes
    game = view.row
    with using_language(aloud=bool(view.player.text_board)):
        text = _summary(review)
    chances = findings.chances
    alt = trn(
        "Chart of the chance of winning over {count:,} move: {first:percent} at the deal, "
        "{best:percent} at best and {last:percent} at the end.",
        "Chart of the chance of winning over {count:,} moves: {first:percent} at the deal, "
        "{best:percent} at best and {last:percent} at the end.",
        view.moves,
        first=points(chances[0]) / 100,
        best=points(max(chances)) / 100,
        last=points(chances[-1]) / 100,
    )
    chart = partial(draw_chances, chances, {each.slip.move: each.slip.loss for each in mistakes}, findings.accuracy)
    rows = [
        row(
            button(trc("button", "See mistakes"), press_id("mistake", game.id, 0), Style.GREEN) if mistakes else None,
            None if view.position.won else button(trc("button", "Hindsight"), press_id("hindsight", game.id)),
            button(trc("button", "This deal"), press_id("deal", game.id)) if view.finished else None,
        ),
        row(
            watch_button(trc("button", "Replay"), line_name("played", game.id)) if view.moves else None,
            button(trc("button", "Board"), press_id("open", game.id)),
            button(trc("button", "New game"), press_id("new-usual", game.slug)),
        ),
    ]
    return Screen(text, rows, Attachment("review.png", chart, alt))


def _summary(review: Review) -> str:
    view, game = review.view, review.view.row
    listed = [
        # Translators: as in "Move 12 cut your chance from 50% to 20%: this filled your last space."
        f"{rank}. " + trc("mistake", "{cost}: {consequence}.", cost=name_mistake(each), consequence=each.slip.why)
        for rank, each in enumerate(review.mistakes[:_MISTAKES_LISTED], 1)
    ]
    return lines(
        dotted(
            tr("**Review of {game}**", game=title(view.label)),
            score_of(game),
            view.position.won and game.par and tr("par {par}", par=game.par),
            tr("accuracy {share:percent}", share=review.findings.accuracy),
        ),
        tell_shares(review),
        tell_coach(review),
        tell_worst(len(listed), review),
        *listed,
        None if view.finished else "-# " + tr("The game is still on, so this counts as help."),
    )


def mistake_screen(review: Review, index: int) -> Screen:
    """`index` counts from the worst. In mid-game the list can have changed since a button was made."""
    if not review.mistakes:
        return summary_screen(review)
    count, game_id = len(review.mistakes), review.view.row.id
    mistake = review.mistakes[index := min(index, count - 1)]
    slip, position, viewer = mistake.slip, mistake.position, review.view.player
    with using_language(aloud=bool(viewer.text_board)):
        text = lines(
            dotted(
                tr("**Mistake {number} of {total}**", number=index + 1, total=count),
                name_mistake(mistake),
            ),
            f"❌ {tell_played(mistake)}",
            f"✅ {tell_better(mistake)}",
        )
    rows = [
        row(
            button(trc("button", "Previous"), press_id("mistake", game_id, max(index - 1, 0), 0), enabled=index > 0),
            button(trc("button", "Next"), press_id("mistake", game_id, index + 1, 1), enabled=index + 1 < count),
            button(trc("button", "Try it"), press_id("try-it", game_id, slip.move), Style.GREEN),
        ),
        row(
            watch_button(trc("button", "See the better line"), line_name("better", game_id, slip.move))
            if len(slip.better) > 1
            else None,
            button(trc("button", "Back to review"), press_id("summary", game_id)),
        ),
    ]
    moves = step(position, mistake.played), step(position, slip.better[0])
    return with_board(text, rows, position, viewer, partial(draw_mistake, position, *moves, deck_of(viewer)))


BOARD = BoardPart(lambda view, retry: f"🎯 {tell_retry(view, retry)}")


def hindsight_screen(found: HindsightView) -> Screen:
    view, hindsight = found.view, found.hindsight
    game, last = view.row, hindsight.last_winnable
    chart = partial(
        draw_hindsight,
        found.homes,
        game.rules.cards,
        last_winnable=last,
        lost_at=hindsight.lost_at,
        likely_lost_at=hindsight.likely_lost_at,
    )
    described = trn(
        "Chart of cards home over {count:,} move, ending at {home}.",
        "Chart of cards home over {count:,} moves, ending at {home}.",
        game.moves,
        home=game.home,
    )
    alt = f"{described} {tell_hindsight(found)}".replace("*", "")
    can_improve = bool(hindsight.line) and last is not None
    rows = [
        row(
            button(trc("button", "Try again from here"), press_id("again", game.id, last), Style.GREEN)
            if can_improve
            else None,
            watch_button(trc("button", "Watch a win"), line_name("win", game.id)) if can_improve else None,
        ),
        row(
            button(trc("button", "Back to review"), press_id("summary", game.id)),
            button(trc("button", "Board"), press_id("open", game.id)),
            button(trc("button", "New game"), press_id("new-usual", game.slug)),
        ),
    ]
    with using_language(aloud=bool(view.player.text_board)):
        text = lines(
            dotted(tr("**{game}, with hindsight**", game=title(view.label)), score_of(game)),
            tell_hindsight(found),
            f"-# {translate(HINDSIGHT)}" if can_improve else None,
            None if view.finished else "-# " + tr("The game is still on, so this counts as help."),
        )
    return Screen(text, rows, Attachment("review.png", chart, alt))
