"""A game's rules in words, made from its rules value."""

from bot.game.words import tell_building
from solitaire.games import FORTY_AND_EIGHT, FORTY_THIEVES
from solitaire.rules import Empty, Group, Rules
from solitaire.words.phrase import mark
from solitaire.words.translate import tr, translate, trn

_GROUPS = {
    Group.NONE: mark("One card moves at a time."),
    Group.RUN: mark("A card, or a run built that way, moves as one."),
    Group.ANY: mark("Any face-up card moves, together with all that covers it."),
}
_EMPTIES = {Empty.ANY: mark("An empty column takes any card."), Empty.KING: mark("An empty column takes only a King.")}
TIPS = {
    FORTY_THIEVES: (
        mark("Draw only when the columns offer nothing: each card buries the waste further."),
        mark("Watch the waste for low cards, and dig for them while they are shallow."),
    ),
    FORTY_AND_EIGHT: (mark("Spend the first pass on emptying columns and sending low cards home."),),
}


def lessons(rules: Rules) -> list[str]:
    """Those that the coach's hints teach, where they apply."""
    taught = {
        mark("Empty a column early and keep it: a space is worth more than most cards that could fill it."): (
            rules.empty is Empty.ANY
        ),
        mark("Turn up hidden cards first, and empty a column only with a King ready for it."): (
            rules.empty is Empty.KING and any(rules.face_down)
        ),
        mark("Keep a cell free, and fill one only with a plan for getting the card out again."): bool(rules.cells),
        mark("When twins can both play, take the one that frees more."): rules.decks > 1,
        mark("Dig out Aces and other low cards before you build on their columns."): not rules.aces_home,
        mark("Do not build a run over a card that you will need: it must come apart again, a card at a time."): (
            rules.group is Group.NONE
        ),
        mark("A card that could go home may still be needed as a place for a lower one."): True,
        mark("The next pass keeps the waste's order, so make places for its first cards before you redeal."): (
            rules.passes not in (1, None)
        ),
    }
    return [*map(translate, TIPS.get(rules, ())), *(translate(lesson) for lesson, applies in taught.items() if applies)]


def describe(rules: Rules) -> list[str]:
    facts = [_goal(rules), f"{_columns(rules)} {_moves(rules)}"]
    if rules.cells:
        facts.append(_cells(rules))
    if rules.stock:
        facts.append(f"{_stock(rules)} {_passes(rules)}")
    if easy := rules.easy:
        eased = translate(_EMPTIES[easy.empty]) if easy.empty is not rules.empty else _passes(easy)
        facts.append(tr("**On Easy:** {sentence}", sentence=eased))
    return facts


def asides(rules: Rules) -> list[str]:
    if rules.group is Group.ANY:
        return [tr("A very tall column is drawn with two covered cards a row, read left to right.")]
    return []


def _goal(rules: Rules) -> str:
    goal = tr(
        "**Goal:** send all {cards:card|cards} home to the {foundations:foundation|foundations}, "
        "up by suit from Ace to King.",
        cards=rules.cards,
        foundations=4 * rules.decks,
    )
    aces = [tr("The Aces start there.")] if rules.aces_home else []
    return " ".join([goal, *aces, tr("A card that is home stays there.")])


def _columns(rules: Rules) -> str:
    fewest, most, hidden = min(rules.depths), max(rules.depths), sum(rules.face_down)
    if fewest == most and hidden:
        # Translators: {hidden} counts the cards of all the columns together.
        told = mark("**Columns:** {columns}, of {most:card|cards}, {hidden} of them face down until uncovered.")
    elif fewest == most:
        told = mark("**Columns:** {columns}, of {most:card|cards}.")
    elif hidden:
        told = mark(
            "**Columns:** {columns}, of {fewest} to {most:card|cards}, {hidden} of them face down until uncovered."
        )
    else:
        told = mark("**Columns:** {columns}, of {fewest} to {most:card|cards}.")
    return translate(told, columns=rules.columns, fewest=fewest, most=most, hidden=hidden)


def _moves(rules: Rules) -> str:
    return f"{tell_building(rules)} {translate(_GROUPS[rules.group])} {translate(_EMPTIES[rules.empty])}"


def _cells(rules: Rules) -> str:
    if not rules.dealt_cells:
        return tr("**Cells:** {cells}. Each holds one card.", cells=rules.cells)
    return trn(
        "**Cells:** {cells}. Each holds one card, and {count} starts full.",
        "**Cells:** {cells}. Each holds one card, and {count} start full.",
        len(rules.dealt_cells),
        cells=rules.cells,
    )


def _stock(rules: Rules) -> str:
    if rules.draw == 1:
        return tr(
            "**Stock:** {cards:card|cards}, drawn one at a time onto the waste, whose last card can be played.",
            cards=rules.stock,
        )
    return tr(
        "**Stock:** {cards:card|cards}, drawn {drawn} at a time onto the waste, whose last card can be played.",
        cards=rules.stock,
        drawn=rules.draw,
    )


def _passes(rules: Rules) -> str:
    if rules.passes is None:
        # Translators: "it" is the stock.
        return tr("Go through it as often as you like.")
    if rules.passes == 1:
        return tr("There is one pass only.")
    return tr("There are {count:pass|passes}, in the same order.", count=rules.passes)
