"""Solitaire's own figures."""

from tapete.client.figures import NOTHING, clock, number
from tapete.client.games.solitaire import DIFFICULTY_NAMES, variant_name
from tapete.client.i18n import N_, _
from tapete.client.statistics_parts import Figure, GameStatistics, Section, rate
from tapete.saves.history.game_totals import Totals


def sections(totals: Totals) -> list[Section]:
    times, moves = [], []
    for variant in totals.variants.most_played():
        name = variant_name(variant)
        best, fewest = totals.best_times.get(variant), totals.fewest_moves.get(variant)
        times.append(Figure(name, NOTHING if best is None else clock(best)))
        moves.append(Figure(name, NOTHING if fewest is None else number(fewest)))
    graded = totals.earned.difficulties
    rates = [
        rate(_(name), graded.won.get(key, 0), graded.played.get(key, 0))
        for key, name in DIFFICULTY_NAMES.items()
        if graded.played
    ]
    return [
        Section(_("Wins by difficulty"), rates),
        Section(_("Best time"), times),
        Section(_("Fewest moves"), moves),
    ]


STATISTICS = GameStatistics(
    N_(
        "Finish a solitaire to see your win rate over time, and your best time and fewest "
        "moves in each variant."
    ),
    sections,
)
