"""How a day's challenges went, in words."""

from collections.abc import Mapping
from datetime import date

from tapete.client.figures import clock
from tapete.client.games.registry import DAILIES, LISTINGS
from tapete.client.i18n import _, ngettext
from tapete.saves.history.daily import DailyResult


def streak_words(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days).format(count=days)


def blunders_words(count: int) -> str:
    words = ngettext("{count} blunder to put right", "{count} blunders to put right", count)
    return words.format(count=count)


def hint(game: str | None) -> str:
    """What a game's challenge is. None is for the blunders."""
    return _(DAILIES[game].hint) if game else _("A position from a game that you reviewed.")


def outcome(result: DailyResult | None) -> str:
    if result is None:
        return ""
    if not result.done:
        return _("tried")
    if LISTINGS[result.game].scored:
        return ngettext("{score} point", "{score} points", result.score).format(score=result.score)
    if result.seconds:
        return clock(result.seconds)
    return ngettext("{count} try", "{count} tries", result.tries).format(count=result.tries)


def share_line(day: date, results: Mapping[str, DailyResult]) -> str:
    """It gives nothing away."""
    parts = (
        f"{_(daily.title)} {outcome(results.get(game)) or '-'}" for game, daily in DAILIES.items()
    )
    return f"Tapete {day.isoformat()}: {', '.join(parts)}"
