"""The log's lines, and the summary of the last hand above it."""

from collections.abc import Iterator, Sequence

from tapete.client.figures import ordinal
from tapete.client.games.poker import cash
from tapete.client.games.poker.hand_names import CATEGORIES, arranged, hand_name
from tapete.client.games.poker.labels import LOUD, Names, action_name, exchange_name
from tapete.client.games.poker.narration import pot_winners, round_winner
from tapete.client.i18n import N_, _, capital
from tapete.client.words import Words, card_labels, join, span
from tapete.core.poker.events import (
    Acted,
    ActionKind,
    BoardDealt,
    CashMoved,
    Dealt,
    Drew,
    Event,
    Exchanged,
    HandStarted,
    Left,
    PotWon,
    RoundStarted,
    RoundWon,
    Shown,
)
from tapete.core.poker.view import PokerView

STREETS = (N_("Flop"), N_("Turn"), N_("River"))


def log_lines(view: PokerView, start: int, names: Names) -> Iterator[Words]:
    events = view.events
    for index in range(start, len(events)):
        event = events[index]
        if isinstance(event, BoardDealt):
            street = sum(isinstance(one, BoardDealt) for one in _hand_until(events, index))
            yield _line(span(_(STREETS[street]), "lit"), card_labels(event.cards))
        else:
            yield from _lines(event, view, names)


def _lines(event: Event, view: PokerView, names: Names) -> Iterator[Words]:
    match event:
        case HandStarted(number):
            yield _heading(_("Hand {number}").format(number=number))
        case RoundStarted(number):
            yield _heading(_("Round {number}").format(number=number))
        case Dealt(seat, cards) | Shown(seat, cards):
            yield _line(names.short(seat), card_labels(arranged(cards)))
        case CashMoved():
            yield span(cash.news(event, names), "lit")
        case Acted(seat, action) if action is not ActionKind.ANTE:
            yield _line(f"{names.short(seat)}:", _action(event, names))
        case Exchanged(seat, count) if view.draw and not (count and seat == view.seat):
            yield _line(f"{names.short(seat)}:", span(exchange_name(count), "muted"))
        case Drew(seat, _, drawn):
            words = span(f"{exchange_name(len(drawn))} →", "muted")
            yield _line(f"{names.short(seat)}:", words, card_labels(drawn))
        case PotWon():
            yield span(pot_winners(event, names), "good")
            if event.verdict:
                yield span(capital(hand_name(event.verdict.best)), "muted")
        case RoundWon(verdict):
            yield span(round_winner(verdict, names), "good")
        case Left(seat, place):
            out = _("Out: {place}").format(place=ordinal(place))
            yield _line(f"{names.short(seat)}:", span(out, "bad"))


def _action(act: Acted, names: Names) -> Words:
    words = action_name(act)
    if act.paid:
        called = act.action is ActionKind.CALL and not act.all_in
        words += f" {names.amount(act.paid if called else act.total)}"
    return span(words, "bad" if act.all_in or act.action in LOUD else "muted")


def _heading(words: str) -> Words:
    return span(f"── {words}", "accent", bold=True)


def _line(*parts: Words) -> Words:
    return join(" ", parts)


def _hand_until(events: Sequence[Event], end: int) -> Sequence[Event]:
    """The events of one hand, from its start to just before `end`."""
    start = next((at for at in reversed(range(end)) if isinstance(events[at], HandStarted)), 0)
    return events[start:end]


def hand_before(view: PokerView) -> Sequence[Event]:
    return _hand_until(view.events, len(view.events) - len(view.recent))


def summary(events: Sequence[Event], names: Names) -> Iterator[Words]:
    """Of one hand: who won, the board, and the cards that were shown."""
    for award in (event for event in events if isinstance(event, PotWon)):
        yield span(pot_winners(award, names), "good")
        if award.verdict and not award.number:
            yield span(_(CATEGORIES[award.verdict.best.category]), "muted")
    if board := [card for e in events if isinstance(e, BoardDealt) for card in e.cards]:
        yield card_labels(board)
    for shown in (event for event in events if isinstance(event, Shown)):
        yield _line(card_labels(arranged(shown.cards)), names.short(shown.seat))
