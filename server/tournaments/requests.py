"""What a player may ask about tournaments, and who may ask it."""

from msgspec.structs import replace

from tapete.core.names import read_message
from tapete.core.refusal import Refusal
from tapete.saves.club.accounts import is_guest
from tapete.saves.club.tables import Person
from tapete.saves.club.tournaments import StoredTournament
from tapete.saves.games.unfinished import new_id, now
from tapete.server.chat import Chat
from tapete.server.clients import Client
from tapete.server.protocol import requests
from tapete.server.roster import Roster
from tapete.server.tables.directory import read_terms
from tapete.server.tournaments import sign_up
from tapete.server.tournaments.directory import SIGN_UP_LIFE, Tournaments


class TournamentRequests:
    def __init__(self, tournaments: Tournaments, roster: Roster, chat: Chat) -> None:
        self._tournaments = tournaments
        self._roster = roster
        self._chat = chat

    def answer(self, client: Client, request: requests.TournamentRequest) -> None:
        if is_guest(client.account):
            raise Refusal("a guest can't take part in a tournament, which needs an SSH key")
        if isinstance(request, requests.OpenTournament):
            self._open(client, request)
            return
        tournaments = self._tournaments
        tournament = tournaments.find(request.code)
        anyones = isinstance(request, requests.SignUp | requests.AskPartner)
        if not anyones and tournament.organiser.account != client.account:
            raise Refusal("only whoever opened the tournament can do that")
        match request:
            case requests.SignUp(entering=False) if tournament.started:
                tournaments.withdraw(tournament, Person(client.account, client.name))
            case requests.Settle(_, pairing, winner):
                tournaments.settle(tournament, pairing, winner)
            case _ if tournament.started:
                raise Refusal("that tournament has begun")
            case requests.StartTournament():
                tournaments.start(tournament)
            case requests.CancelTournament():
                tournaments.cancel(tournament)
            case _:
                tournaments.keep_seeded(self._rearranged(tournament, client, request))

    def _rearranged(
        self, tournament: StoredTournament, client: Client, request: requests.SignUpRequest
    ) -> StoredTournament:
        person, named = Person(client.account, client.name), self._roster.named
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
        terms, game = read_terms(asked.table, self._tournaments.new_code())
        if game.sides != 2 or game.engine.open_ended:
            raise Refusal("a tournament needs a game of two sides")
        if self._tournaments.has_one_open(client.account):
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
        self._tournaments.add(sign_up.enter(tournament, person))
