"""What a front end is given: no hidden card, and the same rights that the use cases enforce."""

import pickle
import typing
from dataclasses import is_dataclass, replace

import pytest

from bot.core.actor import Actor
from bot.errors import RefusedError
from bot.features.casual.service import Casual
from bot.features.challenge.service import ChallengeRefused, Challenges
from bot.features.coop.mode import CoopRefused
from bot.features.coop.service import Coops
from bot.features.daily.service import Dailies
from bot.features.moderation.service import Moderation
from bot.features.race.mode import RaceRefused
from bot.features.race.service import Races
from bot.features.review.hindsight import Hindsights
from bot.features.review.service import Reviews
from bot.features.stats.service import Stats
from bot.features.watching.service import Watching
from bot.game.draft import Draft
from bot.game.hints import Hints
from bot.game.mode import LoadedGame
from bot.game.play import Play
from bot.game.refusals import GameRefused
from bot.game.requests import DrawCards, Ref, Take
from bot.game.view import Allowed
from data.tables.games import Dealt, GameRow
from solitaire.cards import UNSEEN
from solitaire.dealing import numbered_deal
from solitaire.engine import legal_moves
from solitaire.game import ActionKind, Game, Turn
from solitaire.games import FORTY_THIEVES, KLONDIKE
from solitaire.position import Position
from solitaire.rules import Level
from solitaire.solver.results import Verdict
from tests.bot.steps import ANN, BOB, CAT, GUILD, attempt, running_race, send


def types_within(kind, found):
    if isinstance(kind, list):  # the arguments of a Callable
        return types_within(tuple[tuple(kind)], found)
    if kind not in found:
        found.add(kind)
        has_fields = is_dataclass(kind) or hasattr(kind, "_fields")
        for part in typing.get_type_hints(kind).values() if has_fields else typing.get_args(kind):
            types_within(part, found)
    return found


def test_no_type_that_a_front_end_gets_holds_a_whole_position():
    services = (Play, Hints, Casual, Dailies, Races, Coops, Challenges, Reviews, Hindsights, Stats, Moderation)
    services += (Watching,)
    methods = [
        each for service in services for name, each in vars(service).items() if name[0] != "_" and callable(each)
    ]
    found = set()
    for method in methods:
        types_within(typing.get_type_hints(method)["return"], found)
    assert GameRow in found and found.isdisjoint({Position, Game, Turn, LoadedGame, Dealt})


async def test_nothing_that_it_gets_depends_on_a_hidden_card(stage, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 0)  # so that ids repeat
    app, games, deal = stage.app, stage.app.play, numbered_deal(KLONDIKE, 5)
    last = deal.columns[-1]
    twin = replace(
        deal, stock=deal.stock[:3] + deal.stock[:2:-1], columns=(*deal.columns[:-1], last[-2::-1] + last[-1:])
    )

    async def everything(cards):
        stage.clock.set("2027-03-10 12:00")
        game_id = (await stage.deal_to(ANN, cards, KLONDIKE, autoplay=False)).id
        got = [await games.act(ANN, Ref(game_id), DrawCards(3)), await games.open_games(ANN)]
        got.append(await games.act(ANN, Ref(game_id), Take(ActionKind.RESIGN), confirmed=True))
        stage.clock.advance(1)
        challenge_id = (await app.challenges.issue(ANN, game_id)).row.id
        got += [await stage.app.challenges.take_up(BOB, challenge_id), await stage.app.challenges.get(challenge_id)]
        got += [await stage.app.stats.of(ANN, ANN.id), await app.lines.animate(ANN, f"played.{game_id}")]
        for actor in (ANN, BOB):
            await app.privacy.erase(actor)
        return got

    first, second = await everything(deal), await everything(twin)
    assert first == second == pickle.loads(pickle.dumps(first))
    assert first[0].view.legal_moves == legal_moves(first[0].view.position) and first[0].view.version == 3
    assert first[-1][1].start.stock[:4] == (*deal.stock[:3], UNSEEN)


async def test_a_deals_number_shows_only_in_a_casual_game(stage):
    games = stage.app.play
    assert (await stage.app.casual.start(ANN, FORTY_THIEVES, number=7)).view.row.number == 7
    await send(stage, ANN, "d")
    ref = await games.current(ANN)
    await games.act(ANN, ref, Take(ActionKind.RESIGN), confirmed=True)
    taken = await stage.app.challenges.take_up(BOB, (await stage.app.challenges.issue(ANN, ref.game_id)).row.id)
    shared = await stage.app.coops.open(ANN, None, Level.EASY, in_turns=False)
    assert {taken.row.number, taken.terms.context.game.number, shared.row.number} == {None}


async def test_what_a_view_allows_is_what_is_played(stage):
    games = stage.app.play
    await attempt(stage, ANN, "d")
    daily = await games.current(ANN)
    _, (racing, *_) = await running_race(stage)
    for text in ("1f", "d"):
        await send(stage, ANN, text)
        for ref in (daily, Ref(racing)):
            view = await games.look(ANN, ref.game_id)
            assert not view.allowed & {Allowed.SHOW_TO_OTHERS, Allowed.REVIEW, Allowed.REPLAY}
            for kind in (ActionKind.UNDO, ActionKind.HINT, ActionKind.SOLVER, ActionKind.RESTART, ActionKind.RESIGN):
                tried = Draft(await stage.app.store.load(ANN, ref.game_id), confirmed=True).carry_out(Take(kind))
                assert (Allowed(kind) in view.allowed) == (tried is None), (view.row.mode, kind)


@pytest.mark.usefixtures("solver")
async def test_any_front_end_pays_for_help(stage):
    coach = stage.app.hints
    _, (racing, *_) = await running_race(stage)
    barred = await coach.help(ANN, Ref(racing), ActionKind.HINT, confirmed=True)
    assert barred.advice is None and barred.interruption.message.kind is GameRefused.NO_HELP_IN_RACE

    daily = Ref((await attempt(stage, ANN, 1)).view.row.id)
    asked = await coach.help(ANN, daily, ActionKind.SOLVER)
    assert asked.verdict is None and asked.interruption.kind is ActionKind.SOLVER
    overtaken = await coach.help(
        ANN, daily, ActionKind.HINT, confirmed=True, on_charging=lambda: send(stage, ANN, "1f")
    )
    assert overtaken.stale and overtaken.advice is None and overtaken.view.terms.context.ranked
    paid = await coach.help(ANN, daily, ActionKind.SOLVER, confirmed=True)
    assert paid.verdict is Verdict.WINNABLE and paid.view.row.helped and not paid.view.terms.context.ranked


async def test_taking_part_needs_no_channel_but_another_place_is_refused(stage):
    app, games = stage.app, stage.app.play
    roamer, stranger = Actor(BOB.id, "bob"), Actor(CAT.id, "cat", GUILD, 999)
    game_id = (await stage.deal_to(ANN)).id
    await games.act(ANN, Ref(game_id), Take(ActionKind.RESIGN), confirmed=True)
    challenge_id = (await app.challenges.issue(ANN, game_id)).row.id
    coop_id = (await stage.app.coops.open(ANN, None, Level.RANDOM, in_turns=False)).row.id
    race_id = (await app.races.open_lobby(ANN, FORTY_THIEVES, Level.EASY, 5)).row.id
    for join, which, kind in (
        (stage.app.challenges.take_up, challenge_id, ChallengeRefused.NOT_YOUR_CHALLENGE),
        (stage.app.coops.join, coop_id, CoopRefused.COOP_ELSEWHERE),
        (app.races.join, race_id, RaceRefused.RACE_ELSEWHERE),
    ):
        with pytest.raises(RefusedError) as refused:
            await join(stranger, which)
        assert refused.value.message.kind is kind
        await join(roamer, which)
        await join(replace(roamer, channel_id=999), which)  # whoever has a part in it may come back from anywhere
    with pytest.raises(RefusedError):
        await app.races.join(Actor(CAT.id, "cat", GUILD + 1), race_id)

    placeless = (await app.races.open_lobby(roamer, FORTY_THIEVES, Level.EASY, 5)).row.id
    assert len((await app.races.join(ANN, placeless)).racers) == 2
