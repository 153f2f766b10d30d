"""What both front ends say of a game with a goal."""

from bot.game.task import Stage, TaskView
from bot.game.turn_words import name_seen_step
from bot.game.view import Allowed, GameView
from solitaire.assists.choices import Choice
from solitaire.engine import reachable
from solitaire.moves import STOCK
from solitaire.puzzles.goals import tell_goal
from solitaire.steps import step
from solitaire.words.translate import tr, translate, trn


def tell_task(task: TaskView) -> str:
    wording = task.task.wording
    return translate(wording.asks if wording else tell_goal(task.task.goal, task.task.budget, has_space=task.had_space))


def tell_moves_left(task: TaskView) -> str | None:
    if task.stage is not Stage.PLAYING:
        return None
    return trn("{count} move left", "{count} moves left", task.moves_left)


def tell_try(task: TaskView) -> str | None:
    number, most = task.try_number, task.task.tries
    if task.task.forgiving or task.stage in (Stage.SOLVED, Stage.LOST):
        return None
    if most:
        return tr("try {number} of {most}", number=number, most=most) if most > 1 else None
    return tr("try {number}", number=number) if number > 1 else None


def tell_stage(view: GameView, task: TaskView) -> str | None:
    """Nothing while a try is on."""
    if (wording := task.task.wording) and task.stage is not Stage.PLAYING and not view.resigned:
        return translate({Stage.SOLVED: wording.solved, Stage.FAILED: wording.failed}.get(task.stage, wording.lost))
    if task.stage is Stage.SOLVED:
        if task.task.forgiving:
            return tr("Well done!")
        if task.try_number == 1:
            return tr("Solved at the first try!")
        return trn("Solved in {count} try!", "Solved in {count} tries!", task.try_number)
    if task.stage is Stage.PLAYING:
        return None
    if task.task.passed and view.terms.closed and not view.resigned:  # even an arena's winner is left with one
        return tr("This puzzle no longer counts.")
    if view.resigned or view.terms.closed:
        return tr("Not this time.")
    if task.task.forgiving:
        return tr("Not quite. Have another go.")
    if not task.moves_left:
        why = tr("Out of moves.")
    elif task.task.moves_in(view.position):
        why = tr("Too few moves are left for that now.")
    else:
        why = tr("No card can move.")
    return why if task.stage is Stage.FAILED or task.task.tries == 1 else f"{why} " + tr("That was the last try.")


def tell_price(view: GameView, task: TaskView) -> str | None:
    """What Undo and Hint cost, where tries are counted or the first is rated."""
    if not task.task.tries and task.task.stakes_rating(task.try_number, task.stage):
        return tr("Undo or Hint lowers your puzzle rating.")
    if not task.task.tries or task.task.tries == 1 or view.finished:
        return None
    if Allowed.HINT in view.allowed or task.try_number < task.task.tries:
        return tr("Undo or Hint spends a try.")
    return tr("This is the last try, so no more Undo or Hint.")


def tell_nudge(view: GameView, task: TaskView) -> str | None:
    if task.hinted_move:
        return tr("Play {move}.", move=name_seen_step(step(view.position, task.hinted_move), with_source=True))
    if not (lifted := task.hinted_cards):
        return None
    if lifted.pile == STOCK:
        return tr("Look at the stock.")
    card = reachable(view.position, lifted.pile)[-lifted.size]
    return tr("Move the {card} next ({pile:bare}).", card=card, pile=lifted.pile)


def ask_where(options: tuple[Choice, ...]) -> str:
    if len({(each.cards, each.move.source) for each in options}) == 1:
        return tr("Where does the {card} go?", card=options[0].cards[0])
    return tr("That could mean more than one move. Which?")
