"""How a day's challenges went, in words."""

from collections.abc import Mapping
from datetime import date

from tapete.client.figures import clock
from tapete.client.games.registry import DAILIES, LISTINGS
from tapete.client.i18n import _, ngettext
from tapete.saves.history.daily import DailyResult


def streak_words(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days).format(count=days)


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
