"""Dates in the language in use. `strftime` would follow the system's instead."""

from datetime import date, datetime

from game.core.language import Phrase, _, pgettext

MONTHS = (
    Phrase("January", "month"),
    Phrase("February", "month"),
    Phrase("March", "month"),
    Phrase("April", "month"),
    Phrase("May", "month"),
    Phrase("June", "month"),
    Phrase("July", "month"),
    Phrase("August", "month"),
    Phrase("September", "month"),
    Phrase("October", "month"),
    Phrase("November", "month"),
    Phrase("December", "month"),
)
SHORT_MONTHS = (
    Phrase("Jan", "short month"),
    Phrase("Feb", "short month"),
    Phrase("Mar", "short month"),
    Phrase("Apr", "short month"),
    Phrase("May", "short month"),
    Phrase("Jun", "short month"),
    Phrase("Jul", "short month"),
    Phrase("Aug", "short month"),
    Phrase("Sep", "short month"),
    Phrase("Oct", "short month"),
    Phrase("Nov", "short month"),
    Phrase("Dec", "short month"),
)
WEEKDAYS = (
    Phrase("Monday", "weekday"),
    Phrase("Tuesday", "weekday"),
    Phrase("Wednesday", "weekday"),
    Phrase("Thursday", "weekday"),
    Phrase("Friday", "weekday"),
    Phrase("Saturday", "weekday"),
    Phrase("Sunday", "weekday"),
)
SHORT_WEEKDAYS = (
    Phrase("Mon", "weekday"),
    Phrase("Tue", "weekday"),
    Phrase("Wed", "weekday"),
    Phrase("Thu", "weekday"),
    Phrase("Fri", "weekday"),
    Phrase("Sat", "weekday"),
    Phrase("Sun", "weekday"),
)


def month_and_year(day: date) -> str:
    text = _("{month} {year}").format(month=MONTHS[day.month - 1], year=day.year)
    return text[0].upper() + text[1:]


def in_words(day: date) -> str:
    month = MONTHS[day.month - 1]
    text = _("{day} {month} {year}")
    if day.day == 1:
        # Translators: for a language that writes this day otherwise, as French does: “{day}er”.
        text = pgettext("first of the month", "{day} {month} {year}")
    return text.format(day=day.day, month=month, year=day.year)


def in_short(day: date) -> str:
    month = SHORT_MONTHS[day.month - 1]
    text = pgettext("short", "{day} {month} {year}")
    return text.format(day=day.day, month=month, year=day.year)


def with_weekday(day: date) -> str:
    """To stand within a sentence."""
    return _("{weekday} {date}").format(weekday=WEEKDAYS[day.weekday()], date=in_words(day))


def when(then: datetime, now: datetime) -> str:
    """To follow a verb, such as “played”."""
    # Translators: this follows “Played”.
    recent = {0: _("today at {time}"), 1: _("yesterday at {time}")}
    # Translators: this follows “Played”.
    text = recent.get((now.date() - then.date()).days, _("on {date}"))
    return text.format(time=f"{then:%H:%M}", date=in_words(then))
