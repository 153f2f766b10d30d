"""Taking out of typed text everything that never matters: case, width, emoji, quotes and invisible characters."""

import re
import unicodedata

_SAME = {
    "♥": "❤♡❣💗💖💓🧡",
    "♦": "♢◆◇🔶🔷💎",
    "♣": "♧☘🍀",
    "♠": "♤",
    "-": "‐‑‒–—―−ー➖→⇒⇨⟶⟹➡➔➜➝➞➤⮕▶►»›👉=~",
    "x": "×✕✖*",
    ",": "、،",
    ".": "。!?¡¿",
    ";": "|&+\n\r\v\f\x85\u2028\u2029",
    " ": "\t\"'`‘’“”„()[]{}_:#\\•·",
    " 10 ": "🔟",
    " up ": "↑⬆🏠",
    " undo ": "↩",
}
_TRANSLATION = {ord(mark): plain for plain, marks in _SAME.items() for mark in marks}
_EMOJI_NAMES = {"arrow_right": "-", "arrow_forward": "-", "keycap_ten": " 10 ", "arrow_up": " up ", "house": " up "}
_EMOJI = re.compile(f":({'|'.join(_EMOJI_NAMES)}):")
# What `suggest` puts after a move in a label, such as `3>7 (6♣ → 7♣ in column 7)`.
_DESCRIPTION = re.compile(r"(>[\dfcx]{1,5}) \((?:10|[2-9ajqk])[♣♦♥♠][^()→]{0,20}→[^()]{1,40}\)")
_BULLET_OR_BOLD = re.compile(r"^ ?[-*>] |\*\*", re.MULTILINE)
_UNUSUAL = re.compile(r"[^ -~♣♦♥♠]")
_UNKNOWN = "%"


def tidy(text: str) -> str:
    """Lower-case ASCII and the four suit symbols, with single spaces. Tidying it again changes nothing."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("\ufe0f", "")
    text = _BULLET_OR_BOLD.sub(" ", _DESCRIPTION.sub(r"\1", text))
    text = _EMOJI.sub(lambda name: _EMOJI_NAMES[name[1]], text).translate(_TRANSLATION)
    return " ".join(_UNUSUAL.sub(_plain, text).split()).lstrip("-> ")


def _plain(match: re.Match[str]) -> str:
    mark = match[0]
    if mark.isdecimal():
        return str(int(mark))
    if mark.isspace():
        return " "
    return "" if unicodedata.category(mark) in ("Cf", "Mn", "Me", "Sk") else _UNKNOWN
