"""A challenge's post, and the choice of whom to challenge."""

from collections.abc import Sequence

from bot.services.modes.challenge import Challenge, _margin
from bot.views.screen import Screen, Style, button, lines, member_menu, menu, option, press_id, row
from bot.views.words import counted, dotted, medal, plain, score_of
from data.challenges import Attempt
from data.games import Status
from data.mentions import NamedLine

_LINES = 15


def challenge_screen(challenge: Challenge, *, refreshable: bool) -> Screen:
    source, invited = challenge.attempts[0], challenge.row.invited_id
    standings = challenge.standings()
    text = lines(
        f"### Challenge: {source.game.rules.name}",
        f"**{plain(source.name)}** to {f'<@{invited}>' if invited else 'everybody'}: beat my result on the same deal!",
        *(f"{medal(place)} {_attempt(attempt)}" for place, attempt in standings[:_LINES]),
        f"-# and {len(standings) - _LINES:,} more" if len(standings) > _LINES else None,
    )
    refresh = button("Refresh", press_id("challenge", challenge.row.id)) if refreshable else None
    return Screen(text, [row(button("Play", press_id("take-up", challenge.row.id), Style.GREEN), refresh)])


def _tell_attempt(challenge: Challenge, attempt: Attempt) -> str:
    """To the challenge's sender."""
    source = challenge.attempts[0].game
    margin = _margin(attempt.game, source)
    verb = "beat" if margin > 0 else "did not beat" if margin else "tied"
    marks = dotted(score_of(attempt.game), attempt.game.helped and "helped", attempt.game.repeated and "repeated")
    return f"**{plain(attempt.name)}** {verb} your {source.rules.name} challenge: {marks}, against {score_of(source)}."


def _attempt_id(challenge: Challenge, attempt_id: int) -> str:
    return press_id("challenge-news", challenge.row.id, attempt_id)


def _attempt_screen(challenge: Challenge, attempt: Attempt) -> Screen:
    sender = challenge.attempts[0].game.owner_id
    text = f"<@{sender}> {_tell_attempt(challenge, attempt)}"
    named = [NamedLine(each, text, "Somebody played a challenge.") for each in (sender, attempt.game.owner_id)]
    return Screen(text, [row(button("Standings", _attempt_id(challenge, attempt.game.id)))], ping=sender, named=named)


def dare_screen(game_id: int, earlier: Sequence[Challenge], note: str | None = None) -> Screen:
    post = button("Post in this channel", press_id("dare-all", game_id), Style.GREEN)
    rows = [
        row(post, button("Back", press_id("board", game_id))),
        member_menu("Or send it to one member", press_id("dare-one", game_id)),
    ]
    if earlier:
        rows.append(menu("See the standings", press_id("challenge-of"), [_summary(each) for each in reversed(earlier)]))
    return Screen(lines(note, "**Who should try to beat your result?** They get the same deal."), rows)


def _summary(challenge: Challenge) -> dict[str, object]:
    others = [attempt.name for _, attempt in challenge.standings() if attempt.game.owner_id == challenge.row.invited_id]
    label = f"Sent to {others[0] if others else 'one member'}" if challenge.row.invited_id else "Posted in a channel"
    return option(label, challenge.row.id, counted(len(challenge.attempts) - 1, "attempt"))


def _attempt(attempt: Attempt) -> str:
    game = attempt.game.scored
    marks = (game.helped and "helped", game.repeated and "repeated", game.status == Status.OPEN and "playing")
    return dotted(plain(attempt.name), score_of(game), *marks)
