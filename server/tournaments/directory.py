"""All the tournaments: keeping them, opening each table when it is due, and moving winners on."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from datetime import timedelta
from functools import partial

from msgspec.structs import replace

from tapete.core.brackets import Pairing
from tapete.core.elo import FIRST_RATING
from tapete.core.engine import RESIGN
from tapete.core.game import Game
from tapete.core.message import Message
from tapete.core.refusal import Refusal, shorten
from tapete.saves.club.accounts import ServerFolder
from tapete.saves.club.inbox import Notice
from tapete.saves.club.table_results import FORFEIT, TableSnapshot
from tapete.saves.club.tables import Person, finished_table
from tapete.saves.club.tournaments import (
    PairingResult,
    StoredTournament,
    load_tournaments,
    store_tournament,
)
from tapete.saves.games.unfinished import now
from tapete.saves.home import Damaged
from tapete.server.clients import Clients
from tapete.server.leaderboards import Leaderboards
from tapete.server.limits import Limits
from tapete.server.log import log
from tapete.server.protocol import news
from tapete.server.tables.absences import Absences
from tapete.server.tables.directory import TableDirectory
from tapete.server.tables.shared_table import SharedTable
from tapete.server.timer import Timer
from tapete.server.tournaments import sign_up
from tapete.server.tournaments.state import state_of

SIGN_UP_LIFE = timedelta(days=14)
SHOWN_AFTER_THE_END = timedelta(days=3)


def _is_current(tournament: StoredTournament) -> bool:
    if tournament.finished:
        return now() - tournament.finished < SHOWN_AFTER_THE_END
    return bool(tournament.started) or now() - tournament.opened < SIGN_UP_LIFE


def _by_result(
    tournament: StoredTournament, pairing: Pairing, snapshot: TableSnapshot
) -> PairingResult:
    entries = {tournament.side_of(account): entry for account, entry in snapshot.entries.items()}
    winners = [tournament.side_of(account) for account, e in snapshot.entries.items() if e.won]
    if not (winners or snapshot.table.forfeits) and tournament.system == "knockout":
        winners = [min(pairing.players)]  # after a draw, the higher seed goes through
    return PairingResult(
        pairing.number,
        next(iter(winners), None),
        tuple(entries[side].score if side in entries else 0 for side in pairing.players),
        given_up=any(entry.reason in {RESIGN, FORFEIT} for entry in entries.values()),
    )


class Tournaments:
    def __init__(
        self,
        folder: ServerFolder,
        limits: Limits,
        clients: Clients,
        tables: TableDirectory,
        leaderboards: Leaderboards,
        changed: Callable[[], None],
    ) -> None:
        self._folder = folder
        self._limits = limits
        self._clients = clients
        self._tables = tables
        self._leaderboards = leaderboards
        self._changed = changed
        self._tournaments: dict[str, StoredTournament] = {}  # by code, past ones too
        self._starting_times: dict[str, Timer] = defaultdict(Timer)
        # Those whom the server's last stop cut off, as a tournament's code and an account.
        self._cut_off: set[tuple[str, str]] = set()
        tables.on_results.append(self._results_stored)

    def load(self) -> None:
        """After the tables. Those that were waiting for their players open anew."""
        for found in load_tournaments(self._folder):
            if isinstance(found, Damaged):
                log("error", f"{found.file} was left as it is:", found.cause)
            elif found.finished or _is_current(found):
                code = found.terms.code
                self._tournaments[code] = found
                self._find_missing_scores(found)
                self._cut_off.update((code, who.account) for side in found.sides for who in side)
                self._time_the_start(found)
                self._advance(code)
                if found.stopped_clocks:  # they hold for this start alone
                    self._keep(replace(self._tournaments[code], stopped_clocks={}))

    def _find_missing_scores(self, tournament: StoredTournament) -> None:
        """The first release kept them only in the games."""
        pairings = {pairing.number: pairing for each in tournament.bracket for pairing in each}

        def scored(old: PairingResult) -> PairingResult:
            found = old.pairing in pairings and self._result(tournament, pairings[old.pairing])
            return replace(found, winner=old.winner) if found else replace(old, scores=())

        if any(decision.scores is None for decision in tournament.decisions):
            self._keep(replace(tournament, decisions=tuple(map(scored, tournament.decisions))))

    def close(self) -> None:
        for timer in self._starting_times.values():
            timer.cancel()
        for code, tournament in self._tournaments.items():
            tables = (table for table in self._tables if table.terms.tournament == code)
            clocks = {
                t.game_id: c for t in tables if t.arrivals and (c := t.arrivals.stopped_clock())
            }
            if clocks:
                self._keep(replace(tournament, stopped_clocks=clocks))

    def states(self, past_too: bool = False) -> tuple[news.TournamentState, ...]:
        """The newest first."""
        tables = {table.game_id: table.terms.code for table in self._tables if not table.over}
        shown = (
            t for t in self._tournaments.values() if _is_current(t) or (past_too and t.finished)
        )
        newest = sorted(shown, key=lambda tournament: tournament.opened, reverse=True)
        return tuple(state_of(each, self._clients.roster, tables) for each in newest)

    def involves(self, account: str) -> bool:
        """Whether they have entered or opened one that is not over."""
        entered = any(t.side_of(account) is not None for t in self._unfinished())
        return entered or self.has_one_open(account)

    def has_one_open(self, organiser: str) -> bool:
        return any(tournament.organiser.account == organiser for tournament in self._unfinished())

    def _unfinished(self) -> Iterator[StoredTournament]:
        return (t for t in self._tournaments.values() if _is_current(t) and not t.finished)

    def find(self, code: str) -> StoredTournament:
        if (tournament := self._tournaments.get(code)) and _is_current(tournament):
            return tournament
        raise Refusal("there is no tournament {code}", code=shorten(code))

    # Changes

    def new_code(self) -> str:
        return self._tables.new_code(unlike=self._tournaments)

    def add(self, tournament: StoredTournament) -> None:
        self._keep(tournament)
        self._time_the_start(tournament)

    def cancel(self, tournament: StoredTournament) -> None:
        self._starting_times[tournament.terms.code].cancel()
        del self._tournaments[tournament.terms.code]
        self._write(tournament.id, None)

    def keep_seeded(self, tournament: StoredTournament) -> StoredTournament:
        rating = partial(self._leaderboards.rating, tournament.game)
        seeded = sign_up.seed_by_rating(tournament, lambda who: rating(who) or FIRST_RATING)
        self._keep(seeded)
        return seeded

    def _time_the_start(self, tournament: StoredTournament) -> None:
        code = tournament.terms.code

        def start() -> None:
            """With too few, it is left to its organiser."""
            self._keep(replace(self._tournaments[code], starts=None))
            with suppress(Refusal):
                self.start(self._tournaments[code])

        if tournament.starts and not tournament.started:
            self._starting_times[code].set((tournament.starts - now()).total_seconds(), start)

    def start(self, tournament: StoredTournament) -> None:
        drawn = sign_up.draw(tournament)
        if len(drawn.entrants) < 2:
            raise Refusal("a tournament needs at least two sides")
        self._starting_times[tournament.terms.code].cancel()
        self._keep(replace(self.keep_seeded(drawn), started=now(), asks={}))
        self._advance(tournament.terms.code)

    def withdraw(self, tournament: StoredTournament, person: Person) -> None:
        """Their whole side goes."""
        entrants, side = list(tournament.entrants), tournament.side_of(person.account)
        if side is None or tournament.finished or entrants[side].withdrawn:
            return
        entrants[side] = replace(entrants[side], withdrawn=True)
        self._keep(replace(tournament, entrants=tuple(entrants)))
        for partner in entrants[side].people:
            if partner.account != person.account:
                notice = Notice("withdrew", tournament.game, person.name)
                self._clients.notify(partner.account, notice, keep=True)
        self._advance(tournament.terms.code)

    def settle(self, tournament: StoredTournament, number: int, winner: int) -> None:
        """A game that was under way counts for nobody."""
        game_id = tournament.game_id(number)
        pairing, table = tournament.due.get(game_id), self._table_of(game_id)
        if pairing is None or winner not in pairing.players or (table and table.over):
            raise Refusal("that pairing is not being played")
        if table:
            self._tables.abandon(table, Message("the organiser has settled this pairing"))
        self._decide(tournament, PairingResult(number, winner, (), settled=True))
        self._advance(tournament.terms.code)

    # Play

    def _advance(self, code: str) -> None:
        """Decide each pairing that needs no more play, and give each other one its table."""
        while True:
            tournament = self._tournaments[code]
            decisions = (self._attend_to(tournament, each) for each in tournament.due.values())
            if not (decision := next(filter(None, decisions), None)):
                return
            self._decide(tournament, decision)

    def _attend_to(self, tournament: StoredTournament, pairing: Pairing) -> PairingResult | None:
        table = self._table_of(tournament.game_id(pairing.number))
        gone = [side for side in pairing.players if tournament.entrants[side].withdrawn]
        if table and table.playing:
            seat = table.seat_of(tournament.entrants[gone[0]].account) if gone else None
            if seat is not None and seat in table.playing.live:
                table.playing.play(seat, table.playing.turn, RESIGN)
        elif played := self._result(tournament, pairing):  # a crash kept it out of the bracket
            return played
        elif gone:
            if table:
                self._tables.discard(table, Message("one side has withdrawn, so there is no game"))
            return _walkover(pairing, gone)
        elif not table:
            self._open_table(tournament, pairing)
        return None

    def _table_of(self, game_id: str) -> SharedTable | None:
        return next((table for table in self._tables if table.game_id == game_id), None)

    def _result(self, tournament: StoredTournament, pairing: Pairing) -> PairingResult | None:
        try:
            stored = finished_table(self._folder, tournament.game_id(pairing.number))
            return _by_result(tournament, pairing, TableSnapshot.of(stored, Game(stored.record)))
        except Refusal:  # it has not been played, or its record is damaged
            return None

    def _open_table(self, tournament: StoredTournament, pairing: Pairing) -> None:
        """A bot takes any place that a side lacks."""
        game = Game.new(tournament.game, options=tournament.options)
        code = tournament.terms.code
        terms = replace(tournament.terms, code=self._tables.new_code(), tournament=code)
        table = self._tables.add(terms, game)
        table.game_id = tournament.game_id(pairing.number)
        for team, side in enumerate(pairing.players):
            seats = (seat for seat in range(game.seats) if game.team(seat) == team)
            for seat, who in zip(seats, tournament.sides[side], strict=False):
                table.seating.sit(replace(who, name=self._clients.roster.name_of(who)), seat)
        accounts = [person.account for person in table.seating.people.values()]
        for account in accounts:
            notice = Notice("table_ready", game.name, table.rivals(account), terms.code)
            self._clients.notify(account, notice)
        if terms.days:
            table.begin()
            return
        no_show = partial(self._time_to_arrive_ran_out, table)
        table.arrivals = Absences(self._limits.forfeit_seconds, no_show)
        if any((code, each) in self._cut_off and not self._clients.of(each) for each in accounts):
            table.arrivals.wait(tournament.stopped_clocks.get(table.game_id))
        table.refresh()

    def _time_to_arrive_ran_out(self, table: SharedTable) -> None:
        assert table.arrivals is not None
        absent = [table.seating.people[seat].account for seat in table.arrivals.absent]
        if not absent:  # all came during the wait, though not together
            table.refresh()
            return
        for account in absent:
            notice = Notice("forfeited", table.game.name, table.rivals(account))
            self._clients.notify(account, notice, keep=True)
        self._tables.discard(table, Message("the game was forfeited by whoever did not come"))
        tournament = self._tournaments[table.terms.tournament]
        gone = list(map(tournament.side_of, absent))
        self._decide(tournament, _walkover(tournament.due[table.game_id], gone))
        self._advance(table.terms.tournament)

    def _results_stored(self, table: SharedTable, snapshot: TableSnapshot) -> None:
        tournament = self._tournaments.get(table.terms.tournament)
        if tournament and snapshot.standings is not None and table.game_id in tournament.due:
            self._decide(
                tournament, _by_result(tournament, tournament.due[table.game_id], snapshot)
            )
            self._advance(table.terms.tournament)

    def _decide(self, tournament: StoredTournament, decision: PairingResult) -> None:
        code, sides = tournament.terms.code, tournament.sides
        players = tournament.due[tournament.game_id(decision.pairing)].players
        self._cut_off -= {(code, who.account) for side in players for who in sides[side]}
        tournament = replace(tournament, decisions=(*tournament.decisions, decision))
        if tournament.champions is not None:
            tournament = replace(tournament, finished=now())
        if champions := state_of(tournament, self._clients.roster, {}).champions:
            notice = Notice("champion", tournament.game, ", ".join(champions), code)
            for person in (who for side in sides for who in side):
                self._clients.notify(person.account, notice, keep=True)
        self._keep(tournament)

    def _keep(self, tournament: StoredTournament) -> None:
        self._tournaments[tournament.terms.code] = tournament
        self._write(tournament.id, tournament)

    def _write(self, id: str, tournament: StoredTournament | None) -> None:
        job = partial(store_tournament, self._folder, id, tournament)
        self._tables.writer.write(f"tournament {id}", job)
        self._changed()


def _walkover(pairing: Pairing, gone: Collection[int | None]) -> PairingResult:
    return PairingResult(
        pairing.number, next((s for s in pairing.players if s not in gone), None), ()
    )
