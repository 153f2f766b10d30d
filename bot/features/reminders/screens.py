"""Asking for a reminder of the daily, and the reminder itself."""

from bot.chat.markup import clock_time, from_now
from bot.chat.screen import Screen, Style, button, lines, menu, option, press_id, row
from bot.clock import DAY, HOUR, close_of
from bot.features.reminders.service import MOST_UNANSWERED, ReminderMessage
from data.tables.reminders import Reminder, Stopped
from solitaire.words.phrase import mark
from solitaire.words.translate import tr, translate, trc, trn

_STOPPED: dict[str, str] = {
    Stopped.UNDELIVERED: mark(
        "Your reminders stopped, as Discord would not deliver one. Allow DMs from this server first."
    ),
    Stopped.UNANSWERED: mark("Your reminders stopped, as {most} in a row went unanswered."),
}


def reminder_screen(reminder: Reminder | None, now: float) -> Screen:
    this_hour = int(now % DAY // HOUR)
    is_on = reminder is not None and not reminder.stopped
    if reminder and is_on:
        moment = now - now % DAY + reminder.hour * HOUR
        state = "🔔 " + tr(
            "**Reminders are on**, at {utc} UTC, which is {time} for you.",
            utc=_on_the_clock(reminder.hour),
            time=clock_time(moment),
        )
    elif reminder and reminder.stopped:
        state = translate(_STOPPED[reminder.stopped], most=MOST_UNANSWERED)
    else:
        state = "🔕 " + tr("**Reminders are off.**")
    text = lines(
        state,
        tr(
            "Choose an hour to get a DM on days when you have not played a daily by then. "
            "It is {utc} UTC now, and a daily closes at 00:00 UTC.",
            utc=_on_the_clock(this_hour, int(now % HOUR // 60)),
        ),
    )
    # A menu cannot show the reader's own time, but they can count from now.
    hours = [option(f"{_on_the_clock(hour)} UTC", hour, _from_this_hour((hour - this_hour) % 24)) for hour in range(24)]
    stop = button(trc("button", "Stop reminders"), press_id("reminder-stop"), Style.RED) if is_on else None
    return Screen(text, [menu(trc("menu", "Choose an hour"), press_id("reminder-hour"), hours), row(stop)])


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


def _on_the_clock(hour: int, minute: int = 0) -> str:
    return f"{hour:02}:{minute:02}"


def _from_this_hour(hours: int) -> str:
    return trn("{count} hour after this one", "{count} hours after this one", hours) if hours else tr("This hour")
