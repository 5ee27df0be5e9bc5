"""The rules of a hand for two, on arrays. A test holds them to the real engine."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tapete.core.truco.strategy.state import (
    ACCEPT,
    ACCEPTED,
    ACTIONS,
    CLOSED,
    CONTRAFLOR,
    DECLINE,
    DECLINED,
    ENVIDO,
    ENVIDO_PENDING,
    FALTA_ENVIDO,
    FLOR,
    FLOR_PENDING,
    MAZO,
    NONE,
    OPEN,
    PIPS,
    REAL_ENVIDO,
    RESTO,
    TRUCO,
    State,
)

Array = NDArray[Any]

ME, RIVAL = 1, -1  # as the value of a field that names a player, where 0 is nobody
_PIPS = np.array(PIPS, np.int8)


@dataclass(slots=True)
class Duels:
    """Many hands, each seen from the side that is to move. The last axis runs over the hands.

    The cards, the actions and the states of the side bet are those of `State`.
    """

    # A row for the mover, and one for the rival.
    cards: Array  # three places each: those still held, best first, and then NONE
    played: Array  # a place for each trick
    table: Array  # the strength laid in this trick
    tanto: Array
    declared: Array
    flor: Array  # 0 with none, and once it is too late to sing it
    sung: Array
    needs: Array

    # Each of these names a player.
    mano: Array
    turn: Array  # who is due to lay a card
    first_trick: Array
    truco_caller: Array  # the last to call
    side_opener: Array
    side_caller: Array
    side_winner: Array

    trick: Array
    value: Array
    truco_pending: Array
    truco_moments: Array  # when each of its three calls was made
    side: Array
    side_call: Array  # the last one
    stake: Array
    refusal: Array
    over: Array
    falta: Array
    with_flor: Array
    basic_bets: Array
    late_envido: Array

    def __len__(self) -> int:
        return len(self.over)

    def take(self, hands: Array) -> "Duels":
        """A copy of the hands at those indexes."""
        return Duels(*(getattr(self, name).take(hands, axis=-1) for name in _FIELDS))

    def swap(self, hands: Array) -> None:
        """Turn the table round, in the hands where the mask is true."""
        mask = hands.view(np.int8)
        for name in _PAIRED:
            pair = getattr(self, name)
            pair ^= (pair[0] ^ pair[1]) * mask
        sign = 1 - 2 * mask
        for name in _PLAYERS:
            getattr(self, name)[:] *= sign

    @property
    def side_pending(self) -> Array:
        pending: Array = (self.side == ENVIDO_PENDING) | (self.side == FLOR_PENDING)
        return pending

    @property
    def needs_by_place(self) -> Array:
        """With the mano's first."""
        return np.where(self.mano == ME, self.needs, self.needs[::-1])


_FIELDS = tuple(each.name for each in fields(Duels))
_PAIRED = _FIELDS[: _FIELDS.index("mano")]
_PLAYERS = _FIELDS[_FIELDS.index("mano") : _FIELDS.index("trick")]


def deal(cards: Array, needs: Any, **options: Any) -> Duels:
    """`cards` has the shape (2, 3, hands), and like `needs` has the mano's first.

    The options are `falta`, `with_flor`, `basic_bets` and `late_envido`.
    """

    def filled(value: Any, *shape: int) -> Array:
        return np.full((*shape, cards.shape[-1]), value, np.int8)

    duels = Duels(*(filled(0) for _ in _FIELDS))
    duels.cards = -np.sort(-cards, axis=1).astype(np.int8, order="C")
    duels.played, duels.truco_moments = filled(NONE, 2, 3), filled(NONE, 3)
    duels.table, duels.declared, duels.sung = filled(NONE, 2), filled(NONE, 2), filled(0, 2)
    duels.mano, duels.turn, duels.value = filled(ME), filled(ME), filled(1)
    duels.needs = filled(np.reshape(needs, (2, -1)), 2)
    for name, value in options.items():
        setattr(duels, name, filled(value))
    first, second, third = duels.cards.swapaxes(0, 1)
    duels.tanto = tanto_of(first, second, third)
    duels.flor = flor_of(first, second, third) * duels.with_flor
    return duels


def duel_of(state: State, seat: int) -> Duels:
    """The one hand in which that seat is to move."""
    seats, tops = (seat, 1 - seat), state.tops[2 * state.trick :]

    def player(other: int) -> int:
        return ME if other == seat else RIVAL if other == 1 - seat else 0

    def pair(values: list[int]) -> list[int]:
        return [values[each] for each in seats]

    known = {
        "cards": [(state.cards[3 * at :][: state.held[at]] + [NONE] * 3)[:3] for at in seats],
        "played": [state.played[3 * at :][:3] for at in seats],
        "table": pair(tops),
        "tanto": pair(state.tanto),
        "declared": pair(state.declared),
        "flor": [state.flor[at] * ((state.unsung | state.sung) >> at & 1) for at in seats],
        "sung": [state.sung >> at & 1 for at in seats],
        "needs": pair(state.needs),
        "mano": player(0),
        "turn": player(state.turn),
        "first_trick": player(state.results[0]),
        "truco_caller": player(state.truco_team),
        "side_opener": player(state.side_opener),
        "side_caller": player(state.side_team),
        "side_winner": player(state.side_winner),
        "side_call": max(0, state.side_calls.bit_length() - 1),
        "stake": state.side_stake,
        "refusal": state.side_refusal,
    }
    values = (known[name] if name in known else getattr(state, name) for name in _FIELDS)
    return Duels(*(np.array(value, np.int8)[..., None] for value in values))


def pair_of(first: Array, second: Array) -> Array:
    one, other = _PIPS[first >> 2], _PIPS[second >> 2]
    return np.asarray(np.where((first ^ second) & 3, np.maximum(one, other), 20 + one + other))


def tanto_of(first: Array, second: Array, third: Array) -> Array:
    best: Array = np.max([pair_of(first, second), pair_of(first, third), pair_of(second, third)], 0)
    return best


def flor_of(first: Array, second: Array, third: Array) -> Array:
    one_suit = ((first ^ second) | (first ^ third)) & 3 == 0
    points: Array = one_suit * (pair_of(first, second) + _PIPS[third >> 2])
    return points


def legal_actions(duels: Duels) -> Array:
    """A row for each action."""
    legal = np.zeros((ACTIONS, len(duels)), bool)
    truco, side, call = duels.truco_pending > 0, duels.side_pending, duels.side_call
    free, first_truco = ~truco & ~side, truco & ~side & (duels.value == 1)
    legal[:ENVIDO] = free & (duels.cards[0] != NONE)
    legal[MAZO] = free
    legal[ACCEPT] = legal[DECLINE] = ~free
    may_raise = ~side & (duels.truco_caller != ME)
    legal[TRUCO] = may_raise & (duels.value + duels.truco_pending < 4)
    late = (duels.late_envido > 0) & first_truco & (duels.trick == 0)
    opens = (duels.side == OPEN) & ((duels.cards[0, 2] != NONE) | late)
    full_bets, envido = duels.basic_bets == 0, duels.side == ENVIDO_PENDING
    legal[ENVIDO] = opens | (full_bets & envido & (call == ENVIDO) & (duels.stake == 2))
    for higher in (REAL_ENVIDO, FALTA_ENVIDO):
        legal[higher] = full_bets & (opens | (envido & (call < higher)))
    legal[FLOR] = (duels.flor[0] > 0) & (duels.sung[0] == 0) & (free | first_truco | envido)
    for higher in (CONTRAFLOR, RESTO):
        legal[higher] = (duels.side == FLOR_PENDING) & (call < higher)
    return legal


def stake_after(duels: Duels, call: int) -> Array:
    if call in (FALTA_ENVIDO, RESTO):
        return duels.falta
    if call == CONTRAFLOR:
        return np.full_like(duels.stake, 6)
    return duels.stake + (2 if call == ENVIDO else 3)


def hand_winner(duels: Duels, result: Array) -> Array:
    """Who has the hand if the trick under way ends so; 0 if play would go on."""
    third = np.sign(4 * result + 2 * duels.first_trick + duels.mano)
    winner: Array = (duels.trick == 1) * np.sign(duels.first_trick + result)
    return np.asarray(winner + (duels.trick == 2) * third)


def play(duels: Duels, actions: Array) -> None:
    """Makes one legal action in each hand, and turns each to whoever moves next."""
    side = duels.side_pending
    yes, no, truco = actions == ACCEPT, actions == DECLINE, actions == TRUCO
    _accept_truco(duels, (yes & ~side) | (truco & (duels.truco_pending > 0)))
    _call_truco(duels, truco)
    untouched = (duels.trick == 0) & (duels.table[1] == NONE) & (duels.side == OPEN)
    mazo = actions == MAZO
    gives_up = mazo | (no & ~side)
    _award(duels, RIVAL * gives_up, duels.value + (mazo & untouched))
    duels.over |= gives_up
    if (duels.trick == 0).any():
        _settle_side_bet(duels, yes & side, no & side)
        _sing_flor(duels, actions == FLOR)
        for call in (ENVIDO, REAL_ENVIDO, FALTA_ENVIDO, CONTRAFLOR, RESTO):
            if (calls := actions == call).any():
                _raise_side_bet(duels, calls, call)
    _lay(duels, actions)
    speaker = np.where(duels.truco_pending, -duels.truco_caller, duels.turn)
    duels.swap(np.where(duels.side_pending, -duels.side_caller, speaker) == RIVAL)


def _put(field: Array, hands: Array, value: Any) -> None:
    """`field[hands] = value`, by arithmetic, which is several times faster."""
    field += (value - field) * hands


def _accept_truco(duels: Duels, hands: Array) -> None:
    duels.value += hands
    duels.truco_pending -= hands
    _put(duels.side, hands & (duels.side == OPEN), CLOSED)


def _call_truco(duels: Duels, hands: Array) -> None:
    moment = 2 * duels.trick + (duels.table.max(axis=0) != NONE)
    for earlier, moments in enumerate(duels.truco_moments):
        _put(moments, hands & (duels.value == earlier + 1), moment)
    duels.truco_pending += hands
    _put(duels.truco_caller, hands, ME)


def _raise_side_bet(duels: Duels, hands: Array, call: int) -> None:
    opens = hands & (duels.side == OPEN)
    _put(duels.side, opens, ENVIDO_PENDING)
    _put(duels.side_opener, opens, ME)
    _put(duels.refusal, hands, np.maximum(1, duels.stake))
    _put(duels.stake, hands, stake_after(duels, call))
    _put(duels.side_call, hands, call)
    _put(duels.side_caller, hands, ME)


def _sing_flor(duels: Duels, hands: Array) -> None:
    if not hands.any():
        return
    met = hands & (duels.flor[1] > 0)
    duels.sung |= [hands, met]
    _put(duels.side, hands, CLOSED)
    _award(duels, ME * (hands & ~met), 3)
    for field, value in (
        (duels.side, FLOR_PENDING),
        (duels.side_call, FLOR),
        (duels.side_opener, ME),
        (duels.side_caller, ME),
        (duels.stake, 4),
        (duels.refusal, 3),
    ):
        _put(field, met, value)


def side_leader(duels: Duels) -> Array:
    """Who would win the side bet."""
    mine, theirs = np.where(duels.side == FLOR_PENDING, duels.flor, duels.tanto)
    leader: Array = np.sign(2 * (mine - theirs) + duels.mano)
    return leader


def _settle_side_bet(duels: Duels, yes: Array, no: Array) -> None:
    winner = side_leader(duels) * yes - no
    for row, player in enumerate((ME, RIVAL)):
        says = yes & (duels.side == ENVIDO_PENDING) & ((winner == player) | (duels.mano == player))
        _put(duels.declared[row], says, duels.tanto[row])
    _put(duels.side, yes, ACCEPTED)
    _put(duels.side, no, DECLINED)
    duels.side_winner += winner
    _award(duels, winner, duels.stake * yes + duels.refusal * no)


def _lay(duels: Duels, actions: Array) -> None:
    lays, cards = actions < ENVIDO, duels.cards[0]
    card = sum(cards[place] * (actions == place) for place in range(3))
    _put(cards[0], actions == 0, cards[1])
    _put(cards[1], actions <= 1, cards[2])
    _put(cards[2], lays, NONE)
    for trick, played in enumerate(duels.played[0]):
        _put(played, lays & (duels.trick == trick), card)
    _put(duels.table[0], lays, card >> 2)
    duels.flor[0] *= ~lays | (duels.sung[0] > 0)
    ends = lays & (duels.table[1] != NONE)
    result = np.sign(duels.table[0] - duels.table[1]) * ends
    winner = hand_winner(duels, result) * ends
    _award(duels, winner, duels.value)
    duels.over |= winner != 0
    duels.first_trick += result * (duels.trick == 0)
    _put(duels.turn, lays & (result != ME), RIVAL)
    _put(duels.table, ends, NONE)
    duels.trick += ends


def _award(duels: Duels, winner: Array, points: Any) -> None:
    for needs, player in zip(duels.needs, (ME, RIVAL), strict=True):
        needs -= np.minimum(needs, points) * (winner == player)
        duels.over |= needs == 0
