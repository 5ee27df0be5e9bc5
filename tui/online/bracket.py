"""A tournament's entrants and results, drawn to fit the room that they have."""

from collections.abc import Iterator

from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Size

from tapete.client.club import tournament_words as words
from tapete.client.i18n import _
from tapete.core import brackets
from tapete.core.brackets import Pairing
from tapete.server.protocol.news import TournamentState
from tapete.tui.widgets.text import Text, content, styled

NARROWEST, WIDEST = 20, 42  # a pairing's card
JOINT = 3  # the columns between two rounds


class Bracket(VerticalScroll, can_focus=False):
    DEFAULT_CSS = """
    Bracket { height: 1fr; align: center middle; & > Text { width: auto; text-wrap: nowrap; } }
    """

    def __init__(self, state: TournamentState, own_name: str) -> None:
        self._text = Text(classes="may-shorten")
        super().__init__(self._text)
        self._state, self._own_name = state, own_name

    def show(self, state: TournamentState) -> None:
        self._state = state
        room = Size(self.size.width - 1, self.size.height)  # less a scrollbar
        self._text.text = _drawing(state, self._own_name, room) if self.size else ""

    def on_resize(self) -> None:
        self.call_after_refresh(lambda: self.show(self._state))


def _drawing(state: TournamentState, own_name: str, room: Size) -> Content:
    own = state.side_of(own_name)
    width = (room.width + JOINT) // max(len(state.rounds), 1) - JOINT
    if not state.rounds:
        seeds = enumerate(words.entrant_lines(state))
        rows = [styled(f"{n + 1:>2}  {line}", "accent" if n == own else None) for n, line in seeds]
    elif state.system == "knockout" and width >= NARROWEST:
        pitch = min(max(room.height // len(state.rounds[0]), 3), 8)
        rows = _tree(state, own, min(width, WIDEST), pitch)
    else:
        table = [*_standings(state, own, room.width), Content()]
        rows = [*table * (state.system != "knockout"), *_by_rounds(state, own, room.width)]
    return Content("\n").join(rows)


def _card(state: TournamentState, pairing: Pairing, own: int | None, width: int) -> list[Content]:
    """Two rows: each side and its score. The winner's is bold."""
    played = state.played.get(pairing.number)
    scores = dict(zip(pairing.players, played.scores, strict=False)) if played else {}
    rows = []
    for side in pairing.sides:
        decided = pairing.stage == "decided"
        won = side is not None and side == pairing.winner
        name, score = _("(bye)") if decided else "", ""
        if side is not None:
            name = words.side_words(state, side)
            gone = side in state.withdrawn and decided and not won
            score = f"{scores.get(side, _('withdrew') * gone)}{' ✓' if won else '  '}"
        label = content(f" {name}").truncate(width - len(score) - 2, ellipsis=True, pad=True)
        ours = side is not None and side == own
        colour = "accent" if ours else "muted" if decided and not won else "text"
        rows.append(styled(label + f" {score} ", colour, "panel_raised", bold=won))
    return rows


def _tree(state: TournamentState, own: int | None, width: int, pitch: int) -> list[Content]:
    """Each round is a column, with a pairing halfway between the two that lead to it."""

    def top(depth: int, place: int) -> int:
        return 1 + (((2 * place + 1) << depth) - 1) * pitch // 2

    columns = []
    for depth, pairings in enumerate(state.rounds):
        cards = {0: _heading(state, depth, width)}
        lines: dict[int, str] = {}
        for place, pairing in enumerate(pairings):
            y = top(depth, place)
            cards[y], cards[y + 1] = _card(state, pairing, own, width)
            if depth:
                lines |= _joint(top(depth - 1, 2 * place) + 1, y)
                lines |= _joint(top(depth - 1, 2 * place + 1), y + 1)
        rows = range(top(0, len(state.rounds[0]) - 1) + 2)
        joints = [styled(lines.get(y, " " * JOINT), "muted") for y in rows]
        columns += [joints] * bool(depth) + [[cards.get(y, Content(" " * width)) for y in rows]]
    return [Content().join(row) for row in zip(*columns, strict=True)]


def _joint(start: int, end: int) -> dict[int, str]:
    """By row, a line from one card to another in the next column."""
    if start == end:
        return {start: "───"}
    ends = ("─┐ ", " └─") if start < end else ("─┘ ", " ┌─")
    between = dict.fromkeys(range(min(start, end), max(start, end)), " │ ")
    return between | {start: ends[0], end: ends[1]}


def _heading(state: TournamentState, number: int, width: int) -> Content:
    title = styled(f" {words.round_title(state, number)}", "muted")
    return title.truncate(width, ellipsis=True, pad=True)


def _by_rounds(state: TournamentState, own: int | None, room: int) -> Iterator[Content]:
    """As many cards across as fit. A knockout's latest round comes first."""
    across = max(min(room // 32, len(state.rounds[0])), 1)
    width = min((room + 2) // across - 2, WIDEST)
    rounds = list(enumerate(state.rounds))
    for number, pairings in reversed(rounds) if state.system == "knockout" else rounds:
        known = [p for p in pairings if p.players and (None not in p.sides or p.stage == "later")]
        cards = [_card(state, pairing, own, width) for pairing in known]
        yield from [_heading(state, number, width)] * bool(cards)
        for first in range(0, len(cards), across):
            yield from map(Content("  ").join, zip(*cards[first : first + across], strict=True))
            yield Content()


def _standings(state: TournamentState, own: int | None, room: int) -> Iterator[Content]:
    won = brackets.wins(state.rounds)
    for side in sorted(range(len(state.entrants)), key=lambda side: -won[side]):
        played = sum(side in p.sides for p in state.pairings if p.stage == "decided")
        record = _("won {won} of {played}").format(won=won[side], played=played)
        name = styled(
            f" {words.side_words(state, side)}", "accent" if side == own else None, bold=True
        )
        yield (
            name.truncate(min(room, WIDEST) - len(record) - 1, ellipsis=True, pad=True)
            + f" {record}"
        )
