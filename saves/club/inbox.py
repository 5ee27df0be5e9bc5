"""What a server keeps for a player between visits: notices they missed, and whom they mute."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal

from msgspec import Struct

from tapete.core.fields import write_fields
from tapete.core.record import FORMAT
from tapete.core.refusal import Refusal
from tapete.saves.files import read_struct, write_toml
from tapete.saves.home import Home

FILE = "inbox.toml"
MAX_NOTICES = 20

NoticeKind = Literal[
    "challenged",
    "declined",
    "sat_down",
    "removed",
    "your_turn",
    "table_ready",
    "won",
    "lost",
    "forfeited",
    "champion",
]


class Notice(Struct, frozen=True, forbid_unknown_fields=True):
    """Something that a player should hear of, whatever screen they are on."""

    kind: NoticeKind
    game: str
    name: str = ""  # of whoever did it, or of the rivals
    code: str = ""  # of a table to go to


class Inbox(Struct):
    format: int = FORMAT
    muted: list[str] = []  # accounts
    notices: list[Notice] = []


def load_inbox(home: Home) -> Inbox:
    """A missing or damaged one is empty: nothing in it is worth refusing a player for."""
    with suppress(Refusal):
        return read_struct(Inbox, home.path / FILE)
    return Inbox()


@contextmanager
def changing_inbox(home: Home) -> Iterator[Inbox]:
    with home.lock():
        inbox = load_inbox(home)
        yield inbox
        del inbox.notices[:-MAX_NOTICES]
        write_toml(home.path / FILE, write_fields(inbox))
