"""One line of JSON goes to the server's admin socket, and one comes back."""

import socket
from contextlib import chdir
from datetime import datetime
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from tapete.core.refusal import Refusal
from tapete.server.protocol.news import Activity

# Relative to the server's folder, since an absolute path may be too long for a socket.
SOCKET = Path(".run/admin")
MAX_ANNOUNCEMENT = 300
MAX_INVITATION_NAME = 40

Action = Literal[
    "who",
    "players",
    "kick",
    "ban",
    "unban",
    "mute",
    "unmute",
    "rename",
    "say",
    "invite",
    "invitations",
    "revoke",
    "recover",
    "backup",
]


class Request(Struct, frozen=True):
    action: Action
    nickname: str = ""
    text: str = ""  # the announcement, the new nickname, or an invitation's name
    language: str = "en"


class PlayerFacts(Struct, kw_only=True):
    name: str
    doing: Activity | None  # None if they are not connected
    game: str | None
    addresses: list[str]
    keys: list[str]
    guest: bool
    muted: bool
    banned: bool


class InvitationFacts(Struct, kw_only=True):
    name: str
    state: Literal["open", "used", "expired"]
    expires: datetime | None
    used_by: str | None


class Reply(Struct, frozen=True):
    text: str = ""
    refused: bool = False
    players: list[PlayerFacts] = []
    invitations: list[InvitationFacts] = []
    code: str = ""  # an invitation, or a recovery code
    command: str = ""  # that uses it
    link: str = ""  # likewise, in a browser
    snapshot: str = ""  # a copy of the server's folder, inside it, for the asker to pack and remove


def ask(folder: Path, request: Request) -> Reply:
    try:
        with socket.socket(socket.AF_UNIX) as connection:
            with chdir(folder):
                connection.connect(str(SOCKET))
            connection.sendall(msgspec.json.encode(request) + b"\n")
            with connection.makefile("rb") as answer:
                return msgspec.json.decode(answer.read(), type=Reply)
    except (FileNotFoundError, ConnectionRefusedError):
        raise Refusal(
            "no server is running in {folder}; is TAPETE_HOME the same as the server's?",
            folder=folder,
        ) from None
    except PermissionError:
        raise Refusal("only the user who runs the server can manage it") from None
    except (OSError, msgspec.DecodeError):
        raise Refusal("the server couldn't do that") from None
