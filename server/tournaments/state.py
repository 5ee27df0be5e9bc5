"""A tournament as everyone is told it."""

from collections.abc import Mapping

from tapete.saves.club.tournaments import StoredTournament
from tapete.server.protocol.news import PlayedPairing, TournamentState
from tapete.server.roster import Roster


def state_of(
    tournament: StoredTournament, roster: Roster, tables: Mapping[str, str]
) -> TournamentState:
    """`tables` has the code of each open table, by the id of its game."""
    sides = tuple(tuple(map(roster.name_of, side)) for side in tournament.sides)
    champions, names = tournament.champions, roster.names
    return TournamentState(
        code=tournament.terms.code,
        name=tournament.name,
        game=tournament.game,
        variant=tournament.variant,
        system=tournament.system,
        clock=tournament.terms.clock,
        days=tournament.terms.days,
        organiser=roster.name_of(tournament.organiser),
        starts=tournament.started or tournament.starts,
        finished=tournament.finished,
        side_size=tournament.side_size,
        entrants=sides,
        asks={names[a]: names[b] for a, b in tournament.asks.items() if {a, b} <= names.keys()},
        withdrawn=frozenset(n for n, each in enumerate(tournament.entrants) if each.withdrawn),
        rounds=tournament.bracket,
        tables={p.number: tables[id] for id, p in tournament.due.items() if id in tables},
        played={
            each.pairing: PlayedPairing(
                tournament.game_id(each.pairing), each.scores, each.given_up
            )
            for each in tournament.decisions
            if each.scores
        },
        settled=frozenset(each.pairing for each in tournament.decisions if each.settled),
        champions=None if champions is None else sum((sides[side] for side in champions), ()),
    )
