"""A pseudo-language: every text, with other letters and a third longer. Whatever is still English was not marked."""

import re
import string
from functools import cache

from babel.messages import Catalog

from bot.i18n.catalogues import FOLDER, read_catalogue
from tools.catalogues.__main__ import written

CODE = "el"
_LETTERS = str.maketrans(string.ascii_letters, "αβψδεφγηιξκλμνοπϙρστυωшχзζ" + "ΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠϘΡΣΤΥΩШΧЗΖ")
# Placeholders, commands, code and the addresses of links.
_KEPT = re.compile(r"(\{[^}]*\}|(?<![\w/])/[a-z]+|`[^`]*`|\]\([^)]*\))")
# Those, Discord's own markup, and what is the same in every language: cards, the short notation and a few names.
_PUZZLE_ID = "[b-df-hj-np-tv-xz2-9]{8}"
_NOT_ENGLISH = re.compile(rf"(?<![\w/])/[a-z]+|`[^`]*`|<[^ >]+>|https?://\S+|\b(?:Thieves|UTC|[A-Za-z]|{_PUZZLE_ID})\b")


def _disguised(text):
    parts = [part if index % 2 else part.translate(_LETTERS) for index, part in enumerate(_KEPT.split(text))]
    parts = [re.sub(r"(?<=:)[a-z ]+(?=\|)|(?<=\|)[a-z ]+", lambda m: m[0].translate(_LETTERS), p) for p in parts]
    words = [re.sub(r"[αειου](?=[α-ω]{2})", r"\g<0>\g<0>", part) for part in parts]
    return "".join(words)


@cache
def catalogue_file():
    catalogue = Catalog(CODE, charset="utf-8")
    for entry in read_catalogue(FOLDER / "thieves.pot"):
        if entry.id:
            text = tuple(map(_disguised, entry.id)) if entry.pluralizable else _disguised(entry.id)
            catalogue.add(entry.id, text, entry.locations, context=entry.context)
    return written(catalogue)


def english_in(text):
    return re.findall(r"[A-Za-z]{2,}", _NOT_ENGLISH.sub(" ", text))
