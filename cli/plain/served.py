"""`ssh HOST plain ...`: plain play in a server's process for one player."""

import argparse
import asyncio
import socket
import sys
import termios
import tty
from functools import partial

from tapete.cli.new_game import add_new_game, asked_for
from tapete.cli.plain.club import PlainClub
from tapete.cli.plain.console import Action, Back, Console, GoTo, race
from tapete.cli.plain.launch import run, wander
from tapete.cli.plain.menu import resume_by_id
from tapete.cli.plain.starting import start
from tapete.cli.usage import Parser
from tapete.client.browser import page_state
from tapete.client.club.player import OnlinePlayer
from tapete.client.connection import Connection
from tapete.client.crash import report_crash
from tapete.client.i18n import _, sentence, use_language
from tapete.client.session import Session
from tapete.core.refusal import Refusal
from tapete.server.players.context import BROWSER, PlayerContext


def run_plain(context: PlayerContext, link: socket.socket, words: tuple[str, ...]) -> int:
    if not context.has_terminal:
        tty.setraw(1, termios.TCSANOW)  # or each line would end in a carriage return
    try:
        player = OnlinePlayer(context, link)
        use_language(player.settings.language)
        arguments = _parser().parse_args([*map(str.lower, words[:1]), *words[1:]])
        server = Connection(player)
        console = Console(Session(player, server), editing=context.has_terminal)
        if BROWSER in context.environment:
            console.preface = partial(page_state, server)
        return run(console, partial(_visit, server, arguments))
    except SystemExit as stop:  # argparse has printed the usage
        return int(bool(stop.code))
    except Refusal as refusal:
        print(sentence(refusal), file=sys.stderr)
    except Exception as error:
        print(
            report_crash(context.folder.home_of(context.account), error, remote=True),
            file=sys.stderr,
        )
    return 1


def _parser() -> argparse.ArgumentParser:
    parser = Parser(prog="ssh HOST plain")
    commands = parser.add_subparsers(dest="command")
    add_new_game(commands.add_parser("play"))
    commands.add_parser("resume").add_argument("id", nargs="?", metavar="ID")
    commands.add_parser("join").add_argument("code", metavar="CODE")
    commands.add_parser("lobby")
    return parser


async def _ask_name(console: Console, player: OnlinePlayer) -> None:
    """Lines from a pipe were written for the game, so there a newcomer is not asked."""
    while player.unnamed:
        try:
            if not player.context.has_terminal:
                raise Back
            suggested, question = (
                player.settings.name,
                _("Welcome! What shall the others call you?"),
            )
            choices = [(suggested, suggested), (_("Another name"), "")]
            name = suggested and await console.choose(question, choices)
            name = name or await console.ask_line(_("Your name") if suggested else question)
            await asyncio.to_thread(player.rename, name)
        except (Back, GoTo):
            await asyncio.to_thread(player.take_any_name)
        except Refusal as refusal:
            console.say(sentence(refusal))


async def _visit(server: Connection, arguments: argparse.Namespace, console: Console) -> None:
    club = PlainClub(console, server, arguments.code if arguments.command == "join" else "")

    async def opening(console: Console) -> None:
        await _ask_name(console, server.player)
        await console.until(lambda: club.has_lobby)
        for words in filter(None, (server.player.context.club.name, server.take_welcome())):
            console.quote(words)
        console.say(_("Playing as {name}").format(name=server.name) + ".")
        if server.player.guest:
            console.say(
                _("Guest: nothing is kept. To make a key, run ssh-keygen and connect again.")
            )
        match arguments.command:
            case "play":
                await start(console, asked_for(arguments))
            case "resume":
                await resume_by_id(console, arguments.id)
            case "join":
                await club.join(arguments.code)
        raise GoTo(club.lobby if arguments.command else None)

    people: list[tuple[str, Action]] = [(_("Play with people"), club.lobby)]
    await race(club.follow(), wander(console, opening, lambda: people))
