"""A challenge's post, and the choice of whom to challenge."""

from collections.abc import Sequence

from bot.chat.board.parts import BoardPart
from bot.chat.markup import medal, plain
from bot.chat.screen import Screen, Style, button, lines, member_menu, menu, option, press_id, row
from bot.features.challenge.mode import Challenge, margin_over
from bot.features.challenge.service import ChallengeRefused
from bot.features.challenge.words import tell_target
from bot.i18n.words import dotted, score_of
from data.tables.challenges import Attempt
from data.tables.games import GameRow, Status
from data.tables.mentions import NamedLine
from solitaire.words.message import Wordings
from solitaire.words.phrase import mark
from solitaire.words.translate import tr, translate, trc, trn

_LINES = 15

# The chat's words for a refusal, which add the next step.
WORDINGS: Wordings = {
    ChallengeRefused.NOT_YOUR_CHALLENGE: mark("That challenge is for somebody else. Start your own game with /play."),
    ChallengeRefused.CHALLENGE_TO_SELF: mark("Choose somebody else, or press Try again to beat your own result."),
}


def challenge_screen(challenge: Challenge, *, refreshable: bool) -> Screen:
    source, invited = challenge.attempts[0], challenge.row.invited_id
    standings = challenge.standings()
    name, more = plain(source.name), len(standings) - _LINES
    if member := invited and f"<@{invited}>":
        dare = tr("**{name}** to {member}: beat my result on the same deal!", name=name, member=member)
    else:
        dare = tr("**{name}** to everybody: beat my result on the same deal!", name=name)
    text = lines(
        "### " + tr("Challenge: {game}", game=source.game.rules),
        dare,
        *(f"{medal(place)} {_attempt(attempt)}" for place, attempt in standings[:_LINES]),
        "-# " + trn("and {count:,} more", "and {count:,} more", more) if more > 0 else None,
        "-# " + tr("Anybody can look this deal up, so results are on trust, and none counts as unaided."),
    )
    refresh = button(trc("button", "Refresh"), press_id("challenge", challenge.row.id)) if refreshable else None
    return Screen(
        text, [row(button(trc("button", "Play"), press_id("take-up", challenge.row.id), Style.GREEN), refresh)]
    )


def tell_attempt(challenge: Challenge, attempt: Attempt) -> str:
    """To the challenge's sender."""
    source = challenge.attempts[0].game
    margin = margin_over(attempt.game, source)
    if margin > 0:
        news = mark("**{name}** beat your {game} challenge: {score}, against {yours}.")
    elif margin:
        news = mark("**{name}** did not beat your {game} challenge: {score}, against {yours}.")
    else:
        news = mark("**{name}** tied your {game} challenge: {score}, against {yours}.")
    return translate(
        news, name=plain(attempt.name), game=source.rules, score=_marked(attempt.game), yours=score_of(source)
    )


def attempt_id(challenge: Challenge, game_id: int) -> str:
    return press_id("challenge-news", challenge.row.id, game_id)


def attempt_screen(challenge: Challenge, attempt: Attempt) -> Screen:
    sender = challenge.attempts[0].game.owner_id
    text = f"<@{sender}> {tell_attempt(challenge, attempt)}"
    named = [NamedLine(each, text, tr("Somebody played a challenge.")) for each in (sender, attempt.game.owner_id)]
    return Screen(
        text,
        [row(button(trc("button", "Standings"), attempt_id(challenge, attempt.game.id)))],
        pings=[sender],
        named=named,
    )


def dare_screen(game_id: int, earlier: Sequence[Challenge], note: str | None = None) -> Screen:
    post = button(trc("button", "Post in this channel"), press_id("dare-all", game_id), Style.GREEN)
    rows = [
        row(post, button(trc("button, to the board", "Back"), press_id("board", game_id))),
        member_menu(trc("menu", "Or send it to one member"), press_id("dare-one", game_id)),
    ]
    if earlier:
        rows.append(
            menu(
                trc("menu", "See the standings"),
                press_id("challenge-of"),
                [_summary(each) for each in reversed(earlier)],
            )
        )
    return Screen(lines(note, tr("**Who should try to beat your result?** They get the same deal.")), rows)


def _summary(challenge: Challenge) -> dict[str, object]:
    others = [attempt.name for _, attempt in challenge.standings() if attempt.game.owner_id == challenge.row.invited_id]
    if not challenge.row.invited_id:
        label = tr("Posted in a channel")
    else:
        label = tr("Sent to {name}", name=others[0]) if others else tr("Sent to one member")
    return option(label, challenge.row.id, trn("{count:,} attempt", "{count:,} attempts", len(challenge.attempts) - 1))


def _attempt(attempt: Attempt) -> str:
    game = attempt.game.scored
    return dotted(plain(attempt.name), _marked(game), game.status == Status.OPEN and trc("result", "playing"))


def _marked(game: GameRow) -> str:
    return dotted(
        score_of(game),
        # Translators: the player had help, such as a hint.
        game.helped and trc("result", "helped"),
        # Translators: the player had played this deal before.
        game.repeated and trc("result", "repeated"),
    )


BOARD = BoardPart(
    tell_target, lambda _, target: [button(trc("button", "Standings"), press_id("challenge", target.challenge_id))]
)
