"""All that a player's process is told when it starts."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tapete.core.refusal import Refusal
from tapete.saves.club.accounts import ServerFolder
from tapete.server.club import Club
from tapete.server.limits import Limits

# Nothing else gets through: TEXTUAL_LOG, for one, would write any file.
CLIENT_VARIABLES = (
    "COLORTERM",
    "LANG",
    "LANGUAGE",
    "LC_ALL",
    "LC_CTYPE",
    "LC_MESSAGES",
    "NO_COLOR",
)
_VALUE = re.compile(r"[\w.:@+-]{1,64}", re.ASCII)

BROWSER = "TAPETE_BROWSER"  # a variable that is "touch" or "mouse", and unset over SSH
BROWSER_ZONE = "TAPETE_BROWSER_ZONE"

LONGEST_PLAIN = 1000
# What may follow the host without a terminal.
COMMANDS = (
    "help",
    "stats",
    "who",
    "members",
    "tournaments",
    "leaderboard",
    "export",
    "import",
    "link",
    "keys",
    "unlink",
    "recovery",
)


class Destination(NamedTuple):
    place: Literal["lobby", "resume", "join"]
    which: str = ""  # a saved game's id, or a table's code


@dataclass(frozen=True, kw_only=True)
class PlayerContext:
    folder: ServerFolder
    account: str
    login: str  # only the suggested nickname
    environment: Mapping[str, str]
    limits: Limits
    ssh_command: str  # the one that reaches this server, for invitations
    destination: Destination | None  # None for the menu
    club: Club = field(default_factory=Club)
    plain: tuple[str, ...] | None = None  # for play in plain lines, the words after `plain`
    has_terminal: bool = True  # else its pty only stands in for the client's pipes


def safe_environment(term: str, sent: Mapping[str, str]) -> dict[str, str]:
    wanted = {name: sent.get(name, "") for name in CLIENT_VARIABLES} | {"TERM": term}
    return {name: value for name, value in wanted.items() if _VALUE.fullmatch(value)}


def browser_environment(languages: str, zone: str, touch: bool) -> dict[str, str]:
    sent = {"COLORTERM": "truecolor", "LANG": "C.UTF-8", "LANGUAGE": languages}
    own = {BROWSER: "touch" if touch else "mouse", BROWSER_ZONE: zone[:64] * zone.isprintable()}
    return safe_environment("xterm-256color", sent) | own


def read_plain(command: str) -> tuple[str, ...] | None:
    """The words after `plain`, if that is the first."""
    first, *rest = command[:LONGEST_PLAIN].split() or [""]
    return tuple(rest) if first.lower() == "plain" else None


def read_destination(command: str | None) -> Destination | None:
    """What follows the host in `ssh -t HOST ...` is read as words for the app, and never run."""
    match (command or "").lower().split():
        case []:
            return None
        case ["lobby"]:
            return Destination("lobby")
        case ["resume", save]:
            return Destination("resume", save)
        case ["join", code] if code.isalnum() and len(code) <= 12:
            return Destination("join", code.upper())
    raise Refusal(
        "this server runs no commands but its own; write “help” after the host to see what it takes"
    )
