"""Hand histories, in PHH or as a site saved them, for the commands that open files."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from itertools import islice
from pathlib import Path

from tapete.core.poker.phh.history import PhhHand, Table, action_words, read_history, split_hands
from tapete.core.poker.phh.replay import hand_views, last_position
from tapete.core.poker.phh.turns import hand_turns
from tapete.core.poker.sites import pokernow, stars
from tapete.core.poker.sites.hand import Line, SiteHand
from tapete.core.poker.view import ChipsView
from tapete.core.refusal import Refusal
from tapete.core.replay import Replay
from tapete.saves.files import NotToml, parse_toml, read_text

SUFFIXES = (".phh", ".phhs")
SITE_SUFFIXES = (".txt", ".csv", ".log", ".xml")
MOST_HANDS = 50_000
LONGEST_LINE = 2000  # characters, in a site's file
# Other sites save text that lists the players seat by seat, or else XML.
_OTHER_SITE = re.compile(r"^(Seat \d+( ?:| -| is)|[ \t]*<(session|game|HHS?)\b)", re.MULTILINE)


@dataclass(frozen=True)
class HandInFile:
    heading: str | None  # in a file of several
    source: Table | Callable[[], SiteHand]
    number: int = 1  # its place in the file

    @property
    def label(self) -> Mapping[str, object]:
        """What tells this hand from the others in its file."""
        if self.heading is None:
            return {}
        numbered = re.fullmatch("[0-9]{1,15}", self.heading)
        return {"hand": int(self.heading) if numbered else self.heading}

    def position(self) -> Mapping[str, object]:
        return last_position(self._history())

    def replay(self) -> Replay:
        history = self._history()
        last_position(history)  # a faulty hand is refused now, and not while it is watched
        return Replay("poker", history.seats, None, _LazyViews(history))

    def seen_by(self, seat: int | None) -> Replay:
        """As that seat saw it, or else the first whose cards the file tells."""
        history = self._history(seat)
        seats = range(len(history.seats))
        if seat is None:
            seat = next(filter(partial(_is_dealt_cards, history), seats), None)
        if seat is None and history.site:
            raise Refusal("the file doesn't tell which player you are; add --player NAME")
        seat = seat or 0
        if seat not in seats:
            raise Refusal("there is no seat {seat}", seat=seat)
        views = hand_views(history, seat)
        return Replay("poker", history.seats, seat, views, turns=hand_turns(history, seat, views))

    def _history(self, seat: int | None = None) -> PhhHand:
        history = (
            self.source().history(seat) if callable(self.source) else read_history(self.source)
        )
        return replace(history, number=self.number)


def _is_dealt_cards(history: PhhHand, seat: int) -> bool:
    """Known from the deal, and not only from the showdown."""
    deals = (words for words in map(action_words, history.actions) if words[:2] == ["d", "dh"])
    cards = "".join(words[-1] for words in deals if words[2:3] == [f"p{seat + 1}"])
    return bool(cards) and "?" not in cards


class _LazyViews:
    """A file may hold thousands of hands, so each one's views are made when it is watched."""

    def __init__(self, history: PhhHand) -> None:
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
    if stars.HEADING.search(text):
        hands = stars.split_hands(_lines(text))
        return _listed((number, partial(stars.read_hand, lines)) for number, lines in hands)
    if heading := pokernow.HEADING.search(text):
        return _pokernow_hands(_lines(text), delimiter=heading[1])
    if _OTHER_SITE.search(text):
        raise Refusal(
            "only the files of PokerStars, GGPoker and PokerNow are read, in English;"
            " convert it to PHH first"
        )
    if suffix == ".csv":
        raise Refusal("it is not a whole PokerNow log")
    if suffix not in SUFFIXES:
        return None
    tables = split_hands(_parse(text))
    return _listed(tables.items() if any(tables.values()) else ())


def _listed(hands: Iterable[tuple[str | None, Table | Callable[[], SiteHand]]]) -> list[HandInFile]:
    first = enumerate(islice(hands, MOST_HANDS + 1), 1)
    listed = [HandInFile(heading, source, number) for number, (heading, source) in first]
    if len(listed) > MOST_HANDS:
        raise Refusal("it has more than {count} hands", count=MOST_HANDS)
    if not listed:
        raise Refusal("it is empty")
    return listed


def _lines(text: str) -> list[Line]:
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # as in a hand copied from a web page
    lines = [(n, line) for n, line in enumerate(map(str.strip, text.split("\n")), 1) if line]
    if long := next((number for number, line in lines if len(line) > LONGEST_LINE), None):
        raise Refusal(
            "line {line} is longer than {count} characters", line=long, count=LONGEST_LINE
        )
    return lines


def _pokernow_hands(lines: Sequence[Line], delimiter: str) -> list[HandInFile]:
    hands = list(pokernow.split_hands(lines, delimiter))
    heroes = cache(lambda: pokernow.find_heroes(entries for _, entries in hands))

    def read(entries: Sequence[Line]) -> SiteHand:
        hand = pokernow.read_hand(entries)
        hand.hero = next((one for key, one in hand.players.items() if key in heroes()), None)
        return hand

    return _listed((number, partial(read, entries)) for number, entries in hands)


def _parse(text: str) -> Table:
    try:
        return parse_toml(text)
    except Refusal as cause:
        if not isinstance(fault := cause.__cause__, NotToml):  # a limit, or what was mistyped
            raise
        if line := fault.message.facts.get("line"):
            raise Refusal("line {line} is not written as PHH requires", line=line) from None
        raise Refusal("it is not a whole hand history in the PHH format") from None
