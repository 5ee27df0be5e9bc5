"""A table on a server: its waiting room, and its game."""

import asyncio
from dataclasses import replace
from functools import partial

from tapete.cli.plain.console import (
    Action,
    Back,
    Commands,
    Console,
    Options,
    find_command,
    find_option,
    throw,
)
from tapete.cli.plain.local import review_option
from tapete.cli.plain.sitting import Sitting
from tapete.client.club import narration, table_status, tournament_words
from tapete.client.club.invitation import JoinLink
from tapete.client.club.remote_table import RemoteTable
from tapete.client.club.steps import Step, swap_step
from tapete.client.connection import Connection
from tapete.client.i18n import N_, _
from tapete.client.result_facts import latest_result
from tapete.client.scene import Seating
from tapete.client.words import Words, joined
from tapete.core.refusal import Refusal
from tapete.saves.history.pages import Entry
from tapete.server.protocol import news, requests


class TableChanged(Exception):
    """The player has been moved to a rematch, or sent away."""


def table_title(state: news.TableState) -> str:
    title = _("Table {code}").format(code=state.code)
    return joined(title, narration.game_words(state), narration.pace_words(state)) + "."


def tell_invitation(console: Console, server: Connection, code: str) -> None:
    invitation = JoinLink.to_join(server.player.context, code)
    if invitation.link:
        console.quote(f"{_('Send them this link:')} {invitation.link}")
    console.quote(f"{_('Send them this command:')} {invitation.command}")


async def take_step(console: Console, server: Connection, step: Step) -> None:
    """It waits for the outcome, so that what is said next is up to date."""
    while not isinstance(step.then, requests.Action):
        choices: list[tuple[str, Step | None]] = [(each.label, each) for each in step.then]
        if step.costly:
            choices.insert(0, (_("Not now"), None))
        chosen = await console.choose(step.question or step.label, choices)
        step = chosen or throw(Back())
    server.send(step.then)
    before = server.lobby
    await console.briefly_until(lambda: server.lobby is not before)


class PlainWaitingRoom:
    """Only the host has something to choose. What the others type waits for the game."""

    def __init__(self, console: Console, server: Connection, table: RemoteTable) -> None:
        self._console, self._server, self._table = console, server, table
        self._started = False

    async def run(self) -> None:
        """Until the game begins, or the player is no longer at the table."""
        console, state = self._console, self._table.state
        console.say(table_title(state))
        self._tell_seats()
        if state.seat == state.host and not (state.tournament or state.challenged):
            tell_invitation(console, self._server, state.code)
        console.listed = []
        while not self._is_over:
            await self._ask(self._table.state)

    @property
    def _is_over(self) -> bool:
        return self._server.table is not self._table or self._table.view is not None

    async def _ask(self, state: news.TableState) -> None:
        console = self._console
        hosting = state.seat == state.host and not (state.tournament or self._started)
        hosting &= not state.cash or sum(bool(c.name) and not c.away for c in state.chairs) > 1
        # A full table for two starts by itself.
        hosting &= len(state.chairs) > 2 or state.starts_with_bots or bool(state.cash)
        label = _("Start with bots") if state.starts_with_bots else _("Start")
        start = Step(label, requests.Start())
        options = [(step.label, step) for step in (start, swap_step(state)) if step and hosting]
        if options and console.listed != (labels := [label for label, _step in options]):
            console.number(labels)
        own = {
            N_("table"): self._tell_seats,
            N_("seat NUMBER"): self._move,
            N_("withdraw"): self._withdraw,
        }
        commands = console.commands(own, len(options))
        line = await console.read_unless(
            lambda: self._is_over or self._table.state is not state, None if hosting else commands
        )
        if line is None:
            if not self._is_over:
                self._tell_changes(state, self._table.state)
            return
        if (chosen := find_option(line, options)) == 0:
            self._server.send(requests.Start())
            self._started = True
        elif chosen:
            await console.attempt(partial(self._swap, options[chosen][1]))
        elif command := find_command(line, commands):
            await console.obey(command)
        else:
            console.say(console.expected(len(options)))
            console.listed = []

    def _tell_changes(self, before: news.TableState, state: news.TableState) -> None:
        was, now = ([chair.name or "" for chair in each.chairs] for each in (before, state))
        if was != now and sorted(was) == sorted(now):  # some have changed seats
            self._tell_seats()
        else:
            gone = (name for name in was if name and name not in now)
            self._console.tell(*(_("{name} has left").format(name=name) for name in gone))
            self._console.tell(*narration.table_news(before, state, self._server.name))

    async def _swap(self, step: Step) -> None:
        before = self._table.state
        await take_step(self._console, self._server, step)
        await self._console.briefly_until(lambda: self._table.state is not before)
        self._tell_seats()

    def _tell_seats(self, rest: str = "") -> None:
        state = self._table.state
        self._console.say(*narration.seat_lines(state), narration.waiting_words(state))

    def _move(self, number: str) -> None:
        seats = [str(seat + 1) for seat in range(len(self._table.seats))]
        if number not in seats:
            raise Refusal("the seats go from 1 to {count}", count=len(seats))
        self._server.send(requests.ChangeSeat(seats.index(number)))

    def _withdraw(self, rest: str) -> None:
        self._server.leave_table()
        self._server.send(requests.Withdraw(self._table.state.code))


class SharedSitting(Sitting):
    def __init__(self, console: Console, server: Connection, table: RemoteTable) -> None:
        assert table.view is not None
        super().__init__(console, table.name, table.view, Seating(table.seats, table.mine, True))
        self.table, self._server = table, server
        self._state = table.state
        self.tells_champions = True  # with its ending, if it is the last game of a tournament
        self._refusals = 0
        self._ended = False
        self._entry: Entry | None = None
        self._awaited: Words = ""
        console.say(table_title(table.state), *self.narrator.opening())
        console.listed = []
        table.watch(table.state.seat, self.see)

    # What the server says

    def restate(self, state: news.TableState) -> None:
        before, self._state = self._state, state
        self.scene = replace(self.scene, seating=Seating(self.table.seats, self.table.mine, True))
        self.console.tell(*narration.table_news(before, state, self._server.name))

    def refused(self, refusal: Refusal) -> None:
        self._refusals += 1
        self.explain(refusal)

    async def catch_up(self) -> None:
        if self._server.table is not self.table:
            raise TableChanged
        while await self.move_by_itself():
            pass
        if self.scene.over and not self._ended:
            self._ended = True
            self.tell_ending(table_status.ending_by_forfeit(self._state) or self.scene.ending)
            if self.scene.playing:
                await self.console.briefly_until(lambda: self._is_counted)
                self._entry = await asyncio.to_thread(latest_result, self.console.player, self.game)
            if (state := self._server.tournament(self._state.tournament)) and state.champions:
                self.console.tell(
                    f"{tournament_words.title(state)}. {tournament_words.status(state)}!"
                )
            else:
                self.tells_champions = False
        self._tell_who_is_awaited()

    @property
    def _is_counted(self) -> bool:
        """A cash table plays on after someone has left it."""
        state = self._state
        if state.cash and state.seat is not None and state.chairs[state.seat].left:
            return True
        return state.stage == "over" and state.rated is not None

    def _tell_who_is_awaited(self) -> None:
        """Only of people, since a bot moves before the words could be heard."""
        scene, chairs = self.scene, self._state.chairs
        people = any(chairs[seat].bot is None for seat in scene.view.to_move)
        waiting = people and not (scene.awaited or scene.over)
        awaited = (
            self.narrator.turn if waiting and len(chairs) > 2 and not self.console.terse else ""
        )
        if awaited != self._awaited:
            self._awaited = awaited
            self.console.say(awaited)

    @property
    def question(self) -> Words:
        seconds, left = self._state.clock, narration.time_left(self._state, in_sentence=True)
        if not (seconds and left and self.scene.view.legal) or self.console.terse:
            return super().question
        return super().question + " " + _("Time {time}").format(time=left) + "."

    # What the player does

    async def next_line(self) -> str | None:
        scene, server = self.scene, self._server
        waiting = scene.can_act and not (scene.awaited or self._opened)
        return await self.console.read_unless(
            lambda: self.scene is not scene or server.table is not self.table,
            self.all_commands() if waiting else None,
        )

    async def send(self, move: str) -> None:
        """It waits for the answer, so that the next line is not taken for the same turn."""
        table, view, turn, refusals = self.table, self.table.view, self.table.turn, self._refusals
        takes_the_turn = move.lower().split()[0] in {m.split()[0] for m in self.scene.view.legal}
        table.play(self._state.seat or 0, move)

        def answered() -> bool:
            moved = (
                table.turn != turn or self.scene.over if takes_the_turn else table.view is not view
            )
            return moved or self._refusals != refusals

        await self.console.briefly_until(answered)
        if self._refusals == refusals:
            self.console.listed = []

    def options(self) -> Options[Action]:
        if not self.scene.over:
            return super().options()
        rematch = [(_("Rematch"), partial(self._server.send, requests.Rematch()))]
        return [
            *(rematch if table_status.may_ask_for_rematch(self._state) else []),
            *review_option(self.console, self.game, self._entry),
            (_("Tournament") if self._state.tournament else _("Lobby"), self._server.leave_table),
        ]

    def commands(self) -> Commands:
        commands = {**super().commands()}
        if self.scene.may_give_up:
            commands[N_("give up")] = self.give_up
            # Too soon, it is refused. As an unknown word it would wait, and then win unasked.
            commands[N_("claim")] = lambda rest: self._server.send(requests.Claim())
        return commands
