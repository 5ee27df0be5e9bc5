"""What a server keeps for a player between visits: what they missed, and whom they mute."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Literal

from msgspec import Struct

from tapete.core.fields import write_fields
from tapete.core.record import FORMAT
from tapete.saves.files import read_struct
from tapete.saves.home import Home
from tapete.saves.stored import StoredKind

FILE = "inbox.toml"
MAX_NOTICES = 20
MAX_LINES = 100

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
    "cashed_out",
    "champion",
    "withdrew",
    "wrote",
]


class Notice(Struct, frozen=True, forbid_unknown_fields=True):
    """Something that a player should hear of, whatever screen they are on."""

    kind: NoticeKind
    game: str
    name: str = ""  # of whoever did it, or of the rivals
    code: str = ""  # of a table or a tournament to go to


class WaitingLine(Struct, frozen=True, forbid_unknown_fields=True):
    """Said at a slow table, while the player was away from it."""

    table: str  # its code
    account: str
    name: str
    text: str


class Inbox(Struct):
    format: int = FORMAT
    muted: list[str] = []  # accounts
    notices: list[Notice] = []
    chat: list[WaitingLine] = []


_INBOXES = StoredKind(partial(read_struct, Inbox), write_fields)


def load_inbox(home: Home) -> Inbox:
    return _INBOXES.load(home, home.path / FILE) or Inbox()


@contextmanager
def changing_inbox(home: Home) -> Iterator[Inbox]:
    with home.lock():
        inbox = _INBOXES.change(home, home.path / FILE, lambda kept: kept) or Inbox()
        yield inbox
        del inbox.notices[:-MAX_NOTICES], inbox.chat[:-MAX_LINES]
        _INBOXES.change(home, home.path / FILE, lambda kept: inbox)
