"""Choosing a game: one that is open, or a new one."""

from collections.abc import Sequence

from bot.services.casual import usual_choice
from bot.views.occasions import title
from bot.views.screen import Component, Screen, Style, button, lines, menus, option, press_id, row
from bot.views.words import day_name, dotted, level_name
from data.games import GameRow, ModeName
from data.players import Player
from solitaire.games import GAMES
from solitaire.rules import Level


def game_option(game: GameRow, detail: str) -> Component:
    which = day_name(game.event_id or 0) if game.mode == ModeName.DAILY else level_name(game.level)
    return option(dotted(title(game), which), game.id, detail)


def switcher(games: Sequence[GameRow], most: int = 5) -> list[Component]:
    options = [game_option(game, f"{game.home} home after {game.moves} moves") for game in games]
    return menus("Switch to an open game", press_id("switch"), options, most) if games else []


def games_screen(player: Player, open_games: Sequence[GameRow], note: str | None = None) -> Screen:
    rules, level = usual_choice(player, None, None)
    levels = [
        button(level_name(each), press_id("new", rules, each), Style.GREEN if each is level else Style.GREY)
        for each in Level
    ]
    others = menus("Deal a different game", press_id("new-of"), [option(each.name, each) for each in GAMES.values()])
    text = lines(note, f"**Deal a new {rules.name}.** Only Random deals may be impossible.")
    return Screen(text, [row(*levels), *others, *switcher(open_games)])
