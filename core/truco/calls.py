"""The three bets: what may be said in each, and what it puts at stake."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Bet(StrEnum):
    TRUCO = auto()
    ENVIDO = auto()
    FLOR = auto()


class Call(StrEnum):
    ENVIDO = auto()
    REAL_ENVIDO = auto()
    FALTA_ENVIDO = auto()
    TRUCO = auto()
    RETRUCO = auto()
    VALE_CUATRO = auto()
    QUIERO = auto()
    NO_QUIERO = auto()
    MAZO = auto()
    FLOR = auto()
    CON_FLOR_QUIERO = auto()
    ME_ACHICO = auto()
    CONTRAFLOR = auto()
    CONTRAFLOR_AL_RESTO = auto()


Chain = tuple[Call, ...]  # a bet's calls so far, the teams taking turns

CALLS: dict[Bet, Chain] = {
    Bet.TRUCO: (Call.TRUCO, Call.RETRUCO, Call.VALE_CUATRO),
    Bet.ENVIDO: (Call.ENVIDO, Call.REAL_ENVIDO, Call.FALTA_ENVIDO),
    Bet.FLOR: (Call.FLOR, Call.CONTRAFLOR, Call.CONTRAFLOR_AL_RESTO),
}
BET_OF: dict[str, Bet] = {call: bet for bet, calls in CALLS.items() for call in calls}
ACCEPTS = (Call.QUIERO, Call.CON_FLOR_QUIERO)
DECLINES = (Call.NO_QUIERO, Call.ME_ACHICO)

FLOR_POINTS = 3
_ENVIDO_POINTS = {Call.ENVIDO: 2, Call.REAL_ENVIDO: 3}
_FLOR_CONTEST_POINTS = {Call.FLOR: 4, Call.CONTRAFLOR: 6}


@dataclass(frozen=True, slots=True)
class Stake:
    accepted: int  # to whoever turns out to have the cards
    declined: int  # to the last caller


def raises(bet: Bet, chain: Chain, basic: bool = False) -> Chain:
    """The calls that may come next; for an empty chain, those that open the bet."""
    calls = CALLS[bet]
    higher = calls[calls.index(chain[-1]) + 1 :] if chain else calls
    match bet:
        case Bet.TRUCO:
            return higher[:1]
        case Bet.FLOR:
            return higher if chain else (Call.FLOR,)
        case Bet.ENVIDO if basic:
            return () if chain else (Call.ENVIDO,)
        case Bet.ENVIDO:
            return calls if chain == (Call.ENVIDO,) else higher


def replies(chain: Chain) -> tuple[Call, Call]:
    """How to say yes, and no, to a chain's last call."""
    if chain[-1] is Call.FLOR:
        return Call.CON_FLOR_QUIERO, Call.ME_ACHICO
    return Call.QUIERO, Call.NO_QUIERO


def stake(chain: Chain, falta: int) -> Stake:
    """Declining pays what was on the table before the last call."""
    unanswered = FLOR_POINTS if chain[0] is Call.FLOR else 1
    return Stake(_points(chain, falta), _points(chain[:-1], falta) if chain[:-1] else unanswered)


def _points(chain: Chain, falta: int) -> int:
    last = chain[-1]
    if last in (Call.FALTA_ENVIDO, Call.CONTRAFLOR_AL_RESTO):
        return falta
    match BET_OF[last]:
        case Bet.TRUCO:
            return len(chain) + 1
        case Bet.ENVIDO:
            return sum(_ENVIDO_POINTS[call] for call in chain)
        case Bet.FLOR:
            return _FLOR_CONTEST_POINTS[last]
