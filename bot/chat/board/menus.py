"""A player's games as a menu's options."""

from collections import Counter
from collections.abc import Callable, Sequence

from bot.chat.screen import Component, option
from bot.game.view import GameLabel
from bot.game.words import deal_name, title
from bot.i18n.words import day_name, dotted, level_name
from data.tables.games import GameRow
from solitaire.words.translate import tr


def game_options(games: Sequence[GameLabel], detail: Callable[[GameRow], str]) -> list[Component]:
    """Games that would have one label get their deals' numbers, and then their order of starting."""
    rows = [game.row for game in games]
    labels = {game.row.id: _label(game) for game in games}
    alike = Counter(labels.values())
    labels |= {each.id: dotted(labels[each.id], deal_name(each)) for each in rows if alike[labels[each.id]] > 1}
    alike, met = Counter(labels.values()), Counter[str]()
    for game_id, label in sorted(labels.items()):
        met[label] += 1
        labels[game_id] = dotted(label, alike[label] > 1 and tr("{number:ordinal} game", number=met[label]))
    return [option(labels[each.id], each.id, detail(each)) for each in rows]


def _label(game: GameLabel) -> str:
    return dotted(title(game), day_name(game.day) if game.day else game.row.is_whole and level_name(game.row.level))
