"""`.phh` and `.phhs` files, for the commands that open files."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tapete.core.poker.phh.history import History, Table, read_history, split_hands
from tapete.core.poker.phh.replay import hand_views, last_position
from tapete.core.poker.phh.turns import hand_turns
from tapete.core.poker.view import ChipsView
from tapete.core.refusal import Refusal
from tapete.core.replay import Replay
from tapete.saves.files import NotToml, parse_toml, read_text

SUFFIXES = (".phh", ".phhs")
SITE_SUFFIXES = (".txt", ".xml")
# Poker sites save text that lists the players seat by seat, or else XML.
_SITE_FORMAT = re.compile(r"^(Seat \d+( ?:| -| is)|[ \t]*<(session|game|HHS?)\b)", re.MULTILINE)


@dataclass(frozen=True)
class HandInFile:
    heading: str | None  # in a file of several
    table: Table

    @property
    def label(self) -> Mapping[str, object]:
        """What tells this hand from the others in its file."""
        if self.heading is None:
            return {}
        numbered = re.fullmatch("[0-9]{1,15}", self.heading)
        return {"hand": int(self.heading) if numbered else self.heading}

    def position(self) -> Mapping[str, object]:
        return last_position(read_history(self.table))

    def replay(self) -> Replay:
        history = read_history(self.table)
        last_position(history)  # a faulty hand is refused now, and not while it is watched
        return Replay("poker", history.seats, None, _LazyViews(history))

    def seen_by(self, seat: int | None) -> Replay:
        """As that seat saw it, or else the first whose cards the file tells."""
        history = read_history(self.table)
        seats = range(len(history.seats))
        if seat is None:
            seat = next((s for s in seats if _knows_cards(hand_views(history, s))), 0)
        if seat not in seats:
            raise Refusal("there is no seat {seat}", seat=seat)
        views = hand_views(history, seat)
        return Replay("poker", history.seats, seat, views, turns=hand_turns(history, seat, views))


def _knows_cards(views: list[ChipsView]) -> bool:
    """From the deal, and not only from the showdown."""
    return any(view.legal and view.cards for view in views)


class _LazyViews:
    """A file may hold thousands of hands, so each one's views are made when it is watched."""

    def __init__(self, history: History) -> None:
        self._history = history

    @cached_property
    def _views(self) -> list[ChipsView]:
        return hand_views(self._history)

    def __len__(self) -> int:
        return len(self._views)

    def __getitem__(self, step: int, /) -> ChipsView:
        return self._views[step]


def read_hand_file(file: Path) -> list[HandInFile] | None:
    """None if the file is not a hand history."""
    suffix = file.suffix.lower()
    if suffix not in SUFFIXES + SITE_SUFFIXES:
        return None
    text = read_text(file)
    if _SITE_FORMAT.search(text):
        raise Refusal("it is in a poker site's own format; convert it to PHH first")
    if suffix not in SUFFIXES:
        return None
    hands = split_hands(_parse(text))
    if not any(hands.values()):
        raise Refusal("it is empty")
    return [HandInFile(*hand) for hand in hands.items()]


def _parse(text: str) -> Table:
    try:
        return parse_toml(text)
    except Refusal as cause:
        if not isinstance(fault := cause.__cause__, NotToml):  # a limit, or what was mistyped
            raise
        if line := fault.message.facts.get("line"):
            raise Refusal("line {line} is not written as PHH requires", line=line) from None
        raise Refusal("it is not a whole hand history in the PHH format") from None
