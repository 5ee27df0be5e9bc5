"""What a server keeps for a player between visits: notices they missed, and whom they mute."""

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


_INBOXES = StoredKind(partial(read_struct, Inbox), write_fields)


def load_inbox(home: Home) -> Inbox:
    return _INBOXES.load(home, home.path / FILE) or Inbox()


@contextmanager
def changing_inbox(home: Home) -> Iterator[Inbox]:
    with home.lock():
        inbox = _INBOXES.change(home, home.path / FILE, lambda kept: kept) or Inbox()
        yield inbox
        del inbox.notices[:-MAX_NOTICES]
        _INBOXES.change(home, home.path / FILE, lambda kept: inbox)
