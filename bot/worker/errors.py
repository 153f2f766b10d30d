"""Why the worker gave no answer. Each message is fit for a player."""

from enum import unique

from solitaire.messages import MessageError, MessageKind


@unique
class NoAnswer(MessageKind):
    FAILED = "The solver could not work that out. Your game is not affected."
    DOWN = "The solver is not running just now. Try again in a minute."
    BUSY_WITH_YOURS = "The solver is still working on your earlier requests. Try again in a moment."
    BUSY_WITH_OTHERS = "The solver is busy with other players. Try again in a moment."


class WorkerError(MessageError):
    def __init__(self, message: str = "The solver could not work that out. Your game is not affected.") -> None:
        super().__init__(message)


class WorkerBusyError(WorkerError):
    """The queue is full, or this player has had their share of it."""


class WorkerDownError(WorkerError):
    def __init__(self, message: str = "The solver is not running just now. Try again in a minute.") -> None:
        super().__init__(message)
