"""The part of a language that the page words for itself, as `static/i18n/translate.js` reads it."""

import json
from collections.abc import Iterable

from babel.messages import Message

from bot.i18n.catalogues import Translated, read_catalogue
from solitaire.words import terms
from solitaire.words.language import Language
from solitaire.words.phrase import Phrase

_SOURCES = ("bot/table/static/", "solitaire/words/terms.py")
_SAMPLES = (1_000_000, 0, *range(200, 0, -1))  # the last in each of Unicode's plural categories stands for it


def page_catalogue(language: Translated) -> str:
    """Each text has a list of forms, under the key that gettext would give it."""
    texts = {}
    for entry in filter(_is_for_page, read_catalogue(language.path)):
        english, forms = _forms(entry.id)[0], _forms(entry.string)
        if all(forms) and not entry.fuzzy:
            texts[f"{entry.context}\x04{english}" if entry.context else english] = forms
    plurals = {language.locale.plural_form(count): language.plural_form(count) for count in _SAMPLES}
    plurals["0"] = language.plural_form(0)  # Unicode counts it with 1 in Portuguese, where "0 cartas" is what is said
    return _packed({"plurals": plurals, "texts": texts})


def page_terms(languages: Iterable[Language]) -> str:
    """What the page knows before it has fetched anything: the languages, and the English for cards and piles."""
    return _packed(
        {
            "languages": {language.code: language.name for language in languages},
            "card": _phrase(terms.CARD),
            "ranks": {rank: _phrase(name) for rank, name in terms.RANKS.items()},
            "suits": [_phrase(name) for name in terms.SUITS],
            "piles": {form: [_phrase(name) for name in names] for form, names in terms.PILE_FORMS.items()},
        }
    )


def _is_for_page(entry: Message) -> bool:
    return any(source.startswith(_SOURCES) for source, _ in entry.locations)


def _forms(text: object) -> list[str]:
    return [str(each or "") for each in (text if isinstance(text, tuple | list) else [text])]


def _phrase(phrase: Phrase) -> dict[str, str]:
    return {"context": phrase.context, "template": phrase.template}


def _packed(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
