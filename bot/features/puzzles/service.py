"""As many puzzles as a player likes, near their strength; one by its id; and what follows a finished one."""

from typing import NamedTuple

from bot.clock import Clock, day_of
from bot.core.actor import Actor
from bot.core.players import Players
from bot.errors import RefusedError
from bot.features.puzzles.mode import Puzzling, dealt_of
from bot.features.puzzles.ratings import NEWCOMER, rating_to_serve
from bot.features.puzzles.stock import PuzzleStock
from bot.game.mode import LoadedGame, NewGame
from bot.game.store import GameStore, head_start
from bot.game.task import Stage
from bot.game.view import GameView
from data.database import Database, Transaction
from data.puzzle_bank import PUZZLE_GAMES
from data.tables import games, made_puzzles, puzzles
from data.tables.games import Dealt, ModeName, write_deal
from data.tables.players import Player
from data.tables.puzzles import Attempt, Skill, Solver
from data.tables.setups import Setup
from solitaire.game import Action, ActionKind
from solitaire.games import FORTY_THIEVES, GAMES
from solitaire.position import Visible, visible
from solitaire.puzzles.goals import Finish, Goal
from solitaire.puzzles.puzzle import Puzzle
from solitaire.puzzles.themes import Theme, theme_name
from solitaire.rules import Level, Rules
from solitaire.typed import fold
from solitaire.words.message import MessageKind


class PuzzleRefused(MessageKind):
    NO_SUCH_PUZZLE = "No puzzle has that id. An id is shown above its puzzle, and looks like {example}."
    NO_SUCH_THEME = "There is no such theme. These are the themes: {themes:and}."
    NO_PUZZLES_OF_GAME = "{game} has no puzzles. These do: {games:and}."
    NO_PUZZLES_OF_THEME = "{game} has no puzzles of that theme. Choose another game or theme."
    ALL_PLAYED = "You have played every puzzle of that kind. More are being made, so try again in a minute."
    NOT_A_PUZZLE = "That game is not a puzzle."
    NOT_FINISHED = "That comes once you have solved this puzzle or given it up."
    NOTHING_TO_PLAY_ON = "That puzzle was the end of its game."
    ID_AND_MORE = "An id names one puzzle, so give no game or theme with it."


class Run(NamedTuple):
    """What a player's next puzzle will be like."""

    rules: Rules
    theme: Theme | None
    rating: int | None  # None before their first rated try
    themes: list[Theme]  # that this game has


class Invitation(NamedTuple):
    """A puzzle for everybody to see."""

    id: str
    position: Visible
    goal: Goal
    moves: int


class Puzzles:
    def __init__(self, db: Database, clock: Clock, people: Players, store: GameStore, stock: PuzzleStock) -> None:
        self._db, self._clock, self._people, self._store, self._stock = db, clock, people, store, stock

    async def run(self, actor: Actor) -> Run:
        solver = await self._solver(actor)
        rules, rated = _game_of(solver), await puzzles.latest_rated(self._db, actor.id, 1)
        found = {theme for each in await self._stock.entries() if each.slug == rules.slug for theme in each.themes}
        theme = Theme(solver.theme) if solver.theme else None
        return Run(rules, theme, round(solver.mu) if rated else None, [each for each in Theme if each in found])

    async def onward(self, actor: Actor) -> GameView:
        """The next of the run, with its game and theme as they are."""
        solver = await self._solver(actor)
        return await self.next(actor, theme=Theme(solver.theme) if solver.theme else None)

    async def next(self, actor: Actor, rules: Rules | None = None, theme: Theme | None = None) -> GameView:
        """A puzzle that is new to the player, by default of the game that they last chose, and of any theme."""
        if rules and rules not in PUZZLE_GAMES:
            raise RefusedError(PuzzleRefused.NO_PUZZLES_OF_GAME(game=rules, games=tuple(PUZZLE_GAMES)))
        self._store.turns.spend(actor.id)
        solver, tried = await self._solver(actor), await puzzles.tried(self._db.reports, actor.id)
        themed = [each for each in await self._stock.entries() if theme is None or theme in each.themes]
        slugs = [rules.slug] if rules else [_game_of(solver).slug, *(each.slug for each in PUZZLE_GAMES)]
        fitting = next(filter(None, ([each for each in themed if each.slug == slug] for slug in slugs)), None)
        if not fitting:
            raise RefusedError(PuzzleRefused.NO_PUZZLES_OF_THEME(game=GAMES[slugs[0]]))
        # One that was left waiting comes back, so that a rating cannot be nursed by passing over the hard ones.
        entry = next((each for each in fitting if tried.get(each.id)), None)
        entry = entry or self._stock.choose(fitting, rating_to_serve(Skill(solver.mu, solver.sigma)), tried)
        if entry is None or (puzzle := await made_puzzles.find(self._db, entry.id)) is None:
            raise RefusedError(PuzzleRefused.ALL_PLAYED())
        player = await self._people.get_or_default(actor)
        async with self._db.write() as tx:
            await self._people.enrol(tx, actor)
            await puzzles.choose_run(tx, solver._replace(slug=rules.slug if rules else solver.slug, theme=theme))
            game_id = await self._begin(tx, player, puzzle)
        return await self._store.open(actor, game_id)

    async def by_id(self, actor: Actor, typed: str) -> GameView:
        self._store.turns.spend(actor.id)
        puzzle, player = await self._public(typed), await self._people.get_or_default(actor)
        async with self._db.write() as tx:
            await self._people.enrol(tx, actor)
            game_id = await self._begin(tx, player, puzzle)
        return await self._store.open(actor, game_id)

    async def invitation(self, typed: str) -> Invitation:
        puzzle = await self._public(typed)
        return Invitation(puzzle.id, visible(puzzle.position), puzzle.goal, len(puzzle.solution))

    async def solution(self, actor: Actor, game_id: int) -> Setup:
        return (await self._finished(actor, game_id)).row.setup

    async def play_on(self, actor: Actor, game_id: int) -> GameView:
        """The real game, after the player's own answer or else the solution."""
        loaded = await self._finished(actor, game_id)
        assert loaded.terms.task
        if (puzzle := await made_puzzles.find(self._db, loaded.row.setup.id)) is None:
            raise RefusedError(PuzzleRefused.NOT_A_PUZZLE())
        if isinstance(puzzle.goal, Finish):
            raise RefusedError(PuzzleRefused.NOTHING_TO_PLAY_ON())
        answer = loaded.game.line() if loaded.terms.task.stage(loaded.game) is Stage.SOLVED else puzzle.solution
        log = [Action(ActionKind.MOVE, (move,), player=actor.id) for move in (*puzzle.lead_in, *answer)]
        dealt = Dealt(puzzle.rules.slug, Level.RANDOM, write_deal(puzzle.deal))
        new = NewGame(dealt, ModeName.PLAY_ON, loaded.mode.day(loaded.row), [Action(ActionKind.SOLVER), *log])
        return await self._store.begin(actor, new)

    async def _solver(self, actor: Actor) -> Solver:
        return await puzzles.find_solver(self._db, actor.id) or Solver(actor.id, *NEWCOMER)

    async def _public(self, typed: str) -> Puzzle:
        """An id is read whatever its case, and whatever was copied along with it."""
        words = fold(typed).replace(":", " ").split()
        puzzle_id = "".join(filter(lambda each: each.isascii() and each.isalnum(), words[-1] if words else ""))
        if puzzle := await made_puzzles.find(self._db, puzzle_id, before=day_of(self._clock())):
            return puzzle
        raise RefusedError(PuzzleRefused.NO_SUCH_PUZZLE(example=(await self._stock.entries())[0].id))

    async def _finished(self, actor: Actor, game_id: int) -> LoadedGame:
        loaded = await self._store.load(actor, game_id)
        if not isinstance(loaded.terms.context, Puzzling):
            raise RefusedError(PuzzleRefused.NOT_A_PUZZLE())
        if not loaded.finished:
            raise RefusedError(PuzzleRefused.NOT_FINISHED())
        return loaded

    async def _begin(self, tx: Transaction, player: Player, puzzle: Puzzle) -> int:
        """An unfinished game of it is opened again. After a finished one, it is practice."""
        dealt = dealt_of(puzzle)
        if unfinished := await games.open_of_deal(tx, player.id, dealt):
            return unfinished.id
        is_new = await puzzles.find_attempt(tx, player.id, puzzle.id) is None
        ahead = None if is_new else head_start(dealt, [Action(ActionKind.PRACTICE, player=player.id)])
        row = await self._store.start(tx, player, dealt, ModeName.PUZZLE, listed_until=0, ahead=ahead)
        if is_new:
            await puzzles.save_attempt(tx, Attempt(player.id, puzzle.id, row.id, " ".join(puzzle.themes)))
        return row.id


def _game_of(solver: Solver) -> Rules:
    return GAMES.get(solver.slug or "", FORTY_THIEVES)


def theme_refusal() -> RefusedError:
    return RefusedError(PuzzleRefused.NO_SUCH_THEME(themes=tuple(map(theme_name, Theme))))
