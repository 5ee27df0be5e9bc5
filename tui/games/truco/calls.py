"""The keys and buttons for calls, and for answering a partner who waits."""

from collections.abc import Sequence
from functools import partial
from textwrap import wrap
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding

from tapete.client.i18n import N_, _
from tapete.core.truco.calls import ACCEPTS, BET_OF, CALLS, DECLINES, Bet, Call
from tapete.core.truco.talk import CHARLA, Talk
from tapete.core.truco.view import TrucoView
from tapete.tui.games.truco.scene import Chosen, Scene, ScenePart
from tapete.tui.games.truco.vocabulary import TALK, call_name, move_name, spoken_call
from tapete.tui.keymap import SPARE
from tapete.tui.widgets.buttons import Action, ButtonBar

ROWS = 2
HIGHEST_TRUCO = 4


class Key(NamedTuple):
    key: str
    label: str
    moves: Sequence[str]  # never two that are legal together


def _order(key: str, talk: Talk) -> Key:
    return Key(key, TALK[talk], (f"{CHARLA} {talk}",))


KEYS = {
    "quiero": Key("q", N_("Quiero: accept"), ACCEPTS),
    "no_quiero": Key("n", N_("No quiero: decline"), DECLINES),
    "flor": Key("o", N_("Flor, contraflor"), (Call.FLOR, Call.CONTRAFLOR)),
    "envido": Key("e", N_("Envido"), (Call.ENVIDO,)),
    "real": Key("r", N_("Real envido"), (Call.REAL_ENVIDO,)),
    "falta": Key("f", N_("Falta envido, al resto"), (Call.FALTA_ENVIDO, Call.CONTRAFLOR_AL_RESTO)),
    "truco": Key("t", N_("Truco, retruco, vale cuatro"), CALLS[Bet.TRUCO]),
    "mazo": Key("m", N_("Mazo: give up the hand"), (Call.MAZO,)),
    "veni": _order("4", Talk.VENI),
    "mata": _order("5", Talk.MATA),
    "pasa": _order("6", Talk.PASA),
    "canta": _order("7", Talk.CANTA),
    "vos_sabes": _order("8", Talk.VOS_SABES),
}
CALL_BINDINGS = [
    Binding(
        key,
        f"call('{name}')",
        label,
        show=False,
        id=f"truco.{name}",
        group=SPARE if key.isdigit() else None,
    )
    for name, (key, label, _moves) in KEYS.items()
]
BINDING_OF = {move: f"truco.{name}" for name, key in KEYS.items() for move in key.moves}


def move_for(name: str, view: TrucoView) -> str:
    """The move that a key means just now; if none is legal, the one whose refusal says most."""
    if name == "mazo" and view.pending and view.pending.bet is Bet.TRUCO:
        return Call.NO_QUIERO
    moves = KEYS[name].moves
    return next((move for move in moves if move in view.legal), moves[0])


def legal_calls(view: TrucoView) -> list[str]:
    """The answers to a call come first, and then any other bet that can interrupt it."""
    legal = [move for move in BINDING_OF if move in view.legal]
    if not (pending := view.pending):
        return legal
    return sorted(legal, key=lambda move: BET_OF.get(move, pending.bet) is not pending.bet)


def pointed_at(moves: Sequence[str], cursor: str | None, dx: int, dy: int) -> str | None:
    """Where an arrow takes the cursor. Up and down go between the cards and the buttons."""
    calls = [move for move in moves if move in BINDING_OF]
    rows = [row for row in ([move for move in moves if move not in calls], calls) if row]
    if cursor is None or cursor not in moves:
        return rows[-1 if dy > 0 else 0][0] if rows else None
    if dy and len(rows) > 1:
        return rows[cursor not in calls][0]
    return moves[(moves.index(cursor) + dx + dy) % len(moves)]


def button_label(move: str, view: TrucoView, brief: bool) -> str:
    if move not in view.worth:
        return move_name(move)
    call, points = Call(move), view.worth[move]
    name = call_name(call).removesuffix(" envido") if brief else spoken_call(call)
    if call is Call.MAZO and not points:
        return _("{call} (only you)").format(call=name)
    if call in (*DECLINES, Call.MAZO):
        return f"{name} -{points}"
    if points >= max(view.needs) > HIGHEST_TRUCO:
        return f"{name} {_('(match)') if view.options.chicos == 1 else '(chico)'}"
    return f"{name} +{points}"


class CallButtons(ScenePart):
    """Each shows its key, and what it puts at stake."""

    DEFAULT_CSS = "CallButtons { height: auto; }"

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._bar = ButtonBar(self._actions(scene))

    def compose(self) -> ComposeResult:
        yield self._bar

    def show(self, scene: Scene) -> None:
        actions = self._actions(scene)
        self._bar.blank = not actions
        if actions:
            self._bar.actions = actions

    def on_resize(self) -> None:
        self.show(self.scene)

    def _actions(self, scene: Scene) -> list[Action]:
        """The calls have their full names, unless those would need a third row."""
        actions = self._labelled(scene, brief=False)
        spans = " ".join("#" * len(f" {action.key} {action.label} ") for action in actions)
        fits = len(wrap(spans, self.size.width or self.app.size.width)) <= ROWS
        return actions if fits else self._labelled(scene, brief=True)

    def _labelled(self, scene: Scene, brief: bool) -> list[Action]:
        return [
            Action(
                key,
                button_label(move, scene.view, brief),
                partial(self.post_message, Chosen(move)),
                lit=move == scene.cursor,
            )
            for move, key in scene.moves.items()
            if move in BINDING_OF
        ]
