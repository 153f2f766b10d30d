"""Reading the first move of some text: play it if one reading is legal, ask if several are, else say why not."""

import re
from collections.abc import Hashable, Sequence

from solitaire.assists.choices import Choice
from solitaire.cards import UNSEEN
from solitaire.engine import apply, play
from solitaire.moves import DRAW, HOME
from solitaire.notation.grammar import Grammar, ListCosts
from solitaire.notation.meanings import Ambiguous, Command, Draw, Play, Reading, Redo, Skip, Undo
from solitaire.notation.printed import without_commentary
from solitaire.notation.requests import WHOLE_RUN, Parse, Request
from solitaire.notation.resolving import resolve
from solitaire.notation.standard import Planned, standard_line
from solitaire.notation.tidying import tidy
from solitaire.notation.tokens import END, tokens
from solitaire.notation.translating import translator
from solitaire.notation.wishes import LOOSE_COUNT, NO_SUCH_MOVE
from solitaire.position import Visible
from solitaire.refusals import IllegalMove, Reason, Refusal
from solitaire.words.language import ENGLISH, voice

MAX_TYPED = 2000  # characters: room for a whole game
MAX_TIMES = 200  # for one draw or undo
_MAX_FRAGMENT = 40
_MAX_TOKENS = 60  # more than the longest move and a look at the next
_LIKELY_COUNT = 20  # `draw 12` is a count, whatever column 1 could do

Outcome = Choice | Command | Ambiguous | Refusal

# When every reading is refused, these say the least about what the player was after. The worst comes last.
_BESIDE_THE_POINT = (Reason.COVERED, Reason.NOT_IN_PLAY, Reason.NO_SUCH_PILE)


class _Rest(str):
    """Tidy text that is yet to be read, with what reading the whole line has found out about it."""

    costs: ListCosts | None = None  # if it goes on with a phrase that reads to its end
    words: Sequence[str] = ()  # of a line in the standard notation,
    plan: Sequence[Planned] = ()  # and what is left of that


def read_next(position: Visible, text: str) -> Reading:
    """Read the first move of the text. Play it, then call again with `rest` until that is empty."""
    outcome, typed, rest = read_outcome(position, text)
    return Reading(Play(outcome.moves, outcome.guessed) if isinstance(outcome, Choice) else outcome, typed, rest)


def read_outcome(position: Visible, text: str) -> tuple[Outcome, str, str]:
    """`read_next`, keeping the whole `Choice`."""
    if isinstance(text, _Rest):
        rest = text
    elif len(text) > MAX_TYPED or len(rest := _Rest(_in_english(position, text))) > MAX_TYPED:
        return Refusal(IllegalMove.TEXT_TOO_LONG(most=MAX_TYPED)), "", ""
    else:
        rest.words, rest.plan = standard_line(position, rest) or ((), ())
    # A refusal stands even if autoplay has moved a card since: read afresh, a letter could mean another cell.
    if rest.plan and (rest.plan[0].before == position or isinstance(rest.plan[0].outcome, Refusal)):
        return _next_planned(rest.words, rest.plan)
    return _read_phrase(position, rest)


def _in_english(position: Visible, text: str) -> str:
    text, language = without_commentary(text), voice().language
    if language is not ENGLISH and len(text) <= MAX_TYPED:
        text = translator(language).in_english(position.rules, text)
    return tidy(text)


def _next_planned(words: Sequence[str], plan: Sequence[Planned]) -> tuple[Outcome, str, str]:
    (_, outcome, at), *later = plan
    rest = _Rest((" ".join(words[at + 1 :]) or END) if later else "")
    rest.words, rest.plan = words, later
    return outcome, words[max(at, 0)], rest


def _read_phrase(position: Visible, text: _Rest) -> tuple[Outcome, str, str]:
    phrase = re.split("[,;]", text.lstrip(",;. "), maxsplit=1)[0]
    found = tokens(text, _MAX_TOKENS + (0 if text.costs else len(phrase)))
    costs = text.costs or ListCosts({})
    grammar = Grammar(position.rules, found, position, costs)
    if not (parses := grammar.likeliest()):
        return _unreadable(position, grammar), _fragment(phrase), ""
    outcome, end = _count_or_move(position, grammar, bool(text.costs)) or _decide(position, grammar, parses)
    cut = found[end - 1].end
    following = tokens(text[cut:], 1)
    rest = _Rest(text[cut + following[0].start :] if following else "")
    if not grammar.ends_clause(end):
        rest.costs = costs._replace(offset=costs.offset + len(text) - len(rest))
    return outcome, _fragment(text[found[0].start : cut]), rest


def _fragment(text: str) -> str:
    return " ".join(re.sub("[^a-z0-9>♣♦♥♠-]", " ", text[:_MAX_FRAGMENT].replace("@", " from ")).split())[:_MAX_FRAGMENT]


def _unreadable(position: Visible, grammar: Grammar) -> Refusal:
    rules = position.rules
    if any(parse.cost < NO_SUCH_MOVE for parse in grammar.parses(0)):
        return Refusal(IllegalMove.WORDS_LEFT_OVER())
    why = (
        IllegalMove.UNREADABLE_WITH_STOCK
        if rules.stock
        else IllegalMove.UNREADABLE_WITH_CELLS
        if rules.cells
        else IllegalMove.UNREADABLE
    )
    return Refusal(why())


def _count_or_move(position: Visible, grammar: Grammar, in_list: bool) -> tuple[Outcome, int] | None:
    """`draw 24` is 24 draws, or one and then 2>4."""
    counted = next((parse for parse in grammar.parses(0) if parse.cost == LOOSE_COUNT), None)
    if counted is None or not isinstance(wish := counted.wish, Draw | Undo):
        return None
    moves = [parse.wish for parse in grammar.parses(1) if parse.end == counted.end and not parse.cost]
    if not moves or not grammar.can_start_list(counted):
        return None
    alone = grammar.ends_clause(counted.end)
    if len(grammar.word(0)) == 1:
        if in_list or not alone:
            return _check(position, grammar, type(wish)()), 1
    elif (
        isinstance(wish, Undo)
        or (alone and wish.times <= _LIKELY_COUNT)
        or not any(_can_play(position, each) for each in moves)
    ):
        return _check(position, grammar, wish), counted.end
    if isinstance(wish, Undo) or wish.times > MAX_TIMES:
        return Refusal(IllegalMove.COUNT_OR_MOVE(word=grammar.word(0), number=wish.times)), counted.end
    if isinstance(refusal := _check(position, grammar, wish), Refusal):
        return refusal, counted.end
    return Ambiguous((Choice(DRAW, (DRAW,), ()),), wish.times), counted.end


def _can_play(position: Visible, wish: Request | Command) -> bool:
    return isinstance(wish, Request) and any(isinstance(outcome, Choice) for outcome in resolve(position, wish))


def _decide(position: Visible, grammar: Grammar, parses: list[Parse]) -> tuple[Outcome, int]:
    legal: list[tuple[Choice | Command, int]] = []
    doubtful: list[tuple[Choice, int]] = []
    refused: list[tuple[Refusal, int]] = []
    for parse in parses:
        wish = parse.wish
        for outcome in resolve(position, wish) if isinstance(wish, Request) else [_check(position, grammar, wish)]:
            if isinstance(outcome, Refusal):
                refused.append((outcome, parse.end))
            elif parse.doubtful and isinstance(outcome, Choice):
                doubtful.append((outcome, parse.end))
            else:
                legal.append((outcome, parse.end))
    if legal:
        return _pick(position, [*legal, *doubtful])
    refusal, end = min(refused, key=lambda pair: _vagueness(pair[0])) if refused else (None, 0)
    if doubtful:
        return Ambiguous(tuple(choice for choice, _ in doubtful), refusal=refusal), doubtful[0][1]
    assert refusal is not None
    return _first_of_two_cards(position, grammar, parses[0]) or (refusal, end)


def _vagueness(refusal: Refusal) -> int:
    return _BESIDE_THE_POINT.index(refusal.reason) if refusal.reason in _BESIDE_THE_POINT else -1


def _check(position: Visible, grammar: Grammar, command: Command) -> Command | Refusal:
    if isinstance(command, Draw | Undo | Redo) and not 1 <= command.times <= MAX_TIMES:
        return Refusal(IllegalMove.TOO_MANY_TIMES(most=MAX_TIMES))
    if grammar.word(grammar.past(0, "a", "1")) == "redeal" and (rules := position.rules).stock:
        if rules.passes == position.pass_number:
            return Refusal((IllegalMove.NO_REDEAL if rules.passes == 1 else IllegalMove.NO_MORE_REDEALS)(game=rules))
        if position.stock:
            return Refusal(IllegalMove.STOCK_NOT_EMPTY())
    if isinstance(command, Draw | Skip) and isinstance(drawn := apply(position, DRAW), Refusal):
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
    taps = [parse for parse in grammar.parses(0) if parse.wish == Request(wish.source)]
    end = next((parse.end for parse in taps if grammar.can_start_list(parse)), None)
    firsts = [outcome for outcome in resolve(position, Request(wish.source)) if isinstance(outcome, Choice)]
    if end is None or len(firsts) != 1 or _can_play(position, wish._replace(size=WHOLE_RUN)):
        return None
    if wish.source.face.rank + 1 == wish.target.face.rank and firsts[0].move.target != HOME:
        return None
    return (firsts[0], end) if _can_play(Visible(play(position, firsts[0].moves)), Request(wish.target)) else None
