"""The endless run, its ratings, and what follows a finished puzzle."""

import asyncio
import json
import math
import random
from statistics import fmean

import pytest

from bot.features.puzzles.ratings import NEWCOMER, after_first_try, rating_to_serve, starting_skill
from bot.features.puzzles.service import PuzzleRefused
from bot.features.puzzles.stock import PuzzleStock
from bot.game.interruptions import NeedsChoice
from bot.game.refusals import GameRefused, TaskRefused
from bot.game.requests import Assist, DrawCards, Pick, Ref, Take, Tap
from bot.game.task import Stage
from bot.game.view import Allowed
from data import puzzle_bank
from data.tables import made_puzzles, puzzles
from solitaire.engine import legal_moves, play
from solitaire.game import ActionKind
from solitaire.games import FREECELL, KLONDIKE
from solitaire.moves import STOCK
from solitaire.position import visible
from solitaire.puzzles.search import shortest
from solitaire.puzzles.themes import Theme
from tests.bot.harness import typed
from tests.bot.puzzling import a_puzzle, answer, failing_line, shipped
from tests.bot.steps import ANN, BOB, refused, send


async def opened(stage, puzzle=None, actor=ANN):
    return (await stage.app.puzzles.by_id(actor, (puzzle or a_puzzle()).id)).row.id


async def test_nothing_moves_by_itself_and_the_last_move_solves_it(stage):
    puzzle = a_puzzle()
    await opened(stage)
    for count, move in enumerate(puzzle.solution, 1):
        view = (await send(stage, ANN, str(move))).view
        assert view.position == visible(play(puzzle.position, puzzle.solution[:count]))
        assert view.finished == (count == len(puzzle.solution))
    assert view.task.stage is Stage.SOLVED


async def test_any_line_that_reaches_the_goal_in_time_counts(stage):
    def other_line(puzzle):
        for first in (
            each for each in legal_moves(puzzle.position) if each.source not in (STOCK, puzzle.solution[0].source)
        ):
            after = play(puzzle.position, (first,))
            if rest := shortest(puzzle.position, after, puzzle.goal, len(puzzle.solution) - 1):
                return (first, *rest)
        return None

    puzzle = shipped(where=other_line)
    await opened(stage, puzzle)
    assert (await send(stage, ANN, typed(other_line(puzzle)))).view.task.stage is Stage.SOLVED


@pytest.mark.parametrize("request_", [DrawCards(), *Assist, Take(ActionKind.SOLVER), Take(ActionKind.UNDO)], ids=str)
async def test_no_draw_or_assist_is_offered_or_played(stage, request_):
    outcome = await stage.app.play.act(ANN, Ref(await opened(stage)), request_)
    assert isinstance(outcome.interruption.message.kind, TaskRefused) and outcome.view.version == 0
    assert outcome.view.allowed == {Allowed.HINT, Allowed.RESIGN}


async def test_a_tap_with_two_places_asks_and_so_does_a_typed_card(stage):
    puzzle, game_id = a_puzzle(), await opened(stage)
    asked = 0
    for move in puzzle.solution:
        view = await stage.app.play.look(ANN, game_id)
        if move.source in view.task.asks:
            asked += 1
            for outcome in (
                await stage.app.play.act(ANN, Ref(game_id), Tap(move.source)),
                await send(stage, ANN, f"tap {move.source}"),
            ):
                assert isinstance(outcome.interruption, NeedsChoice) and not outcome.played
                assert outcome.interruption.ambiguous.options == tuple(view.task.asks[move.source])
        await send(stage, ANN, str(move))
    assert asked


async def test_a_failed_try_takes_no_more_moves_and_only_the_first_is_rated(stage):
    puzzle = a_puzzle()
    await opened(stage)
    failed = await send(stage, ANN, typed(failing_line(puzzle)))
    assert failed.view.task.stage is Stage.FAILED and not failed.view.finished and not failed.view.legal_moves
    assert (await send(stage, ANN, "1>2")).interruption.message.kind is TaskRefused.TRY_OVER
    after_miss = await puzzles.find_solver(stage.db, ANN.id), await puzzles.find_rating(stage.db, puzzle.id)
    assert after_miss[0].mu < NEWCOMER.mu and after_miss[1].mu > puzzle.rating

    solved = (await send(stage, ANN, f"restart, {answer(puzzle)}")).view
    assert (solved.task.stage, solved.task.try_number) == (Stage.SOLVED, 2)
    assert not (await stage.app.puzzles.by_id(ANN, puzzle.id)).terms.context.rated
    assert (await send(stage, ANN, answer(puzzle))).view.finished
    assert (await puzzles.find_solver(stage.db, ANN.id), await puzzles.find_rating(stage.db, puzzle.id)) == after_miss


async def test_a_hint_marks_a_card_then_a_move_and_both_outlast_a_restart(stage):
    puzzle, game_id = a_puzzle(), await opened(stage)
    first = puzzle.solution[0]
    for move in (None, first):
        await stage.app.hints.help(ANN, Ref(game_id), ActionKind.HINT)
        stage.app.store.cache.discard(game_id)
        task = (await stage.app.play.look(ANN, game_id)).task
        assert (task.hinted_cards, task.hinted_move) == ((first.source, first.size), move)
    assert not (await stage.app.hints.help(ANN, Ref(game_id), ActionKind.HINT)).played
    assert (await send(stage, ANN, str(first))).view.task.hinted_cards is None
    assert (await puzzles.find_attempt(stage.db, ANN.id, puzzle.id)).rating_change < 0


async def test_a_hint_where_there_is_no_way_starts_again_for_one_try(stage):
    puzzle, game_id = a_puzzle(), await opened(stage)
    await send(stage, ANN, typed(failing_line(puzzle)))
    view = (await stage.app.hints.help(ANN, Ref(game_id), ActionKind.HINT)).view
    assert (view.moves, view.task.try_number, view.task.hinted_cards.pile) == (0, 2, puzzle.solution[0].source)


async def test_the_run_never_repeats_and_brings_back_one_that_was_left(stage):
    seen = []
    for _ in range(6):
        view = await stage.app.puzzles.next(ANN, FREECELL)
        assert (await stage.app.puzzles.onward(ANN)).row.id == view.row.id
        seen.append(puzzle_bank.find(view.terms.context.id))
        await send(stage, ANN, answer(seen[-1]))
    assert len({each.id for each in seen}) == 6 and {each.rules for each in seen} == {FREECELL}
    assert seen[-1].rating > seen[0].rating
    assert (await stage.app.puzzles.onward(ANN)).row.rules == FREECELL


async def test_ratings_keep_their_order_though_the_clock_stands_or_steps_back(stage):
    earned = []
    for step in (0, 0, 0, -5, 0):
        stage.clock.advance(step)
        puzzle = puzzle_bank.find((await stage.app.puzzles.next(ANN)).terms.context.id)
        earned.append((await send(stage, ANN, answer(puzzle))).view.terms.context.afterwards.attempt.rating)
    assert [each.rating for each in await puzzles.latest_rated(stage.db, ANN.id, 9)] == earned


async def test_a_theme_holds_for_the_run_and_what_has_no_puzzles_says_so(stage):
    first = puzzle_bank.find((await stage.app.puzzles.next(ANN, theme=Theme.SPACE)).terms.context.id)
    await send(stage, ANN, answer(first))
    second = puzzle_bank.find((await stage.app.puzzles.onward(ANN)).terms.context.id)
    assert Theme.SPACE in first.themes and Theme.SPACE in second.themes and first != second
    with refused(PuzzleRefused.NO_PUZZLES_OF_THEME):
        await stage.app.puzzles.next(ANN, FREECELL, Theme.WASTE)
    with refused(PuzzleRefused.NO_PUZZLES_OF_GAME):
        await stage.app.puzzles.next(ANN, KLONDIKE)


@pytest.mark.long
async def test_more_are_made_for_somebody_who_has_played_them_all(solver, stage, monkeypatch):
    only = next(each for each in puzzle_bank.entries() if each.id == a_puzzle().id)
    monkeypatch.setattr(puzzle_bank, "entries", lambda: [only])
    await stage.app.puzzles.next(ANN)
    await send(stage, ANN, answer(a_puzzle()))
    with refused(PuzzleRefused.ALL_PLAYED):
        await stage.app.puzzles.next(ANN)
    while await stage.app.puzzle_stock.restock():
        pass
    fresh = await made_puzzles.find(stage.db, (await stage.app.puzzles.next(ANN)).terms.context.id)
    assert puzzle_bank.find(fresh.id) is None
    assert (await send(stage, ANN, answer(fresh))).view.task.stage is Stage.SOLVED


@pytest.mark.parametrize("spelling", ["{}", " {} ", "#{}", "`{}`", "Puzzle {}", "/puzzle id:{}"])
async def test_an_id_is_read_as_people_copy_it(stage, spelling):
    for puzzle_id in (a_puzzle().id, a_puzzle().id.upper()):
        assert (await stage.app.puzzles.by_id(ANN, spelling.format(puzzle_id))).terms.context.id == a_puzzle().id


@pytest.mark.parametrize("typed_id", ["nothing", " ", "' OR 1=1 --", "\0", "💥"])
async def test_an_unknown_id_is_refused(stage, typed_id):
    with refused(PuzzleRefused.NO_SUCH_PUZZLE):
        await stage.app.puzzles.by_id(ANN, typed_id)


async def test_a_doubled_opening_or_last_move_counts_once(stage):
    puzzle = a_puzzle()
    assert len(set(await asyncio.gather(opened(stage), opened(stage)))) == 1
    view = (await send(stage, ANN, typed(puzzle.solution[:-1]))).view
    ref, last = Ref(view.row.id, view.version), Pick(puzzle.solution[-1])
    await asyncio.gather(*(stage.app.play.act(ANN, ref, last) for _ in range(2)), return_exceptions=True)
    expected, _ = after_first_try(NEWCOMER, starting_skill(puzzle.rating), solved=True)
    assert (await puzzles.find_solver(stage.db, ANN.id)).mu == pytest.approx(expected.mu)


async def test_the_solution_and_playing_on_wait_for_the_end_and_are_the_owners(stage):
    puzzle, game_id = a_puzzle(), await opened(stage)
    for ask in (stage.app.puzzles.solution, stage.app.puzzles.play_on):
        with refused(PuzzleRefused.NOT_FINISHED):
            await ask(ANN, game_id)
    await stage.app.play.act(ANN, await stage.app.play.current(ANN), Take(ActionKind.RESIGN), confirmed=True)
    with refused(GameRefused.NOT_YOUR_GAME):
        await stage.app.puzzles.solution(BOB, game_id)
    view = await stage.app.puzzles.play_on(ANN, game_id)
    assert view.position == visible(play(puzzle.position, puzzle.solution)) and view.task is None
    assert view.moves == len(puzzle.lead_in) + len(puzzle.solution)


async def test_the_export_has_a_record_that_replays_and_deletion_leaves_only_the_puzzles_rating(stage):
    puzzle = a_puzzle()
    await opened(stage)
    await send(stage, ANN, answer(puzzle, misses=1))
    ((_, content),) = await stage.app.exports.of_player(ANN.id)
    export = json.loads(content)
    (game,) = export["games"]
    assert game["puzzle"] == puzzle.id and game["deal"] == puzzle.deal.to_json()
    assert game["moves"] == list(map(str, puzzle.lead_in + puzzle.solution))
    assert [(each["puzzle_id"], each["tries"], each["solved"]) for each in export["puzzles"]] == [(puzzle.id, 2, 1)]
    await stage.app.privacy.erase(ANN)
    assert not await puzzles.tried(stage.db, ANN.id) and not await puzzles.find_solver(stage.db, ANN.id)
    assert await puzzles.find_rating(stage.db, puzzle.id)


async def test_puzzles_are_no_games_in_stats_or_lists_but_have_a_rating_there(stage):
    missed = [each for each in puzzle_bank.entries() if Theme.WASTE in each.themes][:4]
    await opened(stage, solved := shipped("freecell"))
    await send(stage, ANN, answer(solved))
    for entry in missed:
        stage.clock.advance(60)
        await stage.app.puzzles.by_id(ANN, entry.id)
        await stage.app.play.act(ANN, await stage.app.play.current(ANN), Take(ActionKind.RESIGN), confirmed=True)
    await opened(stage, left := shipped("eight-off"))
    stats = await stage.app.stats.of(ANN, ANN.id)
    assert (stats.games, stats.unfinished, stats.badges) == (0, 0, []) and not await stage.app.play.open_games(ANN)
    assert stats.puzzles.solved == 1 and stats.puzzles.ratings == sorted(stats.puzzles.ratings, reverse=True)
    assert stats.puzzles.weakest.solved == 0 and len(stats.puzzles.ratings) == 5
    assert (await stage.app.play.resume(ANN)).terms.context.id == left.id


@pytest.mark.long
@pytest.mark.parametrize("strength", [600, 1000, 1400, 1800, 2200])
def test_players_of_any_strength_solve_60_to_80_in_100_after_15_puzzles(strength):
    """A puzzle's true rating differs from its stated one, with a standard deviation of 150."""
    chance, stock = random.Random(strength), PuzzleStock(None, None, None)
    entries, results = [each for each in puzzle_bank.entries() if each.slug == "forty-thieves"], []
    for _ in range(20):
        player, played = NEWCOMER, set()
        for number in range(35):
            entry = stock.choose(entries, rating_to_serve(player), played, chance)
            played.add(entry.id)
            solved = chance.random() < 1 / (1 + math.pow(10, (chance.gauss(entry.rating, 150) - strength) / 400))
            player, _ = after_first_try(player, starting_skill(entry.rating), solved=solved)
            results += [solved] * (number >= 15)
    assert 0.6 <= fmean(results) <= 0.8


@pytest.mark.parametrize("rules", puzzle_bank.PUZZLE_GAMES, ids=lambda each: each.slug)
async def test_a_printed_solution_solves_its_puzzle_when_it_is_typed(stage, rules):
    entries = [each for each in puzzle_bank.entries() if each.slug == rules.slug]
    for entry, gap in zip(random.Random(1).sample(entries, 3), (" ", ", ", "\n"), strict=True):
        await stage.app.puzzles.by_id(ANN, entry.id)
        outcome = await send(stage, ANN, gap.join(map(str, puzzle_bank.find(entry.id).solution)))
        assert outcome.view.task.stage is Stage.SOLVED and outcome.interruption is None
