"""A lobby in this process, and people who talk to it through the sockets that players use."""

import asyncio
import socket
from contextlib import asynccontextmanager, suppress

from tapete.client.club.remote_table import RemoteTable
from tapete.core.bots import new_bot
from tapete.core.refusal import Refusal
from tapete.saves.club.accounts import key_account
from tapete.saves.club.inbox import Notice
from tapete.server.ipc import PlayerEnd, ServerEnd
from tapete.server.limits import Limits
from tapete.server.lobby import Lobby
from tapete.server.protocol import news, requests


async def until(condition):
    async with asyncio.timeout(30):
        while not (found := condition()):
            await asyncio.sleep(0.002)
    return found


class Person:
    connected = []

    def __init__(self, lobby, name, account=None):
        self.connected.append(self)
        self.name, self.account = name, account or key_account(name.encode())
        self.news, self.table, self.lobby = [], None, None
        near, far = socket.socketpair()
        self.link = PlayerEnd(far)
        self.send = self.link.send
        self._server = lobby
        self._attending = asyncio.create_task(lobby.attend(self.account, ServerEnd(near)))
        self._listening = asyncio.create_task(self._listen())
        self.send(requests.Hello(name))

    async def _listen(self):
        async for message in self.link.news():
            self.news.append(message)
            match message:
                case news.LobbyState():
                    self.lobby = message
                case news.TableState() if self.table and self.table.state.code == message.code:
                    self.table.restate(message)
                case news.TableState():
                    self.table = RemoteTable(message, self.send)
                case news.Seen():
                    self.table.see(message)

    @property
    def view(self):
        return self.table and self.table.view

    @property
    def notices(self):
        return [notice.kind for notice in self.heard(Notice)]

    def heard(self, kind):
        return [message for message in self.news if isinstance(message, kind)]

    def play(self, move):
        self.table.play(self.table.state.seat, move)

    async def does(self, *asked):
        """Returns the words of the refusal, if there was one."""
        before = len(self.heard(news.Refused))
        for request in asked:
            self.send(request)
        await self.settled()
        return " ".join(str(message.refusal) for message in self.heard(news.Refused)[before:])

    async def settled(self):
        """The server has dealt with all that this person sent, and they have all that it did."""
        await self._round_trip()
        await until(lambda: all(table.outbox.empty for table in self._server.tables))
        await self._round_trip()

    async def _round_trip(self):
        with suppress(Refusal):
            await self.link.ask(requests.GetProfile(""), news.Profile)

    async def drop(self):
        self._listening.cancel()
        await self._attending


@asynccontextmanager
async def serving(folder, **limits):
    lobby = Lobby(folder, Limits(**limits))
    await lobby.open()
    try:
        yield lobby
    finally:
        while Person.connected:
            await Person.connected.pop().drop()
        await lobby.close()


async def arrive(lobby, *names):
    people = [Person(lobby, name) for name in names]
    for person in (*people, *people):
        await person.settled()
    return people


async def seat(lobby, names, game="truco", private=False, clock=0, days=0, **options):
    host, *guests = people = [Person(lobby, name) for name in names]
    host.send(requests.Open(game, options, "normal", private, clock, days))
    code = (await until(lambda: host.table)).state.code
    for guest in guests:
        await guest.does(requests.Join(code.lower()))
    host.send(requests.Start())
    await until(lambda: all(person.view for person in people))
    return lobby.tables.get(code), people


async def play_out(table, people, moves=None):
    """To the end, or for that many moves. The people are by seat."""
    bot = new_bot(table.game.name, "easy", seed=1)
    while not table.over and (moves is None or len(table.game.record().moves) < moves):
        here = {seat for seat, person in enumerate(people) if person}
        seats = await until(lambda: table.over or here & {*table.game.to_move})  # noqa: B023
        if not table.over:
            person = people[min(seats)]
            await person.settled()
            if person.view.legal:
                cards = [move for move in person.view.legal if move[0].isdigit()]
                person.play(cards[0] if moves and cards else bot.choose(person.view))
            await person.settled()
