"""How the rivals have been betting in this match, and how far that is from sound play."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import exp, lgamma

from tapete.core.truco.calls import ACCEPTS, BET_OF, DECLINES, Bet, Call
from tapete.core.truco.cards import strength
from tapete.core.truco.events import Event, Played, Said
from tapete.core.truco.tallies import split_hands
from tapete.core.truco.tricks import team_of

# The two choices in each bet, and how often the trained strategy takes each way.
SOUND_PLAY: dict[Bet, tuple[dict[str, float], dict[str, float]]] = {
    Bet.ENVIDO: ({"opens": 0.5, "passes": 0.5}, {"folds": 0.65, "accepts": 0.22, "raises": 0.13}),
    Bet.TRUCO: ({"opens": 0.3, "passes": 0.7}, {"folds": 0.6, "accepts": 0.35, "raises": 0.05}),
}

# Two guesses about a stranger: they play about that way, or their habits could be anything.
# The numbers are how many observations each guess is worth.
SOUND, ODD = 20.0, 1.5
ODD_AT_FIRST = 0.1

DUCKS = "ducks"


@dataclass(frozen=True, slots=True)
class Habits:
    """How often a rival does each thing in one kind of bet, when it has the chance."""

    opens: float
    folds: float
    raises: float


class Reading:
    def __init__(self, team: int, events: Sequence[Event]) -> None:
        """Of the rivals of `team`."""
        self._seen = Counter(
            deed for hand in split_hands(events)[:-1] for deed in _deeds(team, hand)
        )
        surprise = sum(
            self._fit(bet, choice, ODD) - self._fit(bet, choice, SOUND)
            for bet, choices in SOUND_PLAY.items()
            for choice in choices
        )
        odds = ODD_AT_FIRST / (1 - ODD_AT_FIRST) * exp(min(surprise, 50))
        self.oddness = odds / (1 + odds)
        self.takes_tricks = not self._seen[Bet.TRUCO, DUCKS]

    def habits(self, bet: Bet) -> Habits:
        """Flor is too rare to learn from, and is bet much as envido is."""
        bet = Bet.ENVIDO if bet is Bet.FLOR else bet
        opening, answering = SOUND_PLAY[bet]
        return Habits(
            opens=self._rate(bet, opening, "opens"),
            folds=self._rate(bet, answering, "folds"),
            raises=self._rate(bet, answering, "raises"),
        )

    def _rate(self, bet: Bet, choice: dict[str, float], way: str) -> float:
        times, chances = self._seen[bet, way], sum(self._seen[bet, other] for other in choice)
        odd, sound = ((times + choice[way] * prior) / (chances + prior) for prior in (ODD, SOUND))
        return self.oddness * odd + (1 - self.oddness) * sound

    def _fit(self, bet: Bet, choice: dict[str, float], prior: float) -> float:
        """The log-likelihood of what was seen, under a Dirichlet prior of that weight."""
        counts = [(self._seen[bet, way], share * prior) for way, share in choice.items()]
        total = sum(count for count, _ in counts)
        fit = sum(lgamma(count + weight) - lgamma(weight) for count, weight in counts)
        return fit + lgamma(prior) - lgamma(prior + total)


def _deeds(team: int, hand: Sequence[Event]) -> Iterator[tuple[Bet, str]]:
    opened: list[Bet] = []
    unanswered: list[Bet] = []
    have_played: set[int] = set()
    for event in hand:
        if isinstance(event, Said):
            if event.call is Call.FLOR:
                return  # it cuts across the other bets, and says nothing of anyone's style
            deed = _follow(event.call, opened, unanswered)
            if deed and team_of(event.seat) != team:
                yield deed
        elif isinstance(event, Played) and team_of(event.seat) != team:
            if not opened and event.seat not in have_played:
                yield Bet.ENVIDO, "passes"
            if Bet.TRUCO not in opened:
                yield Bet.TRUCO, "passes"
            have_played.add(event.seat)
    if _ducked(team, [event for event in hand if isinstance(event, Played)]):
        yield Bet.TRUCO, DUCKS


def _follow(call: Call, opened: list[Bet], unanswered: list[Bet]) -> tuple[Bet, str] | None:
    """Name what a call does, and keep both lists up to date."""
    if call in ACCEPTS + DECLINES:
        return unanswered.pop(), "accepts" if call in ACCEPTS else "folds"
    if not (bet := BET_OF.get(call)):
        return None
    if unanswered[-1:] == [bet]:
        return bet, "raises"
    unanswered.append(bet)
    if bet in opened:
        return None
    opened.append(bet)
    return bet, "opens"


def _ducked(team: int, plays: Sequence[Played]) -> bool:
    """The rival let our opening card win, and later showed one that would have beaten it."""
    if len(plays) < 2 or team_of(plays[0].seat) != team:
        return False
    led, *theirs = (strength(p.card) for p in plays if p is plays[0] or team_of(p.seat) != team)
    return theirs[0] < led < max(theirs) if theirs else False
