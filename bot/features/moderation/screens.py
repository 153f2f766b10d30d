"""What admins see: the state of the daily post, and the moderation log."""

from collections.abc import Sequence

from bot.chat.markup import plain
from bot.chat.screen import Screen, lines
from bot.features.moderation.actions import ModerationAction, Verb, read_action
from data.tables.moderation import LogEntry
from solitaire.words.phrase import mark
from solitaire.words.translate import tr, translate

_LOGGED = {
    Verb.VOIDED: mark("{admin} voided the {game} daily of {day} for {member}"),
    Verb.RESTORED: mark("{admin} restored the {game} daily of {day} for {member}"),
    Verb.EXCLUDED: mark("{admin} excluded {member}"),
    Verb.READMITTED: mark("{admin} readmitted {member}"),
}
_LOGGED_OF_EVENTS = {
    Verb.VOIDED: mark("{admin} voided the result of {member} in {event}, of {day}"),
    Verb.RESTORED: mark("{admin} restored the result of {member} in {event}, of {day}"),
}
_DONE_IN_EVENTS = {
    Verb.VOIDED: mark("You voided the result of {member} in {event}, of {day}."),
    Verb.RESTORED: mark("You restored the result of {member} in {event}, of {day}."),
}
_DONE = {
    Verb.VOIDED: mark("You voided the {game} daily of {day} for {member}, on this server's leaderboards only."),
    Verb.RESTORED: mark("You restored the {game} daily of {day} for {member}, on this server's leaderboards only."),
    Verb.EXCLUDED: mark("You excluded {member}, on this server's leaderboards only."),
    Verb.READMITTED: mark("You readmitted {member}, on this server's leaderboards only."),
}


def log_screen(entries: Sequence[LogEntry]) -> Screen:
    told = [
        f"<t:{int(entry.logged_at)}:d> {_logged(entry)}" + (f": {plain(entry.reason)[:110]}" if entry.reason else "")
        for entry in entries
    ]
    return Screen(
        lines("### " + tr("Moderation log"), *(told or [tr("Nothing has been voided, and nobody excluded.")]))
    )


def done_screen(action: ModerationAction, member_id: int) -> Screen:
    told = translate((_DONE_IN_EVENTS if action.event else _DONE)[action.verb], member=_who(member_id), **_what(action))
    return Screen(f"{told} " + tr("It is in /admin log."))


def _logged(entry: LogEntry) -> str:
    admin, action, member = _who(entry.admin_id), read_action(entry.deed), _who(entry.player_id)
    return translate(
        (_LOGGED_OF_EVENTS if action.event else _LOGGED)[action.verb], admin=admin, member=member, **_what(action)
    )


def _what(action: ModerationAction) -> dict[str, object]:
    return {
        "game": action.game,
        "day": action.day,
        "event": action.event and plain(action.event[:20] + "…" * bool(action.event[20:])),
    }


def _who(user_id: int | None) -> str:
    return f"<@{user_id}>" if user_id else tr("a former player")
