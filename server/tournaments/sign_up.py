"""A tournament before it begins: who is in it, with whom, and in what order."""

from collections.abc import Callable, Iterable
from random import SystemRandom
from statistics import mean

from msgspec.structs import replace

from tapete.core.brackets import fill_sides
from tapete.core.refusal import Refusal
from tapete.saves.club.tables import Person
from tapete.saves.club.tournaments import Entrant, StoredTournament

MAX_SIDES = {"knockout": 32, "round_robin": 12}


def enter(tournament: StoredTournament, person: Person) -> StoredTournament:
    if tournament.side_of(person.account) is not None:
        return tournament
    return _with_sides(tournament, [*tournament.sides, (person,)])


def leave(tournament: StoredTournament, account: str) -> StoredTournament:
    """Their partners stay in."""
    sides = (tuple(who for who in side if who.account != account) for side in tournament.sides)
    asks = {asker: asked for asker, asked in tournament.asks.items() if asker != account}
    return _with_sides(replace(tournament, asks=asks), sides)


def ask_partner(tournament: StoredTournament, person: Person, other: Person) -> StoredTournament:
    """They are partners once each has asked for the other."""
    tournament = enter(tournament, person)
    own, theirs = (tournament.side_of(who.account) for who in (person, other))
    assert own is not None
    sides = list(tournament.sides)
    together = sides[own] + ((other,) if theirs is None else sides[theirs])
    if own == theirs or len(together) > tournament.side_size:
        raise Refusal("there is no place for {name} on your side", name=other.name)
    if theirs is None or tournament.asks.get(other.account) != person.account:
        return replace(tournament, asks=tournament.asks | {person.account: other.account})
    sides[min(own, theirs)], sides[max(own, theirs)] = together, ()
    return _with_sides(decline(tournament, person, other), sides)


def decline(tournament: StoredTournament, person: Person, other: Person) -> StoredTournament:
    both = {person.account, other.account}
    asks = {asker: asked for asker, asked in tournament.asks.items() if {asker, asked} != both}
    return replace(tournament, asks=asks)


def draw(tournament: StoredTournament) -> StoredTournament:
    """Partners by lot, for those who lack them. A side stands where its highest member did."""
    lots = SystemRandom().sample(tournament.sides, len(tournament.sides))
    places = {who: place for place, side in enumerate(tournament.sides) for who in side}
    sides = fill_sides(lots, tournament.side_size)
    return _with_sides(tournament, sorted(sides, key=lambda side: min(places[who] for who in side)))


def seed(tournament: StoredTournament, person: Person, place: int) -> StoredTournament:
    if (side := tournament.side_of(person.account)) is None:
        return tournament
    entrants = list(tournament.entrants)
    entrants.insert(min(place, len(entrants)), entrants.pop(side))
    return replace(tournament, entrants=tuple(entrants), seeded_by_hand=True)


def seed_by_rating(tournament: StoredTournament, rate: Callable[[str], float]) -> StoredTournament:
    if tournament.seeded_by_hand:
        return tournament
    order = sorted(tournament.entrants, key=lambda e: -mean(rate(who.account) for who in e.people))
    return replace(tournament, entrants=tuple(order))


def _with_sides(
    tournament: StoredTournament, sides: Iterable[tuple[Person, ...]]
) -> StoredTournament:
    kept, size, most = list(filter(None, sides)), tournament.side_size, MAX_SIDES[tournament.system]
    if len(fill_sides(kept, size)) > most:
        raise Refusal("this tournament takes at most {most} players", most=most * size)
    full = {who.account for side in kept if len(side) == size for who in side}
    asks = {asker: asked for asker, asked in tournament.asks.items() if not full & {asker, asked}}
    entrants = tuple(Entrant(first.account, first.name, tuple(rest)) for first, *rest in kept)
    return replace(tournament, entrants=entrants, asks=asks)
