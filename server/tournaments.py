"""Tournaments: signing up, opening each table when its pairing is due, and moving winners on."""

from datetime import timedelta
from functools import partial

from msgspec.structs import replace

from tapete.core import brackets
from tapete.core.elo import FIRST_RATING
from tapete.core.game import Game
from tapete.core.refusal import Refusal, shorten
from tapete.saves.club.accounts import ServerFolder, is_guest
from tapete.saves.club.inbox import Notice
from tapete.saves.club.table_results import TableSnapshot
from tapete.saves.club.tables import Person, finished_table
from tapete.saves.club.tournaments import (
    Decision,
    StoredTournament,
    load_tournaments,
    store_tournament,
)
from tapete.saves.games.unfinished import new_id, now
from tapete.saves.home import Damaged
from tapete.server.clients import Client, Clients
from tapete.server.leaderboards import Leaderboards
from tapete.server.limits import Limits
from tapete.server.log import log
from tapete.server.protocol import news, requests
from tapete.server.tables.absences import Absences
from tapete.server.tables.directory import TableDirectory, read_terms
from tapete.server.tables.shared_table import SharedTable

MAX_ENTRANTS = {"knockout": 32, "round_robin": 12}
SIGN_UP_LIFE = timedelta(days=14)
SHOWN_AFTER_THE_END = timedelta(days=3)


def _is_current(tournament: StoredTournament) -> bool:
    if tournament.finished:
        return now() - tournament.finished < SHOWN_AFTER_THE_END
    return bool(tournament.started) or now() - tournament.opened < SIGN_UP_LIFE


def _bracket(tournament: StoredTournament) -> brackets.Rounds:
    if not tournament.started:
        return ()
    winners = {decision.pairing: decision.winner for decision in tournament.decisions}
    return brackets.rounds(tournament.system, len(tournament.entrants), winners)


def _due(tournament: StoredTournament) -> dict[str, brackets.Pairing]:
    """By the id of its game, which is fixed so that a result can be found after a crash."""
    pairings = (pairing for pairings in _bracket(tournament) for pairing in pairings)
    return {f"{tournament.id}{p.number:02}": p for p in pairings if p.stage == "due"}


def _champions(tournament: StoredTournament) -> tuple[str, ...] | None:
    numbers = brackets.champions(tournament.system, _bracket(tournament))
    if numbers is None or not tournament.started:
        return None
    return tuple(tournament.entrants[number].name for number in numbers)


class Tournaments:
    def __init__(
        self,
        folder: ServerFolder,
        limits: Limits,
        clients: Clients,
        tables: TableDirectory,
        leaderboards: Leaderboards,
    ) -> None:
        self._folder = folder
        self._limits = limits
        self._clients = clients
        self._tables = tables
        self._leaderboards = leaderboards
        self._tournaments: dict[str, StoredTournament] = {}  # by code
        # Those whom the server's last stop cut off, as a tournament's code and an account.
        self._cut_off: set[tuple[str, str]] = set()
        tables.on_results.append(self._results_stored)

    def load(self) -> None:
        """After the tables. Those that were waiting for their players open anew."""
        for found in load_tournaments(self._folder):
            if isinstance(found, Damaged):
                log("error", f"{found.file} was left as it is:", found.cause)
            elif _is_current(found):
                code = found.terms.code
                self._tournaments[code] = found
                self._cut_off.update((code, who.account) for who in found.entrants)
                self._open_tables(code)
                if found.stopped_clocks:  # they hold for this start alone
                    self._keep(replace(self._tournaments[code], stopped_clocks={}))

    def close(self) -> None:
        for code, tournament in self._tournaments.items():
            tables = (table for table in self._tables if table.terms.tournament == code)
            clocks = {
                t.game_id: c for t in tables if t.arrivals and (c := t.arrivals.stopped_clock())
            }
            if clocks:
                self._keep(replace(tournament, stopped_clocks=clocks))

    def states(self) -> tuple[news.TournamentState, ...]:
        codes = {table.game_id: table.terms.code for table in self._tables}
        return tuple(
            news.TournamentState(
                code=code,
                game=each.game,
                variant=each.variant,
                system=each.system,
                clock=each.terms.clock,
                days=each.terms.days,
                organiser=each.organiser.name,
                entrants=tuple(person.name for person in each.entrants),
                rounds=_bracket(each),
                tables={p.number: codes[id] for id, p in _due(each).items() if id in codes},
                champions=_champions(each),
            )
            for code, each in self._tournaments.items()
            if _is_current(each)
        )

    def involves(self, account: str) -> bool:
        """Whether they have entered or opened one that is not over."""
        open_ones = (t for t in self._tournaments.values() if _is_current(t) and not t.finished)
        return any(who.account == account for t in open_ones for who in (t.organiser, *t.entrants))

    # Requests

    def answer(self, client: Client, request: requests.TournamentRequest) -> None:
        if is_guest(client.account):
            raise Refusal("a guest can't take part in a tournament, which needs an SSH key")
        person = Person(client.account, client.name)
        if isinstance(request, requests.OpenTournament):
            self._open(person, request)
            return
        tournament = self._tournaments.get(request.code)
        if tournament is None:
            raise Refusal("there is no tournament {code}", code=shorten(request.code))
        if tournament.started:
            raise Refusal("that tournament has begun")
        if isinstance(request, requests.SignUp):
            self._sign_up(tournament, person, request.entering)
        elif tournament.organiser.account != client.account:
            raise Refusal("only whoever opened the tournament can do that")
        elif isinstance(request, requests.StartTournament):
            self._start(tournament)
        else:
            del self._tournaments[request.code]
            self._write(tournament.id, None)

    def _open(self, person: Person, asked: requests.OpenTournament) -> None:
        terms, game = read_terms(asked.table, self._tables.new_code())
        if game.sides != 2:
            raise Refusal("a tournament needs a game of two sides")
        others = filter(_is_current, self._tournaments.values())
        if any(t.organiser.account == person.account and not t.finished for t in others):
            raise Refusal("you have a tournament open already")
        self._keep(
            StoredTournament(
                id=new_id(),
                game=game.name,
                variant=game.variant,
                system=asked.system,
                opened=now(),
                organiser=person,
                entrants=(person,),
                terms=replace(terms, private=False),
                options=game.record().options,
            )
        )

    def _sign_up(self, tournament: StoredTournament, person: Person, entering: bool) -> None:
        others = tuple(who for who in tournament.entrants if who.account != person.account)
        if entering and len(others) >= (most := MAX_ENTRANTS[tournament.system]):
            raise Refusal("this tournament takes at most {most} players", most=most)
        self._keep(replace(tournament, entrants=(*others, person) if entering else others))

    def _start(self, tournament: StoredTournament) -> None:
        if len(tournament.entrants) < 2:
            raise Refusal("a tournament needs at least two players")
        rating = partial(self._leaderboards.rating, tournament.game)
        seeded = sorted(tournament.entrants, key=lambda who: -(rating(who.account) or FIRST_RATING))
        self._keep(replace(tournament, entrants=tuple(seeded), started=now()))
        self._open_tables(tournament.terms.code)

    # Play

    def _open_tables(self, code: str) -> None:
        for game_id in _due(self._tournaments[code]):
            tournament = self._tournaments[code]  # a result that is found changes it
            pairing = _due(tournament).get(game_id)
            if pairing is None or any(table.game_id == game_id for table in self._tables):
                continue
            try:
                stored = finished_table(self._folder, game_id)
                played = TableSnapshot.of(stored, Game(stored.record))
            except Refusal:  # it has not been played, or its record is damaged
                self._open_table(tournament, game_id, pairing)
            else:
                self._decide_by(code, game_id, played)

    def _open_table(
        self, tournament: StoredTournament, game_id: str, pairing: brackets.Pairing
    ) -> None:
        """Each entrant takes a side. In a game for teams, bots are their partners."""
        game = Game.new(tournament.game, options=tournament.options)
        code = tournament.terms.code
        terms = replace(tournament.terms, code=self._tables.new_code(), tournament=code)
        table = self._tables.add(terms, game)
        table.game_id = game_id
        people = [tournament.entrants[side] for side in pairing.sides if side is not None]
        seats = 0, next(seat for seat in range(game.seats) if game.team(seat) != game.team(0))
        for seat, person in zip(seats, people, strict=True):
            table.seating.sit(person, seat)
        for person in people:
            notice = Notice("table_ready", game.name, table.rivals(person.account), terms.code)
            self._clients.notify(person.account, notice)
        if terms.days:
            table.begin()
            return
        no_show = partial(self._time_to_arrive_ran_out, table)
        table.arrivals = Absences(self._limits.forfeit_seconds, no_show)
        offline = (who.account for who in people if not self._clients.of(who.account))
        if any((code, account) in self._cut_off for account in offline):
            table.arrivals.wait(tournament.stopped_clocks.get(game_id))
        table.refresh()

    def _time_to_arrive_ran_out(self, table: SharedTable) -> None:
        assert table.arrivals is not None
        people, absent = table.seating.people, table.arrivals.absent
        if not absent:  # both came during the wait, though not together
            table.refresh()
            return
        for account in (people[seat].account for seat in absent):
            notice = Notice("forfeited", table.game.name, table.rivals(account))
            self._clients.notify(account, notice, keep=True)
        self._tables.discard(table, Refusal("the game was forfeited by whoever did not come"))
        came = [who.account for seat, who in people.items() if seat not in absent]
        self._decide(table.terms.tournament, table.game_id, came)

    def _results_stored(self, table: SharedTable, snapshot: TableSnapshot) -> None:
        if table.terms.tournament in self._tournaments and snapshot.standings is not None:
            self._decide_by(table.terms.tournament, table.game_id, snapshot)

    def _decide_by(self, code: str, game_id: str, snapshot: TableSnapshot) -> None:
        winners = [account for account, entry in snapshot.entries.items() if entry.won]
        if (
            not (winners or snapshot.table.forfeits)
            and self._tournaments[code].system == "knockout"
        ):
            winners = list(snapshot.entries)  # after a draw, the higher seed goes through
        self._decide(code, game_id, winners)

    def _decide(self, code: str, game_id: str, winners: list[str]) -> None:
        tournament = self._tournaments[code]
        pairing = _due(tournament).get(game_id)
        if pairing is None:
            return
        sides = [side for side in pairing.sides if side is not None]
        winner = min((s for s in sides if tournament.entrants[s].account in winners), default=None)
        self._cut_off -= {(code, tournament.entrants[side].account) for side in sides}
        decisions = (*tournament.decisions, Decision(pairing.number, winner))
        tournament = replace(tournament, decisions=decisions)
        if (champions := _champions(tournament)) is not None:
            tournament = replace(tournament, finished=now())
            for person in tournament.entrants if champions else ():
                notice = Notice("champion", tournament.game, ", ".join(champions))
                self._clients.notify(person.account, notice, keep=True)
        self._keep(tournament)
        self._open_tables(code)

    def _keep(self, tournament: StoredTournament) -> None:
        self._tournaments[tournament.terms.code] = tournament
        self._write(tournament.id, tournament)

    def _write(self, id: str, tournament: StoredTournament | None) -> None:
        job = partial(store_tournament, self._folder, id, tournament)
        self._tables.writer.write(f"tournament {id}", job)
