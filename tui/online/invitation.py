"""Bringing someone in: a link, an ssh command, and a QR code for a phone's camera."""

from functools import partial
from itertools import zip_longest

import segno
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content

from tapete.client.club.invitation import JoinLink
from tapete.client.i18n import _
from tapete.themes.picture import Ink
from tapete.tui.look import look_of
from tapete.tui.widgets.dialog import Answer, Dialog, Panel
from tapete.tui.widgets.text import Text, content, copy_text, styled

WIDEST_QR_CODE = 40  # cells
HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def invitation_lines(invitation: JoinLink) -> Content:
    return Content("\n").join(styled(way, "accent", bold=True) for way in invitation if way)


class QrCode(Text):
    """It is black on white in every theme, and absent where a terminal can't draw that."""

    DEFAULT_CSS = "QrCode { width: auto; color: #000000; background: #ffffff; text-wrap: nowrap; }"

    def __init__(self, link: str) -> None:
        rows = [list(row) for row in segno.make_qr(link).matrix_iter(border=2)] if link else [[]]
        pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
        lines = ["".join(HALVES[cell] for cell in zip(*pair, strict=False)) for pair in pairs]
        super().__init__("\n".join(lines))
        if not 0 < len(rows[0]) <= WIDEST_QR_CODE or look_of(self).ink is not Ink.COLOUR:
            self.display = False


class InvitationDialog(Dialog):
    DEFAULT_CSS = """
    InvitationDialog.-linked {
        & > Panel { width: 80; layout: horizontal; align: center middle; }
        QrCode { margin: 0; }
        #words { width: 1fr; }
    }
    .-upright InvitationDialog.-linked > Panel { layout: vertical; }
    .-upright InvitationDialog #picture { width: 100%; align-horizontal: center; }
    .-compact InvitationDialog #picture { display: none; }
    InvitationDialog #picture { width: auto; }
    """
    SCOPED_CSS = False

    def __init__(self, title: str, invitation: JoinLink, words: str = "") -> None:
        text = Content("\n\n").join(
            [content(words or invitation.request), invitation_lines(invitation)]
        )
        copy = Answer(
            "c", _("Copy"), partial(copy_text, self, invitation.link or invitation.command)
        )
        super().__init__(title, text, [copy, Answer("enter", _("OK"))])
        self._link = invitation.link
        self.set_class(bool(invitation.link), "-linked")

    def compose(self) -> ComposeResult:
        with Panel(self._heading):
            yield VerticalGroup(QrCode(self._link), id="picture")
            yield VerticalGroup(Text(self._text), self._bar, id="words")
