"""Reading the first move of some text: play it if one reading is legal, ask if several are, else say why not."""

import re
from collections.abc import Hashable

from solitaire.assists.choices import Choice
from solitaire.cards import UNSEEN
from solitaire.engine import apply, play
from solitaire.moves import DRAW, HOME, parse_move
from solitaire.notation.grammar import Grammar, Parse
from solitaire.notation.meanings import Ambiguous, Command, Draw, Play, Reading, Undo
from solitaire.notation.requests import Request, Spot
from solitaire.notation.resolving import resolve
from solitaire.notation.tidying import tidy
from solitaire.notation.tokens import tokens
from solitaire.position import Visible
from solitaire.refusals import Reason, Refusal, Why
from solitaire.rules import Rules

MAX_TYPED = 2000  # characters: room for a whole game
MAX_TIMES = 200  # for one draw or undo
_MAX_FRAGMENT = 40
_MAX_TOKENS = 28  # more than the longest move and a look at the next

Outcome = Choice | Command | Ambiguous | Refusal

# When every reading is refused, these say the least about what the player was after. The worst comes last.
_BESIDE_THE_POINT = (Reason.COVERED, Reason.NOT_IN_PLAY, Reason.NO_SUCH_PILE)


def read_next(position: Visible, text: str) -> Reading:
    """Read the first move of the text. Play it, then call again with `rest` until that is empty."""
    outcome, typed, rest = read_outcome(position, text)
    return Reading(Play(outcome.moves) if isinstance(outcome, Choice) else outcome, typed, rest)


def read_outcome(position: Visible, text: str) -> tuple[Outcome, str, str]:
    """`read_next`, keeping the whole `Choice`."""
    if len(text) > MAX_TYPED or len(text := tidy(text)) > MAX_TYPED:
        return Refusal(Reason.TOO_LONG, Why.TEXT_TOO_LONG(most=MAX_TYPED)), "", ""
    grammar = Grammar(position.rules, tokens(text, _MAX_TOKENS))
    start = grammar.tokens[0].start if grammar.tokens else 0
    if not (parses := _canonical(grammar, text) or grammar.likeliest()):
        return _unreadable(position.rules), _fragment(re.split("[,;]", text[start:])[0]), ""
    outcome, end = _decide(position, grammar, parses)
    cut = grammar.tokens[end - 1].end
    following = tokens(text[cut:], 1)
    return outcome, _fragment(text[start:cut]), text[cut + following[0].start :] if following else ""


def _fragment(text: str) -> str:
    return " ".join(re.sub("[^a-z0-9>♣♦♥♠-]", " ", text[:_MAX_FRAGMENT].replace("@", " from ")).split())[:_MAX_FRAGMENT]


def _unreadable(rules: Rules) -> Refusal:
    why = Why.UNREADABLE_WITH_STOCK if rules.stock else Why.UNREADABLE_WITH_CELLS if rules.cells else Why.UNREADABLE
    return Refusal(Reason.UNREADABLE, why())


def _canonical(grammar: Grammar, text: str) -> list[Parse]:
    """A move in its stored spelling has no other reading, unless what follows belongs to it, as in `3>7 x2`."""
    end = 1
    while grammar.glued(end) and not grammar.ends_clause(end):
        end += 1
    if not grammar.tokens:
        return []
    try:
        move = parse_move(word := text[grammar.tokens[0].start : grammar.tokens[end - 1].end])
    except ValueError:
        return []
    if move == DRAW or not (grammar.ends_clause(end) or grammar.parses(end) or ">" in _word_at(grammar, text, end)):
        return []
    return [Parse(Request(Spot(move.source), Spot(move.target), move.size if "x" in word else None, ">"), end)]


def _word_at(grammar: Grammar, text: str, at: int) -> str:
    return text[grammar.tokens[at].start :].partition(" ")[0].lstrip(">")


def _decide(position: Visible, grammar: Grammar, parses: list[Parse]) -> tuple[Outcome, int]:
    legal: list[tuple[Choice | Command, int]] = []
    refused: list[tuple[Refusal, int]] = []
    for parse in parses:
        wish = parse.wish
        for outcome in resolve(position, wish) if isinstance(wish, Request) else [_check(position, grammar, wish)]:
            if isinstance(outcome, Refusal):
                refused.append((outcome, parse.end))
            else:
                legal.append((outcome, parse.end))
    if legal:
        return _pick(position, legal)
    return _first_of_two_cards(position, grammar, parses[0]) or min(refused, key=lambda pair: _vagueness(pair[0]))


def _vagueness(refusal: Refusal) -> int:
    return _BESIDE_THE_POINT.index(refusal.reason) if refusal.reason in _BESIDE_THE_POINT else -1


def _check(position: Visible, grammar: Grammar, command: Command) -> Command | Refusal:
    if isinstance(command, Draw | Undo) and not 1 <= command.times <= MAX_TIMES:
        return Refusal(Reason.TOO_LONG, Why.TOO_MANY_TIMES(most=MAX_TIMES))
    if grammar.word(0) == "redeal" and position.stock:
        return Refusal(Reason.NOTHING_TO_DRAW, Why.STOCK_NOT_EMPTY())
    if not isinstance(command, Undo) and isinstance(drawn := apply(position, DRAW), Refusal):
        return drawn
    return command


def _pick(position: Visible, legal: list[tuple[Choice | Command, int]]) -> tuple[Outcome, int]:
    if len(legal) == 1:
        return legal[0]
    plays = [(outcome, end) for outcome, end in legal if isinstance(outcome, Choice)]
    # A card that can simply move is meant, rather than its twin at the head of a run.
    plays = [(choice, end) for choice, end in plays if len(choice.moves) == 1] or plays
    distinct: dict[Hashable, tuple[Choice, int]] = {}
    for choice, end in plays:
        distinct.setdefault(_result(position, choice), (choice, end))
    times = next((outcome.times for outcome, _ in legal if isinstance(outcome, Draw)), 0)
    if not distinct:
        return legal[0]
    if len(distinct) == 1 and not times:
        return plays[0]
    return Ambiguous(tuple(choice for choice, _ in distinct.values()), times), legal[0][1]


def _result(position: Visible, choice: Choice) -> Hashable:
    """The position after a choice, whatever the order of its columns and cells. Unseen cards all differ."""
    after = play(position, choice.moves)
    columns = sorted((index if UNSEEN in cards else -1, cards) for index, cards in enumerate(after.columns))
    return tuple(columns), tuple(sorted(filter(None, after.cells))), after.waste, after.foundations


def _first_of_two_cards(position: Visible, grammar: Grammar, pair: Parse) -> tuple[Choice, int] | None:
    """`7h ks` and `5h 6h` can be two taps, if both then play and it is not just a card sent to the wrong suit."""
    wish = pair.wish
    if not isinstance(wish, Request) or wish.link or not (wish.source.face and wish.target and wish.target.face):
        return None
    end = next((parse.end for parse in grammar.parses(0) if parse.wish == Request(wish.source)), None)
    firsts = [outcome for outcome in resolve(position, Request(wish.source)) if isinstance(outcome, Choice)]
    if end is None or len(firsts) != 1:
        return None
    if wish.source.face.rank + 1 == wish.target.face.rank and firsts[0].move.target != HOME:
        return None
    seconds = resolve(Visible(play(position, firsts[0].moves)), Request(wish.target))
    return (firsts[0], end) if any(isinstance(outcome, Choice) for outcome in seconds) else None
