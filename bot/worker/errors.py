"""Why the worker gave no answer. Each message is fit for a player."""


class WorkerError(Exception):
    def __init__(self, message: str = "The solver could not work that out. Your game is not affected.") -> None:
        super().__init__(message)


class WorkerBusyError(WorkerError):
    """The queue is full, or this player has had their share of it."""


class WorkerDownError(WorkerError):
    def __init__(self, message: str = "The solver is not running just now. Try again in a minute.") -> None:
        super().__init__(message)
