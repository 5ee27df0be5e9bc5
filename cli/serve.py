"""`tapete serve`"""

import argparse
import asyncio
import logging
import sys
import warnings
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from tapete.cli.arguments import line_of
from tapete.cli.output import show_qr_code
from tapete.client.i18n import _
from tapete.core.refusal import Refusal
from tapete.saves.club.accounts import ServerFolder
from tapete.saves.home import Home
from tapete.server.club import MAX_NAME, MAX_WELCOME, Club
from tapete.server.limits import Limits

if TYPE_CHECKING:
    from tapete.server.web.site import Site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help=_("the address to listen on"))
    parser.add_argument("--port", type=int, default=2222, help=_("the port to listen on"))
    web = parser.add_argument_group(_("browsers"))
    web.add_argument("--web", type=int, metavar="PORT", help=_("serve browsers too, on this port"))
    web.add_argument("--web-url", metavar="URL", help=_("the address of your proxy, for links"))
    web.add_argument("--tls-cert", type=Path, metavar="FILE", help=_("a certificate, for HTTPS"))
    web.add_argument("--tls-key", type=Path, metavar="FILE", help=_("the certificate's key"))
    privacy = parser.add_mutually_exclusive_group()
    privacy.add_argument(
        "--private",
        action="store_const",
        const=True,
        help=_("let in only members, from now on"),
    )
    privacy.add_argument(
        "--public",
        dest="private",
        action="store_const",
        const=False,
        help=_("open a private club to everyone again"),
    )
    parser.add_argument(
        "--authorized-keys",
        type=Path,
        metavar="FILE",
        help=_("make the club private, with these keys as members"),
    )
    parser.add_argument(
        "--public-host", metavar="NAME", help=_("this machine's name, for invitations")
    )
    parser.add_argument("--name", type=line_of(MAX_NAME), default="", help=_("the club's name"))
    parser.add_argument(
        "--welcome",
        type=line_of(MAX_WELCOME),
        default="",
        metavar="TEXT",
        help=_("what players read when they connect"),
    )
    limits = parser.add_argument_group(_("limits"))
    for limit in fields(Limits):
        limits.add_argument(
            f"--{limit.name.replace('_', '-')}",
            type=positive,
            default=limit.default,
            metavar="N",
            help=f"{_(limit.metadata['help'])} ({limit.default})",
        )


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(_("it must be a whole number, 1 or more"))
    return int(text)


def _open_site(arguments: argparse.Namespace) -> "Site | None":
    from tapete.server.web.site import load_certificate, open_site

    certificate, key = arguments.tls_cert, arguments.tls_key
    if arguments.web is None:
        if arguments.web_url or certificate or key:
            raise Refusal("--web-url, --tls-cert and --tls-key go with --web PORT")
        return None
    if bool(certificate) != bool(key):
        raise Refusal("give both --tls-cert and --tls-key")
    tls = load_certificate(certificate, key) if certificate else None
    return open_site(arguments.host, arguments.web, arguments.public_host, arguments.web_url, tls)


def run(arguments: argparse.Namespace) -> int:
    if arguments.authorized_keys and arguments.private is False:
        raise Refusal("a public club has no list of keys; give --public or --authorized-keys")
    warnings.filterwarnings("ignore", module="asyncssh")  # about old kinds of key that it supports
    from tapete.cli.served import run_command, run_player
    from tapete.server.frontend import Frontend
    from tapete.server.server import Server  # asyncssh is slow to import
    from tapete.tui.online.main import translate

    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    logging.getLogger("tapete").setLevel(logging.INFO)
    folder = ServerFolder(Home.find().path / "server")
    limits = Limits(**{limit.name: getattr(arguments, limit.name) for limit in fields(Limits)})
    only_server = FileLock(folder.path / ".serving", timeout=0)
    try:
        folder.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        only_server.acquire()
    except Timeout:
        raise Refusal("another server is using {folder}", folder=folder.path) from None
    except OSError as error:
        raise Refusal("{file}: {cause}", file=folder.path, cause=error.strerror) from None
    site = _open_site(arguments)
    club = Club(
        name=arguments.name,
        welcome=arguments.welcome,
        public_host=arguments.public_host,
        web_url=site.url if site else "",
    )
    frontend = Frontend(
        main=run_player,
        command=run_command,
        preload="tapete.tui.online.preload",
        translate=translate,
    )
    server = Server(folder, limits, frontend, club, arguments.private, arguments.authorized_keys)
    show_qr_code(club.web_url, sys.stderr)
    asyncio.run(server.run(arguments.host, arguments.port, site))
    only_server.release()
    return 0
