"""Numbers, times and dates, as a player reads them."""

from datetime import date

from tapete.client.i18n import _, decimal, ngettext
from tapete.core.message import Share

NOTHING = "-"


def part_of(part: int, whole: int) -> str:
    return _("{part} of {whole}").format(part=number(part), whole=number(whole))


def ordinal(place: int) -> str:
    places = (
        _("1st"),
        _("2nd"),
        _("3rd"),
        _("4th"),
        _("5th"),
        _("6th"),
        _("7th"),
        _("8th"),
        _("9th"),
    )
    return places[place - 1] if 0 < place <= len(places) else str(place)


def number(count: int) -> str:
    # Translators: this is how your language groups the digits of a thousand.
    return f"{count:,}".replace(",", _("1,000")[1:-3])


def signed(value: float) -> str:
    return "+" * (value > 0) + decimal(value)


def percent(part: float, whole: float = 1) -> str:
    return str(Share(part / whole)) if whole else NOTHING


def exact_percent(share: float, digits: int = 1) -> str:
    return f"{decimal(100 * share, digits)}%"


def streak(run: int) -> str:
    if run > 0:
        return ngettext("{count} win", "{count} wins", run).format(count=run)
    if run < 0:
        return ngettext("{count} loss", "{count} losses", -run).format(count=-run)
    return NOTHING


def clock(seconds: int) -> str:
    """The length of one game."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def duration(seconds: int) -> str:
    """The length of many."""
    if seconds < 60:
        return _("{count} s").format(count=seconds)
    if seconds < 2 * 3600:
        return _("{count} min").format(count=round(seconds / 60))
    return _("{count} h").format(count=number(round(seconds / 3600)))


def weekday(day: date) -> str:
    return _("Mon Tue Wed Thu Fri Sat Sun").split()[day.weekday()]


def month(day: date) -> str:
    return _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]


def short_date(day: date, today: date) -> str:
    words = _("{day} {month}") if day.year == today.year else _("{day} {month} {year}")
    return words.format(day=day.day, month=month(day), year=day.year)
