"""Poker's own figures, and its ladder."""

from collections import Counter

from tapete.client.figures import Figure, GameStatistics, Ladder, Section, number, ordinal, rate
from tapete.client.games.poker.hand_names import CATEGORIES
from tapete.client.i18n import N_, _, decimal, ngettext
from tapete.saves.history.game_totals import Totals


def sections(totals: Totals) -> list[Section]:
    count = Counter(totals.tallies)
    style = [
        rate(_("Hands won"), count["hands_won"], count["hands"]),
        rate(_("Hands played"), count["hands_played"], count["betting_hands"]),
        rate(_("Hands raised"), count["hands_raised"], count["betting_hands"]),
    ]
    tables = sum(totals.places.values())
    places = [
        rate(_("Finished {place}").format(place=ordinal(int(place))), taken, tables)
        for place, taken in sorted(totals.places.items())
    ]
    finishes = [_mean_finish(int(n), own) for n, own in sorted(totals.places_by_players.items())]
    times = {_(name): count[category.key] for category, name in reversed(CATEGORIES.items())}
    most = max(1, *times.values())
    made = [Figure(name, number(held), held / most) for name, held in times.items()]
    return [
        Section(_("Mean finish"), finishes),
        Section(_("How you play"), [*style, *places]),
        Section(_("Hands made"), made),
    ]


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
        "Finish a game of poker to see your win rate over time, your places, the hands "
        "you make, and how often you play and raise."
    ),
    sections,
    ladder=Ladder(
        {"variant": "holdem", "players": 2},
        N_("Hold'em, one against one"),
        {"easy": 1100, "normal": 1400, "hard": 1750},
        unrated=("duel",),
    ),
)
