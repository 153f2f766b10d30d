"""Reminders of the daily."""

import json

from bot.clock import DAY, HOUR
from tests.bot.chat.steps import ask_for_reminders, direct_messages, play_daily
from tests.bot.harness import Jobs, actor_of, forge


async def test_a_reminder_comes_once_at_its_hour_to_those_who_asked_and_have_not_played(world, ann, bob, admin):
    for user in (ann, bob):
        assert "Reminders are on" in (await ask_for_reminders(user, 18)).text
    await play_daily(world, bob, 3)
    await admin.slash("play")
    await world.run(Jobs.REMIND)
    assert not direct_messages(world)
    world.clock.set("2027-03-10 18:00")
    world.discord.inject("channel_post", 503, applied=True)
    await world.run(Jobs.REMIND)
    world.clock.advance(20)
    await world.run(Jobs.REMIND, Jobs.REMIND)
    (sent,) = direct_messages(world)
    assert sent.channel.recipient["id"] == str(ann.id)
    assert "Ranked until" in (await ann.in_dm().click(sent, "Play the deal")).text
    assert json.loads((await world.app.exports.of_player(ann.id))[0].content)["reminder"][0]["hour"] == 18

    assert "Reminders are off" in (await ann.in_dm().click(sent, "Stop reminders")).text
    world.clock.set("2027-03-11 23:00")  # after downtime, too long after its hour
    await world.run(Jobs.REMIND)
    world.clock.set("2027-03-12 19:00")
    await world.run(Jobs.REMIND)
    assert [post.channel.recipient["id"] for post in direct_messages(world)] == [str(ann.id), str(bob.id)]


async def test_reminders_stop_after_a_week_unanswered_or_when_one_is_refused(world, ann):
    await ask_for_reminders(ann, 13)
    world.clock.advance(HOUR)
    for day in range(12):
        world.discord.rest.per_channel.clear()
        await world.run(Jobs.REMIND)
        if day == 1:
            await play_daily(world, ann, 3)
        world.clock.advance(DAY)
    assert ["last reminder" in post.text for post in direct_messages(world)] == [False] * 8 + [True]
    assert "went unanswered" in (await forge(ann, await ann.slash("help"), "1:reminder")).text

    await ask_for_reminders(ann, 13)
    world.discord.inject("channel_post", 403, code=50007)
    for _ in range(2):
        await world.run(Jobs.REMIND)
        world.clock.advance(DAY)
    assert len(direct_messages(world)) == 9
    assert "would not deliver" in (await forge(ann, await ann.slash("help"), "1:reminder")).text


async def test_reminders_are_paced(world):
    for number in range(7):
        await world.app.reminders.start(actor_of(world.discord.user(f"player {number}")), 12)
    reminding = world.job(Jobs.REMIND)
    assert await reminding.run() and len(direct_messages(world)) == 5


async def test_an_hour_is_in_the_servers_zone_or_ones_own_and_an_old_menu_keeps_utc(world, admin, ann, bob, cat):
    old = await cat.click(await cat.slash("settings"), "Remind me")
    await admin.slash("setup", timezone="berlin")
    await cat.select(old, "18:00 UTC")
    menus = [await user.click(await user.slash("settings"), "Remind me") for user in (ann, bob)]
    for user, menu in zip((ann, bob), menus, strict=True):
        await user.select(menu, "18:00 Europe/Berlin")
    form = await bob.click(menus[1], "Time zone")
    assert "names no time zone" in (await bob.submit(form, {"text": "Narnia"})).text
    assert "at 18:00 Asia/Kolkata" in (await bob.submit(form, {"text": "india"})).text
    assert json.loads((await world.app.exports.of_player(bob.id))[0].content)["time_zone"] == [{"zone": "Asia/Kolkata"}]
    came = []
    for day in ("03-27", "03-28"):  # the clocks go forward in between
        for time in ("12:00", "12:30", "16:00", "17:00", "18:00"):
            world.clock.set(f"2027-{day} {time}")
            await world.run(Jobs.REMIND)
            came += [(time, post.channel.recipient["username"]) for post in direct_messages(world)[len(came) :]]
    assert came[:3] == [("12:30", "bob"), ("17:00", "ann"), ("18:00", "cat")]
    assert came[3:] == [("12:30", "bob"), ("16:00", "ann"), ("18:00", "cat")]


async def test_a_menu_of_no_zone_is_refused(ann):
    shown = (await ann.click(await ann.slash("settings"), "Remind me")).message
    shown.components[1]["components"][0]["custom_id"] += ":Nowhere/Town"
    assert "not one this bot knows" in (await ann.select(shown, "18:00 UTC")).text
