"""What an ending adds to its board, and a turning point in a message of its own."""

from bot.chat.board.afterwords import Afterword
from bot.chat.board.screen import heading
from bot.chat.screen import Component, Screen, Style, button, lines, press_id, row
from bot.features.endings.service import Ending, Offer
from bot.features.endings.words import NextStep, Way, next_step, offered_step, tell_ending, tell_offer
from solitaire.words.translate import trc

_VERBS = {Way.HINDSIGHT: "hindsight", Way.REVIEW: "review", Way.ASK: "turning-point"}


def afterword(ending: Ending, *, praised: bool) -> Afterword:
    step = next_step(ending)
    told = lines(*tell_ending(ending, praised=praised))
    return Afterword(told, _button(ending, step, Style.BLUE) if step else None, ending.is_pending)


def offered(offer: Offer) -> Afterword:
    return Afterword(f"🔎 {tell_offer(offer)}", _button(offer.ending, offered_step(offer.ending), Style.GREY))


def turning_point_screen(ending: Ending) -> Screen:
    step, review = next_step(ending), button(trc("button", "Review"), press_id("review", ending.view.row.id))
    return Screen(
        lines(heading(ending.view), *tell_ending(ending)),
        [row(_button(ending, step, Style.BLUE) if step else None, review)],
    )


def _button(ending: Ending, step: NextStep, style: Style) -> Component:
    """None of them takes the place of its message, which may be today's daily."""
    game_id = ending.view.row.id
    if step.way in _VERBS:
        return button(step.label, press_id(_VERBS[step.way], game_id), style)
    verb = {Way.TRY: "try-it", Way.REWIND: "try-from", Way.WATCH: "watch-from"}[step.way]
    return button(step.label, press_id(verb, game_id, step.move), style)
