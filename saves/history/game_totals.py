"""What one game's results add up to. They are added many at a time, which is far quicker."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct, field

from tapete.saves.history.pages import Entry
from tapete.saves.history.trend import Calendar, Trend


class Split(Struct, forbid_unknown_fields=True):
    """Games played and won, by variant, opponent or difficulty, or against each person."""

    played: dict[str, int] = {}
    won: dict[str, int] = {}

    def add(self, played: Iterable[str], won: Iterable[str]) -> None:
        _increase(self.played, Counter(played))
        _increase(self.won, Counter(won))

    def most_played(self) -> list[str]:
        return sorted(self.played, key=lambda name: (-self.played[name], name))


class Wins(Struct, forbid_unknown_fields=True):
    played: int = 0
    won: int = 0
    streak: int = 0  # wins in a row, or losses if below zero
    best_streak: int = 0
    worst_streak: int = 0  # the most losses in a row
    variants: Split = field(default_factory=Split)
    opponents: Split = field(default_factory=Split)
    difficulties: Split = field(default_factory=Split)

    @property
    def lost(self) -> int:
        return self.played - self.won

    @property
    def win_rate(self) -> float:
        return self.won / (self.played or 1)

    def add(self, results: Sequence[Entry]) -> None:
        wins = [entry for entry in results if entry.won]
        self.played += len(results)
        self.won += len(wins)
        self.variants.add([e.variant for e in results], [e.variant for e in wins])
        self.opponents.add(
            [e.opponent for e in results if e.opponent], [e.opponent for e in wins if e.opponent]
        )
        self.difficulties.add(
            [e.difficulty for e in results if e.difficulty],
            [e.difficulty for e in wins if e.difficulty],
        )
        # A letter for each game, from the start of the streak under way.
        letters = "W" * self.streak + "L" * -self.streak
        letters += "".join(["W" if entry.won else "L" for entry in results])
        winning, losing = letters.split("L"), letters.split("W")
        self.streak = len(winning[-1]) - len(losing[-1])
        self.best_streak = max(self.best_streak, len(max(winning)))
        self.worst_streak = max(self.worst_streak, len(max(losing)))


class CashTotals(Struct, forbid_unknown_fields=True):
    games: int = 0
    hands: int = 0
    big_blinds: float = 0.0

    def add(self, results: Sequence[Entry]) -> None:
        self.games += len(results)
        self.hands += sum([entry.tallies.get("hands", 0) for entry in results])
        self.big_blinds += sum([entry.big_blinds or 0 for entry in results])


class Totals(Wins):
    """One game's figures. They take much the same room however long the history is."""

    # Without the wins that had help. Its losses stay, so that asking for help saves no streak.
    earned: Wins = field(default_factory=Wins)
    cash: CashTotals = field(default_factory=CashTotals)  # these are not among those `played`
    assisted: int = 0
    seconds: int = 0
    longest_seconds: int = 0
    points: int = 0
    # Of the games played alone. Against rivals a score may count something else, such as rounds.
    runs: int = 0
    run_points: int = 0
    # Records are kept by variant, and only games without help set them.
    best_scores: dict[str, int] = {}
    best_times: dict[str, int] = {}
    fewest_moves: dict[str, int] = {}
    tallies: dict[str, int] = {}
    places: dict[str, int] = {}
    places_by_players: dict[str, dict[str, int]] = {}
    rivals: Split = field(default_factory=Split)  # head to head, by account or else by nickname
    rival_names: dict[str, str] = {}  # by account
    calendar: Calendar = field(default_factory=Calendar)
    trend: Trend = field(default_factory=Trend)  # of the results that `earned` counts

    @property
    def finished(self) -> int:
        return self.played + self.cash.games

    @property
    def big_blinds_per_100(self) -> float | None:
        return 100 * self.cash.big_blinds / self.cash.hands if self.cash.hands else None

    @property
    def people(self) -> Split:
        """Head to head at shared tables, under each rival's latest nickname."""
        people = Split()
        for counts, named in (self.rivals.played, people.played), (self.rivals.won, people.won):
            for rival, count in counts.items():
                _increase(named, {self.rival_names.get(rival, rival): count})
        return people

    @property
    def mean_score(self) -> float:
        return self.points / (self.played or 1)

    @property
    def mean_run_score(self) -> float:
        return self.run_points / (self.runs or 1)

    @property
    def best_score(self) -> int:
        return max(self.best_scores.values(), default=0)

    def add(self, results: Sequence[Entry]) -> None:
        self.calendar.add([entry.finished.date() for entry in results])
        seconds = [entry.seconds for entry in results]
        self.seconds += sum(seconds)
        self.longest_seconds = max([self.longest_seconds, *seconds])
        self._add_tallies(results)
        self.cash.add([entry for entry in results if entry.big_blinds is not None])
        results = [entry for entry in results if entry.big_blinds is None]
        super().add(results)
        earned = [entry for entry in results if not (entry.won and entry.assisted)]
        self.earned.add(earned)
        self.trend.add(earned)
        self.points += sum([entry.score for entry in results])
        runs = [entry.score for entry in results if entry.rival_score is None]
        self.runs += len(runs)
        self.run_points += sum(runs)
        unaided = [entry for entry in results if not entry.assisted]
        self.assisted += len(results) - len(unaided)
        self._add_rivals([entry for entry in results if entry.beat or entry.lost_to])
        self._add_places(results)
        self._set_records(unaided)

    def _add_rivals(self, results: Sequence[Entry]) -> None:
        beaten = [entry.rivals.get(name, name) for entry in results for name in entry.beat]
        victors = [entry.rivals.get(name, name) for entry in results for name in entry.lost_to]
        self.rivals.add([*beaten, *victors], beaten)
        self.rival_names |= {who: name for entry in results for name, who in entry.rivals.items()}

    def _add_places(self, results: Sequence[Entry]) -> None:
        places = Counter([(entry.place, entry.players) for entry in results if entry.place])
        for (place, players), count in places.items():
            _increase(self.places, {str(place): count})
            if players:
                _increase(self.places_by_players.setdefault(str(players), {}), {str(place): count})

    def _add_tallies(self, results: Sequence[Entry]) -> None:
        sums: dict[str, int] = defaultdict(int)
        for entry in results:
            for name, count in entry.tallies.items():
                sums[name] += count
        _increase(self.tallies, sums)

    def _set_records(self, results: Sequence[Entry]) -> None:
        scores, times, moves = self.best_scores, self.best_times, self.fewest_moves
        for entry in results:
            variant = entry.variant
            if entry.score >= scores.get(variant, 0):
                scores[variant] = entry.score
            if entry.won and entry.seconds <= times.get(variant, entry.seconds):
                times[variant] = entry.seconds
            if entry.won and entry.moves <= moves.get(variant, entry.moves):
                moves[variant] = entry.moves


def _increase(counts: dict[str, int], by: Mapping[str, int]) -> None:
    for name, count in by.items():
        counts[name] = counts.get(name, 0) + count
