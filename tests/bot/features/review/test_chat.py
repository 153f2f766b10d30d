"""A review's chart, its mistakes and their retries, and stepping through a line."""

import asyncio
import json
import re

import pytest

from bot.features.review import service
from solitaire.dealing import numbered_deal
from solitaire.games import FORTY_THIEVES
from tests.bot.harness import EASY_LINE, button, cards_home, forge, labels, move_number

DEAL = numbered_deal(FORTY_THIEVES, 1)  # its fifth draw buries the 2♣


@pytest.fixture
async def review(solver, world, ann, monkeypatch):
    monkeypatch.setattr(service, "COACH_PATIENCE", 120)
    await world.board_of(ann, DEAL, autoplay=False)
    await ann.slash("move", moves="d x12")
    return await ann.click(await ann.click(await ann.slash("resign"), "Yes, resign"), "Review")


async def test_a_review_tells_play_from_luck_and_steps_through_the_mistakes(ann, review):
    count = re.search(r"(\d+) mistakes threw away \d+% of the chance that the cards gave you", review.text)[1]
    assert "chance of winning began at" in review.text and "point" not in review.text
    assert ("The worst 3 of" in review.text) == (int(count) > 3)
    assert re.search(r"1. Move 5 cut your chance from \d+% to \d+%", review.text)
    assert review.message.attachments[0].data.startswith(b"\x89PNG")
    first = await ann.click(review, "See mistakes")
    assert "You played a draw from the stock. This buried the 2♣" in first.text and "Better: Q♣" in first.text
    assert button(first, "Previous").disabled
    second = await ann.click(first, "Next")
    assert "Mistake 2 of" in second.text and second.message.attachments[0].data != first.message.attachments[0].data
    assert (await ann.click(second, "Previous")).text == first.text
    last = await forge(ann, first, button(first, "Next").custom_id[:-3] + "99")
    assert button(last, "Next").disabled and (await ann.click(last, "Back to review")).text == review.text


async def test_the_whole_better_line_is_named_and_stepped_through_short_of_the_unseen_card(ann, review):
    mistake = await ann.click(review, "See mistakes")
    named = re.search(r"Better: (.*)", mistake.text)[1].split(", ")
    assert len(named) > 15 and named[-1] == "a draw from the stock" and any(name.startswith("2♣") for name in named)
    shown = await ann.click(mistake, "See the better line")
    assert move_number(shown) == 4 and button(shown, "Previous").disabled
    shown = await ann.click(shown, "Next")
    assert move_number(shown) == 5 and named[0] in shown.text
    shown = await ann.select(shown, str(last := 4 + len(named) - 1))
    assert move_number(shown) == last and "Then a draw from the stock, which shows a new card" in shown.text
    assert button(shown, "Next").disabled and (await ann.click(shown, "Back to the mistake")).text == mistake.text


async def test_the_coachs_result_on_the_same_cards_is_told_once_it_can_give_none_away(world, ann, review):
    assert "seeing no more than you, the coach" in review.text
    await world.board_of(ann, DEAL)
    await ann.slash("draw")
    assert "coach" not in (await ann.slash("review")).text


@pytest.mark.usefixtures("solver")
async def test_a_slow_coach_does_not_hold_up_the_review(world, ann, monkeypatch):
    monkeypatch.setattr(service, "COACH_PATIENCE", 0)
    done = asyncio.Event()

    async def play_through(*_):
        await done.wait()
        return 57

    monkeypatch.setattr(world.app.core.worker, "play_through", play_through)
    await world.board_of(ann, DEAL)
    await ann.slash("draw")
    review = await ann.click(await ann.click(await ann.slash("resign"), "Yes, resign"), "Review")
    await world.sees(review, "The coach is still playing")
    done.set()
    await world.at_rest()
    assert "the coach lost: it got 57 of 104 home" in review.messages[-1].text
    assert "the coach lost" in (await ann.click(await ann.click(review.messages[0], "Replay"), "Review")).text


async def test_trying_a_mistake_again_keeps_the_review_and_spoils_no_statistics(world, ann, review):
    before = (await ann.slash("stats")).text
    mistake = await ann.click(review, "See mistakes")
    board = await ann.click(mistake, "Try it")
    assert move_number(board) == 4 and "Find something better than a draw" in board.text
    assert board.message.id != mistake.message.id and world.latest(mistake).text == mistake.text
    retry = await world.game_of(ann)
    world.clock.advance(5)
    await ann.click(mistake, "Try it")
    assert (await world.game_of(ann)).id == retry.id

    verdicts = {
        "d": "the move from your game: this buried the 2♣",
        "7>5": "the coach's move. Play on",
        "4>1": "about as good as the coach's. Play on",
    }
    for move, verdict in verdicts.items():
        assert verdict in (await ann.slash("move", moves=move)).text
        assert "Find something better" in (await ann.slash("undo")).text
    await ann.slash("move", moves="7>5")
    assert "counts in no statistics" in (await ann.slash("draw")).text
    await ann.click(await ann.click(await ann.slash("resign"), "Yes, resign"), "Review")
    assert (await ann.slash("stats")).text == before
    assert "changed" in (await forge(ann, mistake, button(mistake, "Try it").custom_id[:-1] + "0")).text


async def test_accuracy_is_kept_for_stats_and_exported(world, ann, review):
    accuracy = re.search(r"accuracy (\d+)%", review.text)[1]
    assert f"Accuracy: {accuracy}% in the last reviewed game" in (await ann.slash("stats")).text
    ((_, exported),) = await world.app.exports.of_player(ann.id)
    assert round(100 * json.loads(exported)["games"][0]["accuracy"]) == int(accuracy)
    await world.board_of(ann, DEAL)
    await ann.slash("draw")
    await ann.slash("review")  # a game that is still on has no accuracy yet
    assert "last reviewed game" in (await ann.slash("stats")).text


async def test_a_past_game_is_stepped_through_as_the_player_saw_it(ann, review):
    shown = await ann.click(review, "Replay")
    assert move_number(shown) == 0 and button(shown, "Previous").disabled
    for label, move in (("Next", 1), ("10 »", 11), ("10 »", 12), ("Previous", 11), ("« 10", 1)):
        shown = await ann.click(shown, custom_id=button(shown, label).custom_id)
        assert move_number(shown) == move
    assert "Drew 8♦" in shown.text and move_number(await ann.select(shown, "10")) == 10


async def test_the_text_board_has_mistakes_in_words(ann, review):
    await ann.slash("settings", board="text")
    mistake = await ann.click(review, "See mistakes")
    assert "2 of clubs" in mistake.text and not mistake.message.attachments


async def test_nobody_else_sees_a_review_and_a_dailys_waits_for_its_close(world, ann, bob, review):
    def ids(game_id):
        verbs = ("summary", "hindsight", "review")
        return (
            [f"1:{verb}:{game_id}" for verb in verbs]
            + [f"1:{verb}:{game_id}:0" for verb in ("mistake", "try-it", "step:played", "step:win")]
            + [f"1:step-better:{game_id}:0:0:0", f"1:line:played.{game_id}:0", f"1:animate:win.{game_id}"]
        )

    theirs = await bob.slash("help")
    for custom_id in ids((await world.game_of(ann)).id):
        assert "somebody else's game" in (await forge(bob, theirs, custom_id)).text
    await world.set_daily()
    await ann.click(await ann.slash("daily"), "Draw")
    ending = await ann.click(await ann.slash("resign"), "Yes, resign")
    assert "Review" not in labels(ending)
    daily, day = (await world.game_of(ann)).id, world.clock.today
    solution = f"1:step-daily:forty-thieves:{day}:0:999"
    for custom_id in (*ids(daily), solution):
        refused = await forge(ann, ending, custom_id)
        assert "<t:" in refused.text and not refused.message.attachments, custom_id
    world.clock.advance(86_400)
    assert "accuracy" in (await forge(ann, ending, f"1:summary:{daily}")).text
    end = await forge(ann, ending, solution)
    assert (move_number(end), cards_home(end)) == (len(EASY_LINE), 104)
