"""Saying lines, asking numbered questions, and the words that can be typed at any of them."""

import asyncio
import sys
import unicodedata
from collections import deque
from collections.abc import Callable, Coroutine, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from inspect import isawaitable
from typing import Any, NoReturn, TypeVar

from tapete.cli.plain.keyboard import Keyboard, TypedLine
from tapete.client.i18n import N_, _, plain, sentence
from tapete.client.session import Session
from tapete.client.spoken import spoken
from tapete.client.words import Words
from tapete.core.refusal import Refusal

T = TypeVar("T")
Action = Callable[[], object]  # it may be a coroutine function, like a command
Options = Sequence[tuple[Words, T]]
# By their words, marked with N_. Capitals stand for the rest of the line, which is passed on.
Commands = Mapping[str, Callable[[str], object]]

LINES_KEPT, ANSWER_SECONDS = 8, 3
AFTERTHOUGHT = 1.0  # seconds between lines, which shows that they didn't come from a script


class Back(Exception):
    """Leaves the present question for the one before it."""


class Quit(Exception):
    """The player has asked to, or their input has ended."""


class GoTo(Exception):
    """Leaves everything for the menu, or for something that leads back to it."""

    def __init__(self, action: Action | None = None) -> None:
        self.action = action


def throw(exception: Exception) -> NoReturn:
    raise exception


def folded(text: str) -> str:
    """Case, accents and spacing make no difference to what is typed."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("_", " "))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split()).rstrip(".")


def find_command(line: str, commands: Commands) -> Action | None:
    """In the player's language, or in English."""
    typed = line.split()
    for translate in (_, str):
        for usage, run in commands.items():
            whole = translate(usage).split()
            words = [word for word in whole if not word.isupper()]
            head, rest = typed[: len(words)], typed[len(words) :]
            if folded(" ".join(head)) == folded(" ".join(words)) and (words != whole or not rest):
                return partial(run, " ".join(rest))
    return None


def find_option(line: str, options: Options[T]) -> int | None:
    """By its number, or by its label."""
    for index, (label, _value) in enumerate(options):
        if folded(line) in (str(index + 1), folded(spoken(label))):
            return index
    return None


async def race(*jobs: Coroutine[Any, Any, object]) -> None:
    """Until one of them ends or raises."""
    tasks = list(map(asyncio.create_task, jobs))
    try:
        for task in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
            task.result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


class Console:
    def __init__(self, session: Session, *, editing: bool) -> None:
        self.session, self.player = session, session.player
        self.listed: list[str] = []  # what the numbers stood for when they were last said
        self.everywhere: Commands = {}  # a server adds its own
        self.preface: Callable[[], str] = str  # for a browser's page, which doesn't show it
        self._news: deque[str] = deque(maxlen=LINES_KEPT)
        self._stirred = asyncio.Event()
        self.keyboard = Keyboard(self._write if editing else None, self.stir)
        self._editing = editing

    @property
    def terse(self) -> bool:
        return self.player.settings.terse

    # Saying

    def say(self, *lines: Words) -> None:
        self._print(line for words in lines if (line := spoken(words)))

    def tell(self, *lines: Words) -> None:
        """News, which can be asked for again."""
        self._news += filter(None, map(spoken, lines))
        self.say(*lines)

    def tell_of_disk(self) -> None:
        self.tell(self.session.warning or _("Your moves are being saved again."))

    def quote(self, text: str) -> None:
        """Someone else's words, or a command, just as they are."""
        self._news.append(plain(text))
        self._print([plain(text)])

    def number(self, labels: Sequence[Words]) -> None:
        self.listed = list(map(spoken, labels))
        numbered = [f"{number}. {label}" for number, label in enumerate(self.listed, 1)]
        self._print([". ".join(n.rstrip(".") for n in numbered)] if self.terse else numbered)

    def _print(self, lines: Iterable[str]) -> None:
        """A line that is half typed is set out again below."""
        if text := "".join(f"{line}\n" for line in lines if line):
            draft = self.keyboard.draft.drawn_over() if self._editing else ""
            self._write(self.preface() + "\n" * bool(draft) + text + draft)

    def _write(self, text: str) -> None:
        try:
            sys.stdout.write(text)
            sys.stdout.flush()
        except OSError:  # nobody is listening
            self.keyboard.stop()

    # Listening

    def stir(self) -> None:
        """Have whoever is waiting look again."""
        self._stirred.set()

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._stirred.clear()
            await self._stirred.wait()

    async def briefly_until(self, condition: Callable[[], object]) -> None:
        """For a server's answer, which may never come."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self.until(condition), ANSWER_SECONDS)

    async def read(self) -> str:
        keyboard = self.keyboard
        await asyncio.sleep(0)  # so that a full pipe doesn't shut out news and signals
        await self.until(lambda: keyboard.lines or keyboard.ended)
        if not keyboard.lines:
            raise Quit
        return keyboard.take(keyboard.lines[0])

    async def read_unless(self, changed: Callable[[], object], only: Commands | None) -> str | None:
        """None once something has `changed`. With `only`, any other line waits for a later call.

        A script's words wait their place behind such a line, but a person's don't.
        """
        keyboard = self.keyboard

        def first() -> TypedLine | None:
            if only is None or not keyboard.lines:
                return next(iter(keyboard.lines), None)
            head, *rest = keyboard.lines
            due = [head, *(line for line in rest if line.typed_at > head.typed_at + AFTERTHOUGHT)]
            wanted = (ln for ln in due if not ln.text.strip() or find_command(ln.text, only))
            return next(wanted, None)

        await asyncio.sleep(0)
        waiting = len(keyboard.lines)
        while not changed():
            if line := first():
                return keyboard.take(line)
            if keyboard.ended and not keyboard.lines:
                raise Quit
            if len(keyboard.lines) == waiting + 1:
                self.say(_("That will be played when it is your turn."))
            waiting = len(keyboard.lines)
            self._stirred.clear()
            await self._stirred.wait()
        return None

    def commands(self, own: Commands, count: int, more_help: str = "") -> Commands:
        """A question's own, and those of every question. It has `count` numbered answers."""
        commands: Commands = {
            **own,
            **self.everywhere,
            N_("last"): self._repeat_news,
            N_("help"): lambda rest: self.say(self.expected(count, commands), more_help),
            N_("back"): lambda rest: throw(Back()),
            N_("menu"): lambda rest: throw(GoTo()),
            N_("quit"): lambda rest: throw(Quit()),
        }
        return commands

    def expected(self, count: int, commands: Commands | None = None) -> str:
        if commands is None:
            return (
                _("Type a number from 1 to {count}, or help.").format(count=count)
                if count
                else _("Type help to hear what you can type.")
            )
        words = ", ".join(_(usage).lower() for usage in commands)
        text = _("Words: {words}.").format(words=words)
        return (
            f"{_('Type a number to choose, or nothing to hear the choices again.')} {text}"
            if count
            else text
        )

    def _repeat_news(self, rest: str) -> None:
        self._print(list(self._news) or [_("Nothing has happened yet.")])

    async def attempt(self, action: Action) -> None:
        """Going back from it, or a refusal, leads here."""
        try:
            await self._do(action)
        except Back:
            pass
        except Refusal as refusal:
            self.say(sentence(refusal))

    async def _do(self, action: Action) -> None:
        if isawaitable(result := action()):
            await result

    async def obey(self, command: Action) -> None:
        """The word `back` leaves the caller, but going back within a command leads to it."""
        try:
            result = command()
        except Refusal as refusal:
            self.say(sentence(refusal))
        else:
            await self.attempt(lambda: result)

    # Asking

    async def choose(
        self,
        question: Words,
        options: Options[T],
        own: Commands | None = None,
        *,
        heard: bool = False,
    ) -> T:
        """A question that has been `heard` is put again only if the numbers have changed."""
        commands = self.commands(own or {}, len(options))
        labels = [label for label, _value in options]
        while True:
            if not heard or self.listed != list(map(spoken, labels)):
                self.say(question)
                self.number(labels)
            line = (await self.read()).strip()
            heard = bool(line)
            if (index := find_option(line, options)) is not None:
                return options[index][1]
            if command := find_command(line, commands):
                await self.obey(command)
            elif line:
                self.say(self.expected(len(options)))

    async def confirm(self, question: Words, yes: str, no: str, *, costly: bool = False) -> bool:
        """A costly yes comes second, so that 1 never gives anything up."""
        answers = [(yes, True), (no, False)]
        return await self.choose(question, answers[::-1] if costly else answers)

    async def menu(self, title: Words, options: Callable[[], Options[Action]]) -> None:
        """Until the player goes back."""
        while True:
            await self.attempt(await self.choose(title, options(), heard=True))

    async def ask_text(self, question: Words) -> str:
        return await self.ask_line(question, _("Type it, or nothing to leave it as it is."))

    async def ask_line(self, *question: Words) -> str:
        self.say(*question)
        self.listed = []
        return (await self.read()).strip() or throw(Back())
