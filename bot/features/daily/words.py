"""What both front ends say of a daily."""

from bot.core.points import points
from bot.features.daily.mode import Placing
from bot.game.view import GameView
from bot.game.words import place_among
from bot.i18n.words import dotted
from data.tables.dailies import Result
from solitaire.words.translate import tr, trn


def tell_placing(placing: Placing) -> str:
    return place_among(placing.place, placing.among)


def tell_result(result: Result, placing: Placing | None) -> str:
    score = trn("Ranked result: {count:,} card home", "Ranked result: {count:,} cards home", result.home)
    if not result.moves:
        return dotted(score, tr("with no move made, it has no place"))
    place = (
        placing
        and placing.place
        and tr(
            "globally {place:ordinal} of {among:,}, {percentile:ordinal} percentile",
            place=placing.place,
            among=placing.among,
            percentile=placing.percentile,
        )
    )
    return dotted(
        score, trn("{count:,} point", "{count:,} points", points(result.slug, result.home, result.moves)), place
    )


def tell_practice(view: GameView) -> str:
    if view.terms.secret_until is None:
        return tr("Practice: this game is not ranked, as that daily has closed")
    return tr("Practice: this game is not ranked, as you have had today's one ranked try")
