"""Faults that the operator can mend. Each message is one line that names the cause."""


class OperatorError(Exception):
    """The command line prints it without a traceback."""


class SettingsError(OperatorError):
    """A setting is missing or wrong."""


class DiscordError(OperatorError):
    """Discord refused us, or could not be reached."""
