"""At a table: what happens is told, the offers are numbered, and a line makes a move."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from tapete.cli.plain.console import (
    Action,
    Commands,
    Console,
    Options,
    find_command,
    find_option,
    folded,
)
from tapete.cli.plain.rules import read_rules
from tapete.client.aids import Aids
from tapete.client.games.registry import game_client, narrator_of
from tapete.client.i18n import N_, _, sentence
from tapete.client.narrator import Group, Narrator, Topic
from tapete.client.scene import Ending, Offer, Scene, Seating
from tapete.client.spoken import spoken
from tapete.client.words import Words
from tapete.core.engine import RESIGN, View
from tapete.core.refusal import Refusal

MOST_LISTED = 9  # two digits can be a move


class Sitting:
    """A subclass says where the views come from and where the moves go."""

    aids: Aids | None = None

    def __init__(self, console: Console, game: str, view: View, seating: Seating) -> None:
        self.console, self.game = console, game
        self._narrator = narrator_of(game)
        self.scene: Scene[Any] = game_client(game).scene(view, seating)
        self._asked = ""  # a question is not put twice running
        self._opened: Group | None = None  # the numbers stand for its offers
        self._moved_by_itself: View | None = None

    @property
    def narrator(self) -> Narrator[Any, Any]:
        return self._narrator(self.scene, self.console.terse, self.aids)

    def see(self, view: View) -> None:
        before, self.scene = self.scene, self.scene.showing(view)
        if before.offers != self.scene.offers:
            self._opened = None
        self.console.tell(*self.narrator.told(before))
        self.console.stir()

    async def run(self) -> None:
        """Until the player leaves, which raises."""
        while True:
            await self.catch_up()
            options = self.options()
            if self.console.listed != [spoken(label) for label, _action in options]:
                self._list(options)
            if (line := await self.next_line()) is not None:
                await self._answer(line, self.options())

    # For a subclass

    async def catch_up(self) -> None:
        """Until there is something to ask."""

    async def next_line(self) -> str | None:
        """None if the table has changed meanwhile."""
        return await self.console.read()

    async def send(self, move: str) -> None:
        raise NotImplementedError

    def options(self) -> Options[Action]:
        return [(each.label, partial(self._take, each)) for each in self.offers]

    def commands(self) -> Commands:
        narrator = self.narrator
        commands = {word: partial(self._say, topic) for word, topic in narrator.topics.items()}
        return {
            **commands,
            **{word: partial(self._open, group) for word, group in narrator.sayings.items()},
            **{word: partial(self._type, move) for word, move in narrator.moves_by_word.items()},
            N_("rules"): lambda rest: read_rules(self.console, self.game),
        }

    @property
    def question(self) -> Words:
        if group := self._group:
            return f"{group.label}. {'' if self.console.terse else group.note}"
        return "" if self.scene.over else self.narrator.turn

    # Asking

    @property
    def _group(self) -> Group | None:
        """A group that is the only offer opens by itself."""
        match self.narrator.offers:
            case [Group() as only] if not self._opened:
                return only
        return self._opened

    @property
    def offers(self) -> Sequence[Offer | Group]:
        if group := self._group:
            return group.offers
        offers = self.narrator.offers
        if len(offers) <= MOST_LISTED:
            return offers
        last = offers[MOST_LISTED - 1 :]
        groups = [each for each in last if isinstance(each, Group)]
        first = offers[: MOST_LISTED - 1 - len(groups)]
        rest = [each for each in offers[len(first) :] if isinstance(each, Offer)]
        return [*first, Group(_("More moves"), rest), *groups]

    def _list(self, options: Options[Action]) -> None:
        if options:
            question = spoken(self.question)
            # A group's offers make no sense without its title.
            if question != self._asked or self._group or self.narrator.turn_is_news:
                self.console.say(question)
            self._asked = question
        self.console.number([label for label, _action in options])

    def all_commands(self) -> Commands:
        typing = self.narrator.typing if self.scene.can_act else ""
        commands = self.console.commands(self.commands(), len(self.options()), typing)
        return {**commands, N_("back"): partial(self._open, None)} if self._opened else commands

    async def _answer(self, line: str, options: Options[Action]) -> None:
        console = self.console
        if not line.strip():
            console.say(self.question)
            console.number([label for label, _action in options])
        elif (index := find_option(line, options)) is not None:
            await console.attempt(options[index][1])
        elif command := find_command(line, self.all_commands()):
            await console.obey(command)
        elif not self.scene.can_act or (len(line.strip()) == 1 and line.strip().isdecimal()):
            console.say(console.expected(len(options)))
        else:
            await self.play(self._as_recorded(line))

    def _as_recorded(self, line: str) -> str:
        typed = f"{folded(spoken(line))} "
        for words, move in self.narrator.synonyms.items():
            if typed.startswith(start := f"{folded(words)} "):
                return f"{move} {typed.removeprefix(start)}".strip()
        return next((move for move in self.scene.view.legal if folded(move) == folded(line)), line)

    def _say(self, topic: Topic, rest: str) -> None:
        self.console.say(*topic(rest))

    async def _type(self, move: str, rest: str) -> None:
        await self.play(move)

    def _open(self, group: Group | None, rest: str = "") -> None:
        self._opened, self.console.listed = group, []

    async def _take(self, chosen: Offer | Group) -> None:
        if isinstance(chosen, Group):
            return self._open(chosen)
        offered = self.scene.offers
        if chosen.confirm and not await self.console.confirm(chosen.label + "?", _("Yes"), _("No")):
            return None
        if self.scene.offers != offered:
            raise Refusal("the table has moved on")
        return await self.play(chosen.move)

    # Moving

    async def play(self, move: str) -> None:
        opened, self._opened = self._opened, None
        try:
            await self.send(move)
        except Refusal as refusal:
            self._opened = opened
            self.explain(refusal)

    def explain(self, refusal: Refusal) -> None:
        self.console.say(f"{sentence(refusal)} {self.console.expected(len(self.options()))}")

    async def move_by_itself(self) -> bool:
        """Whether there was a move that the player has asked to have made for them."""
        view, move = self.scene.view, self.scene.automatic_move(self.console.player.settings)
        if not move or view is self._moved_by_itself:
            return False
        self._moved_by_itself = view
        with suppress(Refusal):
            await self.send(move)
        return True

    async def give_up(self, rest: str) -> None:
        question = _("Give up? It counts as a loss. To keep the game for later, type menu.")
        if await self.console.confirm(question, _("Give up"), _("Keep playing"), costly=True):
            await self.play(RESIGN)

    def tell_ending(self, ending: Ending) -> None:
        self.console.tell(ending.headline, *ending.lines)
