"""Bringing someone to a table or a tournament."""

from typing import NamedTuple, Self

from tapete.client.i18n import _
from tapete.server.players.context import PlayerContext


class JoinLink(NamedTuple):
    link: str  # empty, if the club serves no browsers
    command: str

    @classmethod
    def to_join(cls, context: PlayerContext, code: str) -> Self:
        """A table or a tournament."""
        return cls(context.club.link(f"join/{code}"), f"{context.ssh_command} join {code}")

    @property
    def request(self) -> str:
        both = _("Send them the link, or the command:")
        return both if self.link else _("Send them this command:")
