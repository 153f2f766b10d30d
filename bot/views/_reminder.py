"""Asking for a reminder of the daily, and the reminder itself."""

from bot.services._reminders import MOST_UNANSWERED, Nudge
from bot.services.clock import DAY, HOUR, close_of
from bot.views.screen import Screen, Style, button, lines, menu, option, press_id, row
from bot.views.words import clock_time, counted, from_now
from data._reminders import Reminder, Stopped

_STOPPED: dict[str, str] = {
    Stopped.UNDELIVERED: "Your reminders stopped, as Discord would not deliver one. Allow DMs from this server first.",
    Stopped.UNANSWERED: f"Your reminders stopped, as {MOST_UNANSWERED} in a row went unanswered.",
}


def reminder_screen(reminder: Reminder | None, now: float) -> Screen:
    this_hour = int(now % DAY // HOUR)
    is_on = reminder is not None and not reminder.stopped
    if reminder and is_on:
        moment = now - now % DAY + reminder.hour * HOUR
        state = f"🔔 **Reminders are on**, at {reminder.hour:02}:00 UTC, which is {clock_time(moment)} for you."
    else:
        state = _STOPPED[reminder.stopped] if reminder and reminder.stopped else "🔕 **Reminders are off.**"
    text = lines(
        state,
        "Choose an hour to get a DM on days when you have not played a daily by then. "
        f"It is {this_hour:02}:{int(now % HOUR // 60):02} UTC now, and a daily closes at 00:00 UTC.",
    )
    # A menu cannot show the reader's own time, but they can count from now.
    hours = [option(f"{hour:02}:00 UTC", hour, _from_this_hour((hour - this_hour) % 24)) for hour in range(24)]
    stop = button("Stop reminders", press_id("reminder-stop"), Style.RED) if is_on else None
    return Screen(text, [menu("Choose an hour", press_id("reminder-hour"), hours), row(stop)])


def nudge_screen(nudge: Nudge) -> Screen:
    text = lines(
        f"Today's **{nudge.rules.name}** daily is waiting. It closes {from_now(close_of(nudge.day))}.",
        f"🔥 Play to keep your streak of {counted(nudge.streak, 'day')}." if nudge.streak > 1 else None,
        "-# This is the last reminder, unless you play a daily before the next is due." if nudge.is_last else None,
    )
    play = button("Play", press_id("daily", nudge.rules, nudge.day), Style.GREEN)
    others = button("Change hour", press_id("reminder")), button("Stop reminders", press_id("reminder-stop"))
    return Screen(text, [row(play, *others)])


def _from_this_hour(hours: int) -> str:
    return f"{counted(hours, 'hour')} after this one" if hours else "This hour"
