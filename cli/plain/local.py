"""A game at this keyboard, alone or against bots."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from tapete.cli.plain.console import Action, Commands, Console, GoTo, Options, race, throw
from tapete.cli.plain.sitting import Sitting
from tapete.cli.plain.starting import start
from tapete.client.aids import Aids
from tapete.client.games.registry import LISTINGS, game_client, game_title
from tapete.client.i18n import N_, _
from tapete.client.narrator import HAND, Aid
from tapete.client.opponents import against
from tapete.client.result_facts import latest_result, result_facts
from tapete.client.scene import Offer, Scene, Seating
from tapete.client.words import joined
from tapete.core.engine import View
from tapete.core.record import first_person
from tapete.core.table import TakenOver
from tapete.saves.games.autosave import Autosave, Trouble
from tapete.saves.games.ownership import Ownership
from tapete.saves.history.pages import Entry

PONDER_AFTER = 0.2  # seconds, within which a script has sent its next line


async def sit_down(console: Console, ownership: Ownership) -> None:
    session, loop, taken_over = console.session, asyncio.get_running_loop(), asyncio.Event()

    def report(autosave: Autosave, trouble: Trouble | None) -> None:
        with suppress(RuntimeError):  # the loop has closed
            if isinstance(trouble, TakenOver):
                loop.call_soon_threadsafe(taken_over.set)
            else:
                loop.call_soon_threadsafe(console.tell_of_disk)

    if session.connection:
        session.connection.leave_table()
    aids = session.sit(ownership, report)
    try:
        await race(aids.run(), LocalSitting(console, aids).run(), taken_over.wait())
    finally:
        session.leave()
    console.tell(_("This game was opened in another window, and goes on there."))


def review_option(console: Console, game: str, entry: Entry | None) -> Options[Action]:
    if entry is None or not game_client(game).describer:
        return []

    async def review() -> None:
        from tapete.cli.plain.study import review_entry

        await review_entry(console, entry)

    return [(_("Review"), review)]


class LocalSitting(Sitting):
    aids: Aids

    def __init__(self, console: Console, aids: Aids) -> None:
        self.aids, self._table = aids, aids.table
        table, views = aids.table, list[View]()
        self._seat = first_person(table.seats)
        table.watch(self._seat, views.append)
        table.unwatch(views.append)
        super().__init__(console, table.name, views[0], Seating(table.seats, table.mine))
        self._silent = False
        self._pondered: object = None  # the last scene
        self._ended = False
        self._entry: Entry | None = None
        variant = LISTINGS[table.name].variant_name(table.variant)
        title = joined(
            game_title(table.name), variant, aids.details, against(table.name, table.seats)
        )
        console.say(f"{title}.", *self.narrator.opening())
        console.listed = []
        table.watch(self._seat, self.see)

    def see(self, view: View) -> None:
        if self._silent:
            self.scene = self.scene.showing(view)
        else:
            super().see(view)

    async def catch_up(self) -> None:
        while True:
            await self._table.settled()
            if handover := self.narrator.handover:
                await self._hand_over(*handover)
            elif not (self.scene.awaited or self.scene.over):
                await self.console.until(partial(self._has_changed, self.scene))
            elif not await self.move_by_itself():
                break
        if self.scene.over and not self._ended:
            self._ended = True
            self.tell_ending(self.scene.ending)
            player = self.console.player
            if entry := await asyncio.to_thread(latest_result, player, self.game):
                self._entry = entry
                self.console.tell(await asyncio.to_thread(result_facts, player.home, entry))

    async def next_line(self) -> str:
        async def ponder() -> None:
            await asyncio.sleep(PONDER_AFTER)
            if self._pondered is not self.scene:
                self.console.tell(await self.narrator.ponder())
                self._pondered = self.scene

        pondering = asyncio.create_task(ponder())
        try:
            return await self.console.read()
        finally:
            pondering.cancel()

    def _has_changed(self, scene: object) -> bool:
        return self.scene is not scene

    async def _hand_over(self, seat: int, scene: Scene[Any]) -> None:
        question = _("Pass the keyboard to {name}.").format(name=self.narrator.name(seat))
        await self.console.choose(question, [(_("Ready"), None)])
        self._seat, self.scene = seat, scene
        self._table.watch(seat, self.see)
        self.console.say(*self.narrator.topics[HAND](""))

    async def send(self, move: str) -> None:
        self.narrator.check(move)
        self._table.play(self._seat, move)
        self.console.listed = []
        # A record spells out the moves that an aid would make, so one typed ahead goes first.
        ahead = self.console.keyboard.lines
        if not (ahead and ahead[0].text.strip().lower() in self.scene.view.legal):
            await self.narrator.after_move()

    def options(self) -> Options[Action]:
        if not self.scene.over:
            return super().options()
        return [
            (_("Play again"), self._again),
            *review_option(self.console, self.game, self._entry),
            (_("Menu"), partial(throw, GoTo())),
        ]

    async def _again(self) -> None:
        await start(self.console, self.aids.again())

    def commands(self) -> Commands:
        commands: dict[str, Callable[[str], object]] = {**super().commands()}
        commands |= {word: partial(self._use, aid) for word, aid in self.narrator.help.items()}
        if self.scene.may_give_up:
            commands[N_("give up")] = self.give_up
        return {**commands, N_("again"): lambda rest: self._again()}

    async def _use(self, aid: Aid, rest: str) -> None:
        console, view = self.console, self.scene.view
        if (consent := aid.consent) and not self._table.assisted:
            if not await console.confirm(f"{consent.title} {consent.text}", consent.yes, _("No")):
                return
            self._table.assist()
            self._list(self.options())
        self._silent = aid.silent
        tip = await aid.use()
        self._silent = False
        console.tell(tip.words + self._how_to(tip.move))
        if self.scene.view is not view:
            console.listed = []

    def _how_to(self, move: str) -> str:
        numbers = {
            each.move: number
            for number, each in enumerate(self.offers, 1)
            if isinstance(each, Offer)
        }
        return move and " " + _("Type {move}.").format(move=numbers.get(move, move))
