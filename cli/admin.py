"""`tapete admin`"""

import argparse
import shutil
import sys
from pathlib import Path

from msgspec import to_builtins

from tapete.cli.arguments import add_json, line_of
from tapete.cli.output import print_columns, print_json, show_qr_code
from tapete.client.club.narration import doing_words
from tapete.client.i18n import N_, _, language, plain
from tapete.core.refusal import Refusal
from tapete.saves.club.backup import check_replaceable, write_archive
from tapete.saves.home import Home
from tapete.server.admin.protocol import (
    MAX_ANNOUNCEMENT,
    MAX_INVITATION_NAME,
    SOCKET,
    InvitationFacts,
    PlayerFacts,
    Request,
    ask,
)
from tapete.server.protocol.news import Presence

ACTIONS = {
    "who": N_("list the players who are on"),
    "players": N_("list every player, on or not"),
    "kick": N_("disconnect a player"),
    "ban": N_("disconnect a player, and keep all their devices out"),
    "unban": N_("lift a ban"),
    "mute": N_("stop a player from chatting and challenging"),
    "unmute": N_("let a player chat again"),
    "rename": N_("change a player's nickname"),
    "say": N_("show a line to everyone who is on"),
    "invite": N_("make a code that lets one newcomer into a private server"),
    "invitations": N_("list the invitations, and who used each"),
    "revoke": N_("cancel an invitation that has not been used"),
    "recover": N_("make a code that gives an account back to its owner"),
    "backup": N_("copy the server's folder to a .tar.gz file"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(nickname="", text=[])
    choice = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    actions = {
        name: choice.add_parser(name, help=_(summary), description=_(summary))
        for name, summary in ACTIONS.items()
    }
    for name in ("who", "players", "invite", "invitations", "recover"):
        add_json(actions[name])
    for name in ("kick", "ban", "unban", "mute", "unmute", "rename", "recover"):
        actions[name].add_argument("nickname", type=plain, metavar="NICKNAME")
    actions["rename"].add_argument("text", type=plain, nargs="+", metavar="NEW")
    actions["say"].add_argument("text", type=line_of(MAX_ANNOUNCEMENT), nargs="+", metavar="TEXT")
    invitation = line_of(MAX_INVITATION_NAME)
    actions["invite"].add_argument("text", type=invitation, nargs="*", metavar="NAME")
    actions["revoke"].add_argument("text", type=invitation, nargs="+", metavar="NAME")
    actions["backup"].add_argument("file", type=Path, metavar="FILE")


def run(arguments: argparse.Namespace) -> int:
    folder, action = Home.find().path / "server", arguments.action
    if action == "backup":
        if arguments.file.resolve().is_relative_to(folder.resolve()):
            raise Refusal("a backup can't go inside the folder that it copies")
        check_replaceable(arguments.file)
    reply = ask(folder, Request(action, arguments.nickname, " ".join(arguments.text), language()))
    if reply.refused:
        print(f"tapete: {reply.text}", file=sys.stderr)
        return 1
    if action == "backup":
        _pack(folder / SOCKET.with_name(reply.snapshot), arguments.file)
    elif reply.code and arguments.json:
        print_json({"code": reply.code, "command": reply.command, "link": reply.link or None})
    elif reply.code:
        invitation = _("Send this to one person. It works once, within a week:")
        recovery = _("Whoever uses this takes the account of {name}. It works once, within a week:")
        print(recovery.format(name=arguments.nickname) if action == "recover" else invitation)
        print("", *filter(None, (reply.link, reply.command)), sep="\n    ")
        show_qr_code(reply.link, sys.stdout)
    elif action in {"who", "players"} and arguments.json:
        print_json(to_builtins(reply.players))
    elif action in {"who", "players"}:
        print_columns(map(_row, reply.players), _("Nobody is on."))
    elif action == "invitations" and arguments.json:
        print_json(to_builtins(reply.invitations))
    elif action == "invitations":
        print_columns(map(_invitation_row, reply.invitations), _("There are no invitations."))
    else:
        print(reply.text)
    return 0


def _pack(snapshot: Path, file: Path) -> None:
    try:
        write_archive(snapshot, file)
    except OSError as error:
        raise Refusal("{file}: {cause}", file=file, cause=error.strerror) from None
    finally:
        shutil.rmtree(snapshot, ignore_errors=True)
    print(
        _("The backup is in {file}. It holds the server's keys: keep it private.").format(
            file=plain(file)
        )
    )


def _invitation_row(invitation: InvitationFacts) -> list[str]:
    words = {"open": _("good until {date}"), "used": _("used by {name}"), "expired": _("expired")}
    until = invitation.expires and invitation.expires.astimezone().date()
    return [invitation.name, words[invitation.state].format(date=until, name=invitation.used_by)]


def _row(player: PlayerFacts) -> list[str]:
    doing = doing_words(player.doing and Presence(player.name, player.doing, player.game or ""))
    marks = [_("banned")] * player.banned + [_("muted")] * player.muted
    return [player.name, doing, " ".join(player.addresses), ", ".join(marks)]
