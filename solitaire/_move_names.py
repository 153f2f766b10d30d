"""What a move is called, in the reader's language and as they could type it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._language import voice
from solitaire._wording import shown, trc
from solitaire.moves import DRAW, Place

if TYPE_CHECKING:
    from solitaire.steps import Step


def name_step(step: Step, *, with_source: bool | None = None) -> str:
    """By default it names the source only where a twin could have moved too."""
    if step.move == DRAW:
        return trc("move", "drew {card}", card=step.cards[-1]) if step.cards else trc("move", "turned the waste over")
    cards, pile, aloud = shown(step.cards, "run"), step.landed, voice().aloud
    if step.has_twin if with_source is None else with_source:
        cards = f"{cards} ({shown(step.move.source, 'bare')})"
    if pile.place is Place.FOUNDATION:
        return name_going_home(cards)
    if step.onto and aloud:
        return trc("move", "{cards} to {card} in {pile}", cards=cards, card=step.onto, pile=pile)
    if step.onto:
        return trc("move", "{cards} → {card} in {pile}", cards=cards, card=step.onto, pile=pile)
    if aloud:
        return trc("move", "{cards} to {pile}", cards=cards, pile=pile)
    return f"{cards} → {shown(pile, 'bare')}"


def name_going_home(cards: str) -> str:
    return trc("move", "{cards} to home", cards=cards) if voice().aloud else trc("move", "{cards} → home", cards=cards)
