"""A puzzle as a kind of game, and the real game that goes on from one."""

import math
from dataclasses import dataclass

from bot.clock import close_of
from bot.core import ranking
from bot.core.actor import Actor
from bot.core.contests import PUZZLES, PUZZLES_A_DAY, TRIES_A_PUZZLE
from bot.errors import RefusedError
from bot.features.daily.mode import Placing, placing
from bot.features.puzzles.ratings import NEWCOMER, after_first_try, starting_skill
from bot.game.mode import LoadedGame, Mode, NewGame, require_owner
from bot.game.refusals import TaskRefused
from bot.game.task import Stage, Task
from bot.game.terms import Terms
from data.database import Reader, Transaction
from data.tables import dailies, made_puzzles, puzzles, standings
from data.tables.games import Dealt, GameRow, Status
from data.tables.puzzles import Attempt, Skill, Solver
from data.tables.setups import Setup, write_setup
from data.tables.standings import GLOBAL, LeaderboardKey, Period
from solitaire.game import ActionKind, Game
from solitaire.puzzles.goals import Finish
from solitaire.puzzles.puzzle import Puzzle
from solitaire.puzzles.themes import Theme, tell_idea
from solitaire.rules import Level
from solitaire.words.message import Message
from solitaire.words.phrase import mark


@dataclass(frozen=True)
class Three:
    """How a player's three of a day stand. It tells nothing of the cards."""

    day: int
    attempts: tuple[Attempt | None, ...]
    ranked: bool  # False once a deletion has used the day's try up
    placing: Placing | None = None  # when all are decided: in the server, if they are on its leaderboard
    placed_here: bool = False

    @property
    def solved(self) -> int:
        return sum(bool(each and each.solved) for each in self.attempts)

    @property
    def tries(self) -> int:
        """Of the solved ones."""
        return sum(each.tries for each in self.attempts if each and each.solved)

    @property
    def next_slot(self) -> int | None:
        return next((slot for slot, each in enumerate(self.attempts) if not each or each.solved is None), None)


@dataclass(frozen=True)
class Afterwards:
    """What may be told of a puzzle once the player has finished it."""

    idea: Message
    themes: tuple[Theme, ...]
    rating: int
    attempt: Attempt | None  # None if they had played it before


@dataclass(frozen=True)
class Puzzling:
    id: str | None  # None while it is a secret
    rated: bool
    slot: int | None = None  # among a day's three
    afterwards: Afterwards | None = None
    three: Three | None = None  # with `afterwards`, while their day is on
    can_play_on: bool = False


def event_of(day: int, slot: int) -> int:
    return day * PUZZLES_A_DAY + slot


def dealt_of(puzzle: Puzzle) -> Dealt:
    setup = Setup(puzzle.id, puzzle.position, puzzle.goal, puzzle.solution)
    return Dealt(puzzle.rules.slug, Level.RANDOM, write_setup(setup))


async def three_of(db: Reader, actor: Actor, day: int) -> Three:
    by_slot = {each.slot: each for each in await puzzles.attempts_of_day(db, actor.id, day)}
    result = await dailies.find_result(db, actor.id, day, PUZZLES.slug)
    attempts = tuple(by_slot.get(slot) for slot in range(PUZZLES_A_DAY))
    if not (result and result.final and result.moves):
        return Three(day, attempts, ranked=result is not None or not by_slot)
    board = LeaderboardKey(Period.DAY, PUZZLES.slug, day)
    here = actor.guild_id if actor.guild_id and await standings.entry_of(db, actor.guild_id, board, actor.id) else None
    return Three(day, attempts, True, await placing(db, here or GLOBAL, result), here is not None)


class PuzzleMode(Mode):
    title = mark("Puzzle: {game}")
    can_be_challenge = False

    def day(self, row: GameRow) -> int | None:
        return row.event_id and row.event_id // PUZZLES_A_DAY

    def again(self, loaded: LoadedGame) -> NewGame | None:
        raise RefusedError(TaskRefused.NOT_A_WHOLE_GAME())

    async def terms(self, db: Reader, row: GameRow, actor: Actor, now: float) -> Terms:
        """A turn in the midst of a puzzle reads nothing."""
        require_owner(row, actor)
        setup, day = row.setup, self.day(row)
        slot = row.event_id % PUZZLES_A_DAY if row.event_id else None
        close = close_of(day) if day and now < close_of(day) else None
        afterwards, three = None, None
        if row.status != Status.OPEN and (puzzle := await made_puzzles.find(db, setup.id)):
            attempt, rating = await puzzles.find_attempt(db, actor.id, setup.id), await _rating(db, puzzle)
            own = attempt if attempt and attempt.game_id == row.id else None
            afterwards = Afterwards(tell_idea(puzzle), puzzle.themes, round(rating.mu), own)
            three = await three_of(db, actor, day) if day and close else None
        is_late = bool(day and not close)
        rated = not (row.practice or is_late)
        can_play_on = afterwards is not None and not isinstance(setup.goal, Finish)
        return Terms(
            secret_until=close,
            practice=is_late,
            task=Task(setup.goal, len(setup.solution), TRIES_A_PUZZLE if day else None, rated=rated),
            context=Puzzling(None if close else setup.id, rated, slot, afterwards, three, can_play_on),
        )

    async def lock(self, tx: Transaction, row: GameRow) -> None:
        await tx.lock(row.owner_id)

    async def record(self, tx: Transaction, before: LoadedGame, after: GameRow, game: Game) -> None:
        assert before.terms.task
        stage, day = before.terms.task.stage(game), self.day(after)
        is_first_move = day and ActionKind.MOVE in game.used - before.game.used
        if stage is Stage.PLAYING and game.tries == before.game.tries and not is_first_move:
            return
        attempt = await puzzles.find_attempt(tx, after.owner_id, after.setup.id)
        if attempt is None or attempt.game_id != after.id:
            return
        solved = None if after.status == Status.OPEN else int(stage is Stage.SOLVED)
        attempt = attempt._replace(tries=game.tries, solved=solved)
        if attempt.rated_at is None and not after.practice and (stage is not Stage.PLAYING or game.tries > 1):
            attempt = await _rate(tx, attempt, after.updated_at)
        await puzzles.save_attempt(tx, attempt)
        if day and not after.practice and (is_first_move or solved is not None):
            await _rank(tx, after.owner_id, day, has_moved=ActionKind.MOVE in game.used)


async def _rating(db: Reader, puzzle: Puzzle) -> Skill:
    return await puzzles.find_rating(db, puzzle.id) or starting_skill(puzzle.rating)


async def _rate(tx: Transaction, attempt: Attempt, now: float) -> Attempt:
    if (puzzle := await made_puzzles.find(tx, attempt.puzzle_id)) is None:
        return attempt
    solver = await puzzles.find_solver(tx, attempt.player_id) or Solver(attempt.player_id, *NEWCOMER)
    old = await _rating(tx, puzzle)
    player, new = after_first_try(Skill(solver.mu, solver.sigma), old, solved=attempt.is_first_time)
    await puzzles.save_solver(tx, solver._replace(mu=player.mu, sigma=player.sigma))
    await puzzles.move_rating(tx, puzzle.id, old, new)
    # The times give the ratings their order, which must hold even if the clock stands still or steps back.
    earlier = await puzzles.latest_rated(tx, attempt.player_id, 1)
    at = max([now, *(math.nextafter(each.rated_at or 0, math.inf) for each in earlier)])
    return attempt._replace(rating=round(player.mu), rating_change=round(player.mu) - round(solver.mu), rated_at=at)


async def _rank(tx: Transaction, player_id: int, day: int, *, has_moved: bool) -> None:
    """A puzzle that is not solved counts all its tries, so that nobody gains by leaving one alone."""
    if (earlier := await dailies.find_result(tx, player_id, day, PUZZLES.slug)) is None:
        return
    attempts = await puzzles.attempts_of_day(tx, player_id, day)
    solved = [each.tries for each in attempts if each.solved]
    tries = sum(solved) + TRIES_A_PUZZLE * (PUZZLES_A_DAY - len(solved)) if has_moved or earlier.moves else 0
    final = sum(each.solved is not None for each in attempts) == PUZZLES_A_DAY
    if (result := earlier._replace(home=len(solved), moves=tries, final=int(final))) == earlier:
        return
    await dailies.save_result(tx, result)
    if tries and not earlier.moves:
        await ranking.after_daily_start_or_withdrawal(tx, result)
    if tries:
        await ranking.after_daily_change(tx, result)


class PlayOnMode(Mode):
    """Its event is the day of the secret puzzle that it passes through, if any."""

    title = mark("From a puzzle: {game}")
    can_be_challenge = False

    async def terms(self, db: Reader, row: GameRow, actor: Actor, now: float) -> Terms:
        require_owner(row, actor)
        close = close_of(row.event_id or 0)
        return Terms(secret_until=close if now < close else None)
