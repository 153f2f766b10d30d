import pytest

from solitaire.games import GAMES
from solitaire.names import find_game, find_level, suggest_games
from solitaire.rules import Level


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_every_name_finds_its_own_game(rules):
    for name in (rules.slug, rules.name, rules.name.upper(), rules.slug.replace("-", ""), *rules.aliases):
        assert find_game(name) is rules
        assert suggest_games(name)[0] is rules


@pytest.mark.parametrize(
    ("text", "slug"),
    [
        (" ４０thieves ", "forty-thieves"),
        ("Napoleon at St. Helena", "forty-thieves"),
        ("40&8", "forty-and-eight"),
        ("forty n eight", "forty-and-eight"),
        ("48", "forty-and-eight"),
        ("Baker’s", "bakers-game"),
        ("Joséphine", "josephine"),
        ("free cell", "freecell"),
        ("klondike three", "klondike-3"),
        ("klondike_3", "klondike-3"),
        ("rank & file", "rank-and-file"),
        ("yuk", "yukon"),
    ],
)
def test_loose_names(text, slug):
    assert find_game(text).slug == slug


@pytest.mark.parametrize("text", ["", "?", "forty", "napoleon", "spider", "x" * 100_000], ids=lambda text: text[:9])
def test_unknown_and_ambiguous_names_find_nothing(text):
    assert find_game(text) is None


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("40", ["forty-thieves", "forty-and-eight"]),
        ("4", ["forty-thieves", "forty-and-eight"]),
        ("thieves", ["forty-thieves", "sixty-thieves"]),
        ("forty theives", ["forty-thieves"]),
        ("klondyke", ["klondike", "klondike-3"]),
        ("helena", ["forty-thieves"]),
    ],
)
def test_suggestions_put_the_best_first(typed, first):
    assert [rules.slug for rules in suggest_games(typed)][: len(first)] == first


def test_suggestions_for_nothing_and_for_nonsense():
    assert suggest_games(" ") == list(GAMES.values())
    assert suggest_games("zzzzqq") == []


def test_levels():
    assert [find_level(text) for text in (" EASY ", "medium", "h", "random.")] == list(Level)
    assert [find_level(text) for text in ("", "impossible")] == [None, None]


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_generic_words_do_not_outweigh_a_name(rules):
    for text in (f"{rules.name} Solitaire", f"classic {rules.name} patience", f"{rules.name} solitare card game"):
        assert find_game(text) is suggest_games(text)[0] is rules, text
    assert suggest_games(f"{rules.name} sol")[0] is rules


@pytest.mark.parametrize(
    ("slug", "texts"),
    [
        ("klondike", ["Klondike draw 1", "klondike turn one", "1 card solitaire", "Classic Solitaire", "turn 1"]),
        ("klondike-3", ["Klondike Turn 3", "3 card klondike", "solitaire draw three", "draw 3 Klondike solitaire"]),
        ("forty-thieves", ["Roosevelt at San Juan"]),
    ],
)
def test_other_ways_of_saying_it(slug, texts):
    assert [find_game(text) for text in texts] == [GAMES[slug]] * len(texts)


@pytest.mark.parametrize("text", ["Spider Solitaire", "Pyramid patience", "Golf solitaire", "TriPeaks Solitaire"])
def test_a_game_that_we_lack_is_not_steered_to_klondike(text):
    assert find_game(text) is None and GAMES["klondike"] not in suggest_games(text)
