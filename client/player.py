"""The person at this terminal: their files, and the writes that are under way for them."""

from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from tapete.client.i18n import _, say
from tapete.core.game import Game
from tapete.core.message import Message
from tapete.core.names import plain, read_name
from tapete.core.refusal import Refusal
from tapete.core.table import TakenOver
from tapete.saves.games.autosave import Autosave, Trouble
from tapete.saves.games.ownership import Ownership, delete_save
from tapete.saves.games.unfinished import Save, Unfinished, latest_first, load_unfinished
from tapete.saves.history.finish import read_finished
from tapete.saves.history.pages import Entry
from tapete.saves.home import Damaged, Home
from tapete.saves.repairs import take_repairs
from tapete.saves.settings import FILE, Settings, change_settings, load_settings
from tapete.saves.writer import Writer

if TYPE_CHECKING:
    from tapete.core.replay import Replay

T = TypeVar("T")


class Player:
    remote = False  # on someone else's machine, whose paths they must never see

    def __init__(self, home: Home) -> None:
        self.home = home
        self.settings = Settings()
        self.damaged_settings: Damaged | None = None
        self.autosave: Autosave | None = None  # of the game on screen
        self.on_repair: Callable[[Message], None] = lambda repair: None
        self.on_disk_trouble: Callable[[], None] = lambda: None  # it began or ended
        self.on_settings_failure: Callable[[str], None] = lambda words: None
        self._autosaves: list[Autosave] = []
        self._disk_jobs = ThreadPoolExecutor(1)
        self._writer = Writer(lambda key: self.on_disk_trouble())
        self._unwritten: deque[Callable[[], object]] = deque()
        self._repairs_told: set[Message] = set()
        try:
            self.settings = load_settings(home)
        except Refusal as cause:
            self.damaged_settings = Damaged(home.path / FILE, cause)

    @property
    def settings_warning(self) -> str:
        """Empty, unless their settings can't be read."""
        if self.damaged_settings is None:
            return ""
        words = _("The settings are not in use, and were left as they are. {file}: {cause}")
        return words.format(
            file=self.damaged_settings.file.name, cause=say(self.damaged_settings.cause)
        )

    @property
    def disk_trouble(self) -> OSError | None:
        troubles = [*(one.trouble for one in self._autosaves), *self._writer.troubles.values()]
        return next((trouble for trouble in troubles if isinstance(trouble, OSError)), None)

    def change_settings(self, change: Callable[[Settings], Settings]) -> None:
        """In effect at once, and written in the background."""
        self.settings = change(self.settings)

        def write() -> None:
            try:
                change_settings(self.home, change)
            except OSError as error:
                words = _("Your choices can't be saved: {cause}.")
                self.on_settings_failure(words.format(cause=disk_failure(error)))

        self.queue_disk_job(write)

    def remembered(self, game: str) -> Mapping[str, Any]:
        return self.settings.games.get(game, {})

    def remember(self, game: str, choices: Mapping[str, Any]) -> None:
        """Keep some of a game's own choices, in `settings.games`."""

        def change(settings: Settings) -> Settings:
            merged = {**settings.games.get(game, {}), **choices}
            return replace(settings, games={**settings.games, game: merged})

        self.change_settings(change)

    def queue_disk_job(self, job: Callable[..., T], *arguments: object) -> Future[T]:
        """Run a job that touches the disk, after those before it and before the app closes."""
        return self._disk_jobs.submit(job, *arguments)

    def write_until_done(self, write: Callable[[], object]) -> None:
        """For what was earned outside a game. While the disk fails, it counts as disk trouble."""

        def write_in_order() -> None:
            while self._unwritten:
                self._unwritten[0]()
                self._unwritten.popleft()

        self._unwritten.append(write)
        self._writer.write("earned", write_in_order)

    def keep(
        self, ownership: Ownership, report: Callable[[Autosave, Trouble | None], None]
    ) -> Autosave:
        """Start saving a game. One that the disk is still behind on keeps its one writer."""
        autosave = next((old for old in self._autosaves if old.ownership is ownership), None)
        if autosave:
            autosave.reopen()
        else:
            new: Autosave = Autosave(ownership, lambda trouble: report(new, trouble))
            self._autosaves = [
                *(old for old in self._autosaves if old.unsaved or not old.done),
                new,
            ]
            autosave = new
        self.autosave = autosave
        return autosave

    def leave_game(self) -> None:
        if self.autosave:
            self.autosave.release()
        self.autosave = None

    def is_begun(self, save: Save) -> bool:
        """Whether deleting it counts as a loss."""
        return save.begun

    def drop_untouched_game(self) -> None:
        """A game left for a new one before its first move isn't worth a place on the menu."""
        autosave = self.autosave
        if autosave and not self.is_begun(autosave.ownership.save) and not autosave.ownership.over:
            self.autosave = None

            def drop() -> None:
                autosave.abandon()
                with suppress(OSError, TakenOver):
                    autosave.ownership.discard()

            self.queue_disk_job(drop)

    # The rest wait for the disk, so they are called off the event loop.

    def check_room_for_a_game(self) -> None:
        """Their own machine sets no limit."""

    def rename(self, name: str) -> None:
        """Or refuse, and change nothing. An empty name is none at all."""
        change = partial(replace, name=name.strip() and read_name(name))
        try:
            self._disk_jobs.submit(change_settings, self.home, change).result()
        except OSError as error:
            raise Refusal("the name can't be saved: {cause}", cause=disk_failure(error)) from None
        self.settings = change(self.settings)

    def flush(self) -> bool:
        """Wait for the writes under way, and say whether everything is safe on disk."""
        self._writer.flush()
        return all([*(autosave.flush() for autosave in self._autosaves), not self._unwritten])

    def unfinished(self) -> Unfinished:
        """A game that the disk is behind on is listed as it stands in this window."""
        self.flush()
        stored = load_unfinished(self.home)
        self.report_repairs()
        saves = {save.file: save for save in stored.saves}
        for autosave in self._autosaves:
            if snapshot := autosave.unsaved:
                file = autosave.ownership.save.file
                saves.pop(file, None)
                if not snapshot.entry:
                    saves[file] = Save(file, snapshot.record, Game(snapshot.record), None)
        return Unfinished(latest_first(list(saves.values())), stored.damaged)

    def report_repairs(self) -> None:
        """Tell `on_repair` of any that reading the files has made, each once in a sitting."""
        for repair in take_repairs(self.home):
            if repair not in self._repairs_told:
                self._repairs_told.add(repair)
                self.on_repair(repair)

    def take_over(self, file: Path) -> Ownership:
        ahead = self._ahead_of_disk(file)
        return ahead.ownership if ahead else Ownership.take(self.home, file)

    def _ahead_of_disk(self, file: Path) -> Autosave | None:
        self.flush()
        waiting = (autosave for autosave in self._autosaves if autosave.unsaved)
        return next((one for one in waiting if one.ownership.save.file == file), None)

    def replay(self, entry: Entry) -> "Replay":
        """A finished game, as this player saw it."""
        from tapete.core.replay import Replay  # the menu starts without it

        return Replay.of(read_finished(self.home, entry.id))

    def delete(self, file: Path) -> None:
        if ahead := self._ahead_of_disk(file):
            raise Refusal("it can't be deleted: {cause}", cause=disk_failure(ahead.trouble))
        delete_save(self.home, file, self.is_begun)

    def close(self) -> bool:
        self.leave_game()
        self._disk_jobs.shutdown()
        safe = self.flush()
        self._writer.stop_retrying()
        return safe


def disk_failure(error: Exception | None) -> str:
    """The system's own words, which a wait for a lock lacks."""
    cause = error.strerror if isinstance(error, OSError) else None
    return plain(cause or _("the data folder is busy"))
