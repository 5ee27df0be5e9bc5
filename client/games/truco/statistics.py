"""Truco's own figures, and its ladder."""

from collections import Counter

from tapete.client.figures import number
from tapete.client.i18n import N_, _
from tapete.client.statistics_parts import Figure, GameStatistics, Ladder, Section, rate
from tapete.saves.history.game_totals import Totals


def sections(totals: Totals) -> list[Section]:
    count = Counter(totals.tallies)
    won = [
        rate(_("Hands"), count["hands_won"], count["hands"]),
        rate(_("Envidos"), count["envidos_won"], count["envidos"]),
        rate(_("Trucos"), count["trucos_won"], count["trucos"]),
    ]
    bluffs = [
        Figure(_("Bluffs made"), number(count["bluffs"])),
        rate(_("Got away with"), count["bluffs_won"], count["bluffs"]),
        Figure(_("Bluffs you caught"), number(count["bluffs_caught"])),
    ]
    return [Section(_("Hands and calls won"), won), Section(_("Bluffs"), bluffs)]


STATISTICS = GameStatistics(
    N_(
        "Finish a match of Truco to see your win rate over time, the envidos and trucos "
        "you win, and the bluffs you make and catch."
    ),
    sections,
    ladder=Ladder(
        {"players": 2, "target": 15},
        N_("One against one, to 15"),
        {"easy": 1285, "normal": 1500, "hard": 1550},
    ),
)
