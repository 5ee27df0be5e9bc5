"""What an ending adds from the history: the time taken, and any record or streak."""

from tapete.client.figures import clock
from tapete.client.games.registry import LISTINGS
from tapete.client.i18n import _
from tapete.client.player import Player
from tapete.client.words import joined
from tapete.saves.history.game_totals import Totals
from tapete.saves.history.pages import Entry, newest_first
from tapete.saves.history.totals import load_statistics
from tapete.saves.home import Home


def latest_result(player: Player, game: str) -> Entry | None:
    """Of the game that has just ended, once it is on the disk. Keep it off the event loop."""
    entry = next(iter(newest_first(player.home)), None) if player.flush() else None
    return entry if entry and entry.game == game else None


def result_facts(home: Home, entry: Entry) -> str:
    totals = load_statistics(home)[entry.game]
    return joined(_("Time {time}").format(time=clock(entry.seconds)), _feat(entry, totals))


def _feat(entry: Entry, totals: Totals) -> str:
    if entry.assisted:
        return _("with help")
    variant, alone = entry.variant, entry.opponent is None
    if alone and LISTINGS[entry.game].scored:
        is_best = 0 < entry.score == totals.best_scores.get(variant)
        return _("Your best score!") if is_best and totals.variants.played[variant] > 1 else ""
    if not entry.won:
        return ""
    earned = totals.earned
    if earned.won == 1:
        return _("Your first win!")
    if alone and earned.variants.won[variant] > 1 and entry.seconds == totals.best_times[variant]:
        return _("Your best time!")
    if earned.streak > 1:
        best = earned.streak == earned.best_streak
        words = _("{count} wins in a row, your best!") if best else _("{count} wins in a row")
        return words.format(count=earned.streak)
    return ""
