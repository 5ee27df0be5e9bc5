"""The right of a shared table's title bar: the clock, who is away, and who is watching."""

from collections.abc import Iterator
from time import time

from textual.content import Content

from tapete.client.i18n import _
from tapete.server.protocol.news import TableState
from tapete.tui.online.narration import time_left
from tapete.tui.widgets.text import styled

HURRY_SECONDS = 10
ALARM, CLOCK, QUIET = ("on_accent", "bad"), ("text", "panel_raised"), ("muted", "panel")


def table_badge(state: TableState, own_turn: bool, width: int) -> Content:
    """As many of the tags as fit, and the first in any case."""
    badge = Content()
    for words, (colour, ground) in _tags(state, own_turn):
        tag = styled(f" {words} ", colour, ground)
        if not badge or badge.cell_length + tag.cell_length <= width:
            badge = tag + badge
    return badge


def _tags(state: TableState, own_turn: bool) -> Iterator[tuple[str, tuple[str, str]]]:
    """The most needed first."""
    if state.deadline:
        hurry = own_turn and state.deadline - time() <= HURRY_SECONDS
        yield time_left(state), ALARM if hurry else CLOCK
    for chair in state.chairs:
        if chair.sitting_out:
            yield _("{name} sits out").format(name=chair.name), ALARM
        elif (chair.away or (chair.name and chair.bot)) and not state.days:
            words = _("a bot plays for {name}") if chair.bot else _("{name} is away")
            words = _("{name} has left") if state.stage == "over" else words
            yield words.format(name=chair.name), ALARM
    if state.seat is None:
        yield _("you are watching"), QUIET
    elif state.spectators:
        first, *more = state.spectators
        names = f"{first} +{len(more)}" if more else first
        yield _("watching: {name}").format(name=names), QUIET
    yield state.code, QUIET
