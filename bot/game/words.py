"""What a game is called, how it stands, and what the coach says of it."""

from bot.game.task_words import tell_stage
from bot.game.turn_words import tell_dead_end, tell_steps
from bot.game.view import GameLabel, GameView
from bot.i18n.words import day_name, dotted, level_name
from data.tables.games import GameRow
from solitaire.cards import Card, Suit
from solitaire.games import GAMES
from solitaire.moves import DRAW
from solitaire.position import Visible
from solitaire.rules import Build, Level, Rules
from solitaire.solver.results import Advice
from solitaire.steps import steps
from solitaire.words.phrase import mark
from solitaire.words.translate import format_value, tr, translate, trc, trn

# Each with the suit of a 6 that can lie on the 7♣.
_BUILDS = {
    Build.SUIT: (mark("Build down by suit: {card} on {other}."), Suit.CLUBS),
    Build.ALTERNATE: (mark("Build down in alternate colours: {card} on {other}."), Suit.HEARTS),
    Build.OTHER_SUIT: (mark("Build down in any suit but the same: {card} on {other}."), Suit.SPADES),
    Build.ANY_SUIT: (mark("Build down in any suit: any 6 on any 7."), Suit.CLUBS),
}


def tell_building(rules: Rules) -> str:
    build, suit = _BUILDS[rules.build]
    return translate(build, card=Card(6, suit), other=Card(7, Suit.CLUBS))


def title(label: GameLabel) -> str:
    game = GAMES.get(label.row.slug, label.row.slug)
    return translate(label.title, game=game) if label.title else format_value(game)


def particulars(label: GameLabel) -> str:
    row = label.row
    if not row.is_whole:
        return dotted(label.day and day_name(label.day))
    # A level is a promise that the deal is winnable, which a deal chosen by number may not keep.
    has_level = row.par or (row.level == Level.RANDOM and not row.microsoft)
    level = level_name(row.level) if has_level else row.rules != GAMES[row.slug] and tr("Easy rules")
    return dotted(label.day and day_name(label.day), level, deal_name(row))


def deal_name(row: GameRow) -> str | None:
    return f"Microsoft #{row.microsoft}" if row.microsoft else None if row.number is None else f"#{row.number}"


def place_among(place: int | None, among: int) -> str:
    if place is None:
        return trc("place among players", "no place")
    return trc("place among players", "{place:ordinal} of {among:,}", place=place, among=among)


def tell_ran_dry(row: GameRow) -> str:
    level = level_name(row.level)
    return tr("You have played every proved deal of that level, so this one is {level}. More are coming.", level=level)


def prospect(view: GameView) -> str | None:
    if view.row.won_in:
        return tr("**The rest is certain to come out, so this counts as a win.**")
    return None if view.finished else tell_dead_end(view.outlook)


def ending(view: GameView) -> str | None:
    if view.task:
        return tell_stage(view, view.task) if view.finished else None
    if view.position.won:
        if view.row.unaided_win and not view.shared:
            return trn("Won in {count} move, unaided!", "Won in {count} moves, unaided!", view.moves)
        return trn("Won in {count} move!", "Won in {count} moves!", view.moves)
    if view.resigned:
        return tr("**Game over:** nothing useful was left.") if view.is_stuck else tr("**Game over:** resigned.")
    return tr("**This game has closed.**") if view.finished else None


def name_advice(position: Visible, advice: Advice) -> str:
    if advice.moves[0] == DRAW:
        return trc("button", "Redeal") if position.can_redeal else trc("button", "Draw")
    return tell_steps(steps(position, advice.moves))


def tell_advice(position: Visible, advice: Advice) -> str:
    """Of a hint that has a move."""
    hint = trc("hint", "{move}: {reason}.", move=name_advice(position, advice), reason=advice.reason)
    return f"{hint} {translate(advice.caution)}" if advice.caution else hint


def tell_progress(row: GameRow) -> str:
    # Translators: {home} is a number of cards.
    return trn("{home} home after {count:,} move", "{home} home after {count:,} moves", row.moves, home=row.home)
