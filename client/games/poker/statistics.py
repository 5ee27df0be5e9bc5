"""Poker's own figures, and its ladder."""

from collections import Counter

from tapete.client.figures import number, ordinal, percent, signed
from tapete.client.i18n import N_, _, decimal, ngettext
from tapete.client.statistics_parts import Figure, GameStatistics, Ladder, Section, rate
from tapete.core.poker import tallies
from tapete.core.poker.positions import TablePosition
from tapete.saves.history.game_totals import Totals

HABITS = {
    tallies.PLAYED: N_("Played (VPIP)"),
    tallies.RAISED: N_("Raised (PFR)"),
    tallies.THREE_BET: N_("3-bet"),
    tallies.FOLD_TO_THREE_BET: N_("Fold to 3-bet"),
    tallies.CONTINUATION_BET: N_("C-bet"),
    tallies.FOLD_TO_CONTINUATION_BET: N_("Fold to c-bet"),
}


def sections(totals: Totals) -> list[Section]:
    count = Counter(totals.tallies)
    won = rate(_("Hands won"), count["hands_won"], count["hands"])
    tables = sum(totals.places.values())
    places = [
        rate(_("Finished {place}").format(place=ordinal(int(place))), taken, tables)
        for place, taken in sorted(totals.places.items())
    ]
    finishes = [_mean_finish(int(n), own) for n, own in sorted(totals.places_by_players.items())]
    return [
        Section(_("Cash games"), _cash_figures(totals)),
        Section(_("How you play"), [won, *habit_figures(count)]),
        Section(_("Played / raised, by position"), position_figures(count)),
        Section(_("Mean finish"), [*finishes, *places]),
    ]


def _headline(totals: Totals) -> list[Figure]:
    gain = totals.big_blinds_per_100
    return [] if gain is None else [Figure(_("bb/100"), signed(gain), colour="accent")]


def _cash_figures(totals: Totals) -> list[Figure]:
    cash, gain = totals.cash, totals.big_blinds_per_100
    if gain is None:
        return []
    return [
        Figure(_("Big blinds per 100 hands"), signed(gain), colour="good" if gain > 0 else "text"),
        Figure(_("Big blinds in all"), signed(cash.big_blinds)),
        Figure(_("Hands"), number(cash.hands)),
        Figure(_("Games"), number(cash.games)),
    ]


def habit_figures(count: Counter[str]) -> list[Figure]:
    """Those that there has been a chance to show."""
    return [
        rate(_(label), count[habit.done], count[habit.chances])
        for habit, label in HABITS.items()
        if count[habit.chances]
    ]


def position_figures(count: Counter[str]) -> list[Figure]:
    figures = []
    for position in TablePosition:
        played, raised = tallies.PLAYED.at(position), tallies.RAISED.at(position)
        if hands := count[played.chances]:
            rates = " / ".join(percent(count[habit.done], hands) for habit in (played, raised))
            note = ngettext("{count} hand", "{count} hands", hands).format(count=number(hands))
            figures.append(Figure(position.value, rates, count[played.done] / hands, note))
    return figures


def _mean_finish(players: int, places: dict[str, int]) -> Figure:
    """The bar is full for always winning, and empty for always being the first one out."""
    games = sum(places.values())
    mean = sum(int(place) * count for place, count in places.items()) / games
    return Figure(
        _("Table of {count}").format(count=players),
        decimal(mean),
        (players - mean) / max(1, players - 1),
        ngettext("{count} game", "{count} games", games).format(count=number(games)),
    )


STATISTICS = GameStatistics(
    N_(
        "Finish a game of poker to see your win rate over time, your places, "
        "and how often you play and raise."
    ),
    sections,
    _headline,
    ladder=Ladder(
        {"variant": "holdem", "players": 2},
        N_("Hold'em, one against one"),
        {"easy": 1100, "normal": 1400, "hard": 1750},
        unrated=("duel",),
    ),
)
