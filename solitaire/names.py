"""Finding a game or a level by what a player calls it."""

import re
import unicodedata
from difflib import SequenceMatcher

from solitaire.games import GAMES
from solitaire.rules import Level, Rules

_MAX_NAME = 100
_CLOSE_ENOUGH = 0.65
_SPELLED = {
    **{"1": "one", "3": "three", "8": "eight", "10": "ten", "40": "forty", "48": "fortyeight", "60": "sixty"},
    **{"&": "and", "+": "and", "n": "and", "fourty": "forty", "the": ""},
}
_ON_THE_WAY = {"4": "forty", "6": "sixty"}
_LEVELS = {level.value: level for level in Level} | {"medium": Level.NORMAL, "difficult": Level.HARD}


def _words(text: str) -> list[str]:
    plain = re.sub("['’`\u0300-\u036f]", "", unicodedata.normalize("NFKD", text[:_MAX_NAME]).casefold())
    return [_SPELLED.get(word, word) for word in re.findall(r"[^\W\d_]+|\d+|[&+]", plain)]


def _key(text: str) -> str:
    return "".join(_words(text))


def _keys(rules: Rules) -> set[str]:
    names = [_words(name) for name in (rules.slug, rules.name, *rules.aliases)]
    return {"".join(word for word in name if word != left_out) for name in names for left_out in ("", "and")}


_KEYS = {slug: _keys(rules) for slug, rules in GAMES.items()}


def find_game(text: str) -> Rules | None:
    """The game with this slug, name or alias, or the only one that has a name which starts this way."""
    typed = _key(text)
    found = [slug for slug, keys in _KEYS.items() if typed in keys] or [
        slug for slug, keys in _KEYS.items() if any(key.startswith(typed) for key in keys)
    ]
    return GAMES[found[0]] if len(found) == 1 else None


def suggest_games(typed: str) -> list[Rules]:
    """The games that this could mean, best first, typos and all. Every game for empty text."""
    if not (key := _key(typed)):
        return list(GAMES.values())
    key = _ON_THE_WAY.get(key, key)
    scores = {slug: max(_likeness(key, name) for name in keys) for slug, keys in _KEYS.items()}
    close = [slug for slug, score in scores.items() if score >= _CLOSE_ENOUGH]
    return [GAMES[slug] for slug in sorted(close, key=lambda slug: -scores[slug])]


def _likeness(typed: str, name: str) -> float:
    if typed in name:
        return 4 if typed == name else 3 if name.startswith(typed) else 2
    if len(typed) < 3:
        return 0
    whole, start, end = (
        SequenceMatcher(None, typed, part).ratio() for part in (name, name[: len(typed)], name[-len(typed) :])
    )
    return max(whole, start, 0.9 * end)


def find_level(text: str) -> Level | None:
    """The level with this name, or the only one whose name starts this way."""
    typed = "".join(re.findall(r"\w", unicodedata.normalize("NFKC", text[:_MAX_NAME]).casefold()))
    found = {level for name, level in _LEVELS.items() if name.startswith(typed)}
    return found.pop() if len(found) == 1 else None
