"""A game's rules in words, made from its rules value."""

from bot._phrases.words import counted
from solitaire.games import FORTY_AND_EIGHT, FORTY_THIEVES
from solitaire.rules import Build, Empty, Group, Rules

_BUILDS = {
    Build.SUIT: "by suit: 6♣ on 7♣",
    Build.ALTERNATE: "in alternate colours: 6♥ on 7♣",
    Build.OTHER_SUIT: "in any suit but the same: 6♠ on 7♣",
    Build.ANY_SUIT: "in any suit: any 6 on any 7",
}
_GROUPS = {
    Group.NONE: "One card moves at a time.",
    Group.RUN: "A card, or a run built that way, moves as one.",
    Group.ANY: "Any face-up card moves, together with all that covers it.",
}
_EMPTIES = {Empty.ANY: "An empty column takes any card.", Empty.KING: "An empty column takes only a King."}
TIPS = {
    FORTY_THIEVES: (
        "Draw only when the columns offer nothing: each card buries the waste further.",
        "Watch the waste for low cards, and dig for them while they are shallow.",
    ),
    FORTY_AND_EIGHT: ("Spend the first pass on emptying columns and sending low cards home.",),
}


def lessons(rules: Rules) -> list[str]:
    """Those that the coach's hints teach, where they apply."""
    taught = {
        "Empty a column early and keep it: a space is worth more than most cards that could fill it.": (
            rules.empty is Empty.ANY
        ),
        "Turn up hidden cards first, and empty a column only with a King ready for it.": (
            rules.empty is Empty.KING and any(rules.face_down)
        ),
        "Keep a cell free, and fill one only with a plan for getting the card out again.": bool(rules.cells),
        "When twins can both play, take the one that frees more.": rules.decks > 1,
        "Dig out Aces and other low cards before you build on their columns.": not rules.aces_home,
        "Do not build a run over a card that you will need: it must come apart again, a card at a time.": (
            rules.group is Group.NONE
        ),
        "A card that could go home may still be needed as a place for a lower one.": True,
        "The next pass keeps the waste's order, so make places for its first cards before you redeal.": (
            rules.passes not in (1, None)
        ),
    }
    return [*TIPS.get(rules, ()), *(lesson for lesson, applies in taught.items() if applies)]


def describe(rules: Rules) -> list[str]:
    shortest, longest = min(rules.depths), max(rules.depths)
    depth = counted(longest, "card") if shortest == longest else f"{shortest} to {longest} cards"
    hidden = f", {sum(rules.face_down)} of them face down until uncovered" if any(rules.face_down) else ""
    aces = " The Aces start there." if rules.aces_home else ""
    facts = [
        f"**Goal:** send all {rules.cards} cards home to the {4 * rules.decks} foundations, up by suit from Ace to "
        f"King.{aces} A card that is home stays there.",
        f"**Columns:** {rules.columns}, of {depth}{hidden}. Build down {_BUILDS[rules.build]}. "
        f"{_GROUPS[rules.group]} {_EMPTIES[rules.empty]}",
    ]
    if rules.group is Group.ANY:
        facts.append("-# A very tall column is drawn with two covered cards a row, read left to right.")
    if rules.cells:
        dealt = f", and {len(rules.dealt_cells)} start full" if rules.dealt_cells else ""
        facts.append(f"**Cells:** {rules.cells}. Each holds one card{dealt}.")
    if rules.stock:
        taken = "one" if rules.draw == 1 else str(rules.draw)
        facts.append(
            f"**Stock:** {rules.stock} cards, drawn {taken} at a time onto the waste, whose last card can be played. "
            + _passes(rules)
        )
    if easy := rules.easy:
        facts.append(f"**On Easy:** {_EMPTIES[easy.empty] if easy.empty is not rules.empty else _passes(easy)}")
    return facts


def _passes(rules: Rules) -> str:
    if rules.passes is None:
        return "Go through it as often as you like."
    return "There is one pass only." if rules.passes == 1 else f"There are {rules.passes} passes, in the same order."
