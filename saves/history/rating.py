"""The player's rating against the bots, and their record against each, from the history."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from tapete.core.elo import K, expected_score
from tapete.saves.history.pages import Entry

FIRST_RATING = 1200.0  # near the foot of the ladders
FIRST_GAMES = 10  # these move the rating twice as far, so that it soon finds its level


@dataclass
class Rating:
    history: list[float] = field(default_factory=lambda: [FIRST_RATING])  # then after each game
    # By bot, in games where every rival was that one.
    played: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)

    @property
    def now(self) -> float:
        return self.history[-1]

    @property
    def games(self) -> int:
        return len(self.history) - 1


def rate_player(results: Iterable[Entry], bots: Mapping[str, int]) -> Rating:
    """From one game's results, oldest first. Only those against `bots` and without help count."""
    rating = Rating()
    for entry in results:
        opponent = entry.opponent or ""
        if entry.assisted or entry.shared or entry.is_cash or opponent not in bots:
            continue
        rivals = [bots[bot] for bot in entry.bots if bot in bots] or [bots[opponent]]
        expected = sum([expected_score(rating.now, rival) for rival in rivals]) / len(rivals)
        step = 2 * K if rating.games < FIRST_GAMES else K
        rating.history.append(rating.now + step * (_score(entry) - expected))
        if not entry.bots:
            rating.played[opponent] += 1
            rating.won[opponent] += entry.won
    return rating


def _score(entry: Entry) -> float:
    """The share of the rivals that the player finished ahead of."""
    if entry.won or not entry.place or not entry.players or entry.place >= entry.players:
        return float(entry.won)
    return (entry.players - entry.place) / (entry.players - 1)
