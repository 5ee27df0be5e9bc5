"""All the tournaments: answering requests, opening each table when it is due, moving winners on."""

from collections import defaultdict
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import timedelta
from functools import partial

from msgspec.structs import replace

from tapete.core.brackets import Pairing
from tapete.core.elo import FIRST_RATING
from tapete.core.engine import RESIGN
from tapete.core.game import Game
from tapete.core.message import Message
from tapete.core.names import read_message
from tapete.core.refusal import Refusal, shorten
from tapete.saves.club.accounts import ServerFolder, is_guest
from tapete.saves.club.inbox import Notice
from tapete.saves.club.table_results import FORFEIT, TableSnapshot
from tapete.saves.club.tables import Person, finished_table
from tapete.saves.club.tournaments import (
    PairingResult,
    StoredTournament,
    load_tournaments,
    store_tournament,
)
from tapete.saves.games.unfinished import new_id, now
from tapete.saves.home import Damaged
from tapete.server.chat import Chat
from tapete.server.clients import Client, Clients
from tapete.server.leaderboards import Leaderboards
from tapete.server.limits import Limits
from tapete.server.log import log
from tapete.server.protocol import news, requests
from tapete.server.tables.absences import Absences
from tapete.server.tables.directory import TableDirectory, read_terms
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
        chat: Chat,
        changed: Callable[[], None],
    ) -> None:
        self._folder = folder
        self._limits = limits
        self._clients = clients
        self._tables = tables
        self._leaderboards = leaderboards
        self._chat = chat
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
        open_ones = (t for t in self._tournaments.values() if _is_current(t) and not t.finished)
        return any(
            t.organiser.account == account or t.side_of(account) is not None for t in open_ones
        )

    def find(self, code: str) -> StoredTournament:
        if (tournament := self._tournaments.get(code)) and _is_current(tournament):
            return tournament
        raise Refusal("there is no tournament {code}", code=shorten(code))

    # Requests

    def answer(self, client: Client, request: requests.TournamentRequest) -> None:
        if is_guest(client.account):
            raise Refusal("a guest can't take part in a tournament, which needs an SSH key")
        person = Person(client.account, client.name)
        if isinstance(request, requests.OpenTournament):
            self._open(client, request)
            return
        tournament = self.find(request.code)
        anyones = isinstance(request, requests.SignUp | requests.AskPartner)
        if not anyones and tournament.organiser.account != client.account:
            raise Refusal("only whoever opened the tournament can do that")
        match request:
            case requests.SignUp(entering=False) if tournament.started:
                self._withdraw(tournament, person)
            case requests.Settle(_, pairing, winner):
                self._settle(tournament, pairing, winner)
            case _ if tournament.started:
                raise Refusal("that tournament has begun")
            case requests.StartTournament():
                self._start(tournament)
            case requests.CancelTournament(code):
                self._starting_times[code].cancel()
                del self._tournaments[code]
                self._write(tournament.id, None)
            case _:
                self._keep_seeded(self._rearranged(tournament, client, request))

    def _rearranged(
        self, tournament: StoredTournament, client: Client, request: requests.SignUpRequest
    ) -> StoredTournament:
        person, named = Person(client.account, client.name), self._clients.roster.named
        match request:
            case requests.SignUp(entering=True):
                return sign_up.enter(tournament, person)
            case requests.SignUp():
                return sign_up.leave(tournament, person.account)
            case requests.AskPartner(_, name, wanted):
                self._chat.check_may_speak(client)
                change = sign_up.ask_partner if wanted else sign_up.decline
                return change(tournament, person, named(name))
            case requests.DrawPartners():
                return sign_up.draw(tournament)
            case requests.Seed(_, name, place):
                return sign_up.seed(tournament, named(name), place)

    def _open(self, client: Client, asked: requests.OpenTournament) -> None:
        terms, game = read_terms(asked.table, self._tables.new_code(unlike=self._tournaments))
        if game.sides != 2 or game.engine.open_ended:
            raise Refusal("a tournament needs a game of two sides")
        others = filter(_is_current, self._tournaments.values())
        if any(t.organiser.account == client.account and not t.finished for t in others):
            raise Refusal("you have a tournament open already")
        if asked.starts and not now() < asked.starts < now() + SIGN_UP_LIFE:
            raise Refusal("a tournament must start within the next two weeks")
        if name := read_message(asked.name, requests.MAX_TOURNAMENT_NAME):
            self._chat.check_may_speak(client)
        person = Person(client.account, client.name)
        tournament = StoredTournament(
            id=new_id(),
            name=name,
            game=game.name,
            variant=game.variant,
            system=asked.system,
            opened=now(),
            starts=asked.starts,
            organiser=person,
            terms=replace(terms, private=False),
            options=game.record().options,
            side_size=game.seats // game.sides,
        )
        self._keep(sign_up.enter(tournament, person))
        self._time_the_start(tournament)

    def _keep_seeded(self, tournament: StoredTournament) -> StoredTournament:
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
                self._start(self._tournaments[code])

        if tournament.starts and not tournament.started:
            self._starting_times[code].set((tournament.starts - now()).total_seconds(), start)

    def _start(self, tournament: StoredTournament) -> None:
        drawn = sign_up.draw(tournament)
        if len(drawn.entrants) < 2:
            raise Refusal("a tournament needs at least two sides")
        self._starting_times[tournament.terms.code].cancel()
        self._keep(replace(self._keep_seeded(drawn), started=now(), asks={}))
        self._advance(tournament.terms.code)

    def _withdraw(self, tournament: StoredTournament, person: Person) -> None:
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

    def _settle(self, tournament: StoredTournament, number: int, winner: int) -> None:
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
