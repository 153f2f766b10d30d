"""What both front ends say of a race."""

from collections.abc import Callable

from bot.features.race.mode import Race
from bot.game.words import place_among
from data.tables.races import Racer, RaceRow
from solitaire.games import GAMES
from solitaire.words.translate import tr, trn


def tell_standing(race: Race, player_id: int) -> str:
    place = race.place_of(player_id)
    return place_among(place, max(place or 0, len(race.racers)))


def title_of(race: RaceRow) -> str:
    """An event's is an admin's text, which is left for the front end to make safe."""
    if race.is_event:
        return race.name
    game = GAMES[race.slug]
    return tr("Puzzle race: {game}", game=game) if race.is_arena else tr("Race: {game}", game=game)


def tell_arena() -> str:
    return tr(
        "Solve as many puzzles as you can. They get harder and worth more, and a run of first tries adds a bonus."
    )


def tell_watched(race: RaceRow) -> str:
    if race.is_arena:
        return tr("Anybody with the Watch link can see your name, your score and your board as you play.")
    return tr("Anybody with the Watch link can see your name and progress, and your board once the race is over.")


def tell_verdict(race: Race, safe: Callable[[str], str]) -> str:
    """Of a race on one deal."""
    leaders = [racer for place, racer in race.placed if place == 1]
    if (winners := max(len(leaders), race.row.winners or 0)) > 1 and (leaders or race.row.contested):
        return trn("A {count}-way tie!", "A {count}-way tie!", winners)
    if leaders:
        return tr("**{name}** wins!", name=safe(leaders[0].name))
    if race.placed or winners == 1 or (winners and race.row.contested):
        return tr("The winner has since left.")
    return tr("This race is over.")


def tell_rating(racer: Racer) -> str | None:
    return None if racer.rating_change is None else tr("rating {change}", change=format(racer.rating_change, "+"))
