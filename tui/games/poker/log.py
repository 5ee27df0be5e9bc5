"""The log's lines, and the summary of the last hand above it."""

from collections.abc import Iterator, Sequence

from textual.app import ComposeResult
from textual.content import Content

from tapete.client.figures import ordinal
from tapete.client.games.poker.hand_names import CATEGORIES, arranged, capital, hand_name
from tapete.client.games.poker.labels import action_name, exchange_name
from tapete.client.i18n import N_, _
from tapete.client.words import card_labels
from tapete.core.poker.events import (
    Acted,
    Action,
    BoardDealt,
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
from tapete.core.poker.showdown import Cards
from tapete.tui.games.poker.narration import pot_winners, round_winner
from tapete.tui.games.poker.scene import Scene
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.text import Text, content, styled

STREETS = (N_("Flop"), N_("Turn"), N_("River"))
LOUD = (Action.BET, Action.RAISE)


def log_lines(scene: Scene, start: int) -> Iterator[Content]:
    events = scene.view.events
    for index in range(start, len(events)):
        event = events[index]
        if isinstance(event, BoardDealt):
            street = sum(isinstance(one, BoardDealt) for one in _hand_until(events, index))
            yield _line(styled(_(STREETS[street]), "lit"), _cards(event.cards))
        else:
            yield from _lines(event, scene)


def _lines(event: Event, scene: Scene) -> Iterator[Content]:
    match event:
        case HandStarted(number):
            yield _heading(_("Hand {number}").format(number=number))
        case RoundStarted(number):
            yield _heading(_("Round {number}").format(number=number))
        case Dealt(seat, cards) | Shown(seat, cards):
            yield _line(scene.name(seat), _cards(arranged(cards)))
        case Acted(seat):
            yield _line(f"{scene.name(seat)}:", _action(event, scene))
        case Exchanged(seat, count) if scene.view.draw and not (count and seat == scene.view.seat):
            yield _line(f"{scene.name(seat)}:", styled(exchange_name(count), "muted"))
        case Drew(seat, _, drawn):
            words = styled(f"{exchange_name(len(drawn))} →", "muted")
            yield _line(f"{scene.name(seat)}:", words, _cards(drawn))
        case PotWon():
            yield styled(pot_winners(event, scene), "good")
            if event.verdict:
                yield styled(capital(hand_name(event.verdict.best)), "muted")
        case RoundWon(verdict):
            yield styled(round_winner(verdict, scene), "good")
        case Left(seat, place):
            out = _("Out: {place}").format(place=ordinal(place))
            yield _line(f"{scene.name(seat)}:", styled(out, "bad"))


def _action(act: Acted, scene: Scene) -> Content:
    words = action_name(act)
    if act.paid:
        called = act.action is Action.CALL and not act.all_in
        words += f" {scene.amount(act.paid if called else act.total)}"
    return styled(words, "bad" if act.all_in or act.action in LOUD else "muted")


def _heading(words: str) -> Content:
    return styled(f"── {words}", "accent", bold=True)


def _cards(cards: Cards) -> Content:
    return content(card_labels(cards))


def _line(*parts: str | Content) -> Content:
    return Content(" ").join(map(content, parts))


def _hand_until(events: Sequence[Event], end: int) -> Sequence[Event]:
    """The events of one hand, from its start to just before `end`."""
    start = next((at for at in reversed(range(end)) if isinstance(events[at], HandStarted)), 0)
    return events[start:end]


class LastHand(Panel):
    """How the hand before this one ended, for a player who looked away."""

    DEFAULT_CSS = """
    LastHand { display: none; padding: 0 0 0 1; & > Text { max-height: 7; } }
    """

    def __init__(self) -> None:
        super().__init__(_("Last hand"))
        self._summary = Text(classes="may-shorten")
        self._shown: object = None

    def compose(self) -> ComposeResult:
        yield self._summary

    def show(self, scene: Scene) -> None:
        view = scene.view
        if (view.number, scene.names) == self._shown:
            return
        self._shown = view.number, scene.names
        events = _hand_until(view.events, len(view.events) - len(view.recent))
        lines = list(_summary(events, scene))
        self.display = bool(lines)
        self._summary.text = Content("\n").join(lines)


def _summary(events: Sequence[Event], scene: Scene) -> Iterator[Content]:
    for award in (event for event in events if isinstance(event, PotWon)):
        yield styled(pot_winners(award, scene), "good")
        if award.verdict and not award.number:
            yield styled(_(CATEGORIES[award.verdict.best.category]), "muted")
    if board := [card for e in events if isinstance(e, BoardDealt) for card in e.cards]:
        yield _cards(tuple(board))
    for shown in (event for event in events if isinstance(event, Shown)):
        yield _line(_cards(arranged(shown.cards)), scene.name(shown.seat))
