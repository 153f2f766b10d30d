"""Asking for a reminder of the daily, and the reminder itself."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.chat.markup import clock_time, from_now
from bot.chat.screen import Screen, Style, button, lines, menu, option, press_id, row
from bot.clock import close_of, day_of
from bot.core.zones import hour_on
from bot.features.reminders.service import MOST_UNANSWERED, ReminderMessage
from bot.i18n.zone_names import hour_in, tell_zone
from data.tables.reminders import Reminder, Stopped
from data.tables.zones import UTC
from solitaire.words.phrase import mark
from solitaire.words.translate import tr, translate, trc, trn

_STOPPED: dict[str, str] = {
    Stopped.UNDELIVERED: mark(
        "Your reminders stopped, as Discord would not deliver one. Allow DMs from this server first."
    ),
    Stopped.UNANSWERED: mark("Your reminders stopped, as {most} in a row went unanswered."),
}


def reminder_screen(reminder: Reminder | None, zone: str, now: float) -> Screen:
    """`zone` is the one in which the player chooses, which an earlier choice need not be in."""
    local, today = datetime.fromtimestamp(now, ZoneInfo(zone)), day_of(now)
    is_on = reminder is not None and not reminder.stopped
    if reminder and is_on:
        state = "🔔 " + tr(
            "**Reminders are on**, at {hour}, which is {time} for you.",
            hour=hour_in(reminder.hour, reminder.zone),
            time=clock_time(hour_on(today, reminder.hour, reminder.zone)),
        )
    elif reminder and reminder.stopped:
        state = translate(_STOPPED[reminder.stopped], most=MOST_UNANSWERED)
    else:
        state = "🔕 " + tr("**Reminders are off.**")
    text = lines(
        state,
        tr(
            "Choose an hour to get a DM on days when you have not played a daily by then. A daily closes at {time}.",
            time=clock_time(close_of(today)),
        ),
        f"-# {tell_zone(zone, now)}",
    )
    # The zone may not be the reader's, but they can count from now.
    hours = [option(hour_in(hour, zone), hour, _from_this_hour((hour - local.hour) % 24)) for hour in range(24)]
    choose = press_id("reminder-hour") if zone == UTC else press_id("reminder-hour", zone)
    stop = button(trc("button", "Stop reminders"), press_id("reminder-stop"), Style.RED) if is_on else None
    change = button(trc("button", "Time zone"), press_id("zone-ask"))
    return Screen(text, [menu(trc("menu", "Choose an hour"), choose, hours), row(change, stop)])


def message_screen(reminder: ReminderMessage) -> Screen:
    closes = from_now(close_of(reminder.day))
    streak = trn(
        "Play to keep your streak of {count:,} day.", "Play to keep your streak of {count:,} days.", reminder.streak
    )
    last = tr("This is the last reminder, unless you play a daily before the next is due.")
    text = lines(
        # Translators: {from_now} is like "in 5 minutes".
        tr(
            "Today's three puzzles and **{game}** daily are waiting. They close {from_now}.",
            game=reminder.rules,
            from_now=closes,
        ),
        f"🔥 {streak}" if reminder.streak > 1 else None,
        f"-# {last}" if reminder.is_last else None,
    )
    three = button(trc("button", "Today's three"), press_id("three"), Style.GREEN)
    play = button(trc("button", "Play the deal"), press_id("daily", reminder.rules, reminder.day), Style.BLUE)
    others = (
        button(trc("button", "Change hour"), press_id("reminder")),
        button(trc("button", "Stop reminders"), press_id("reminder-stop")),
    )
    return Screen(text, [row(three, play), row(*others)])


def _from_this_hour(hours: int) -> str:
    return trn("{count} hour after this one", "{count} hours after this one", hours) if hours else tr("This hour")
