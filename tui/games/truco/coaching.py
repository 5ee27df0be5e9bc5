"""The coach's advice, in words."""

from textual.content import Content

from tapete.client.i18n import _
from tapete.core.truco.coach import Advice
from tapete.tui.games.truco.note import Note
from tapete.tui.games.truco.vocabulary import move_name
from tapete.tui.widgets.text import styled

MOST_SHOWN = 4  # moves
NAME_COLUMNS = 15


def waiting_note(thinking: bool) -> Note:
    words = styled(_("Thinking…") if thinking else _("Waiting for your turn."), "muted")
    return Note(_("Coach"), words, words)


def _percent(chance: float) -> str:
    """The chances are estimates, so none is shown as exact or certain."""
    return f"~{min(max(chance, 0.01), 0.99):.0%}"


def _row(name: str, chance: float, colour: str) -> Content:
    label = Content(name).truncate(NAME_COLUMNS, ellipsis=True, pad=True)
    return styled(label + f"{_percent(chance):>5}", colour)


def advice_note(advice: Advice, key: str) -> Note:
    """`key` makes the advised move."""
    words = _("Press {key}: {move}").format(key=key, move=move_name(advice.move))
    move = styled(words, "accent", bold=True)
    lines = [move, styled(_(advice.reason))]
    if advice.chances:
        lines.append(styled(_("Your cards win:"), "muted"))
        lines += [_row(bet.capitalize(), chance, "lit") for bet, chance in advice.chances.items()]
    shown = advice.alternatives[:1] + tuple(
        sorted(advice.alternatives[1:], key=lambda other: -other.value)[: MOST_SHOWN - 1]
    )
    if len(shown) > 1:
        lines.append(styled(_("You win the match:"), "muted"))
        lines += [_row(move_name(other.move, brief=True), other.value, "text") for other in shown]
    brief = Content.assemble(move, ". ", _(advice.reason))
    return Note(_("Coach"), Content("\n").join(lines), brief)
