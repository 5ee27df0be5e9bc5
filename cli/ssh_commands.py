"""The commands that a player gives with no terminal, such as `ssh HOST stats`."""

import argparse
import asyncio
import socket
import sys
from contextlib import suppress
from datetime import date
from math import ceil
from pathlib import Path
from textwrap import fill
from typing import get_args

from msgspec import to_builtins

from tapete.cli import stats
from tapete.cli.arguments import add_json
from tapete.cli.export import print_export
from tapete.cli.import_ import import_and_report
from tapete.cli.output import print_columns, print_json
from tapete.cli.usage import Parser
from tapete.client.club import tournament_words
from tapete.client.club.narration import (
    doing_words,
    empty_board_words,
    key_note,
    link_words,
    recovery_words,
    standing_words,
)
from tapete.client.club.profile import member_words
from tapete.client.club.time_zone import use_time_zone
from tapete.client.crash import report_crash
from tapete.client.games.registry import LISTINGS, game_title
from tapete.client.i18n import N_, _, sentence, use_language
from tapete.core.refusal import Refusal
from tapete.core.registry import GAMES
from tapete.saves.club.leaderboard import Period
from tapete.saves.settings import Settings, load_settings
from tapete.server.ipc import PlayerEnd
from tapete.server.players.context import COMMANDS, PlayerContext
from tapete.server.protocol import news, requests

HELP = {
    "lobby": N_("go straight to the lobby (needs ssh -t)"),
    "join CODE": N_("go straight to a table (needs ssh -t)"),
    "plain": N_("play in plain lines; play, resume, join or lobby may follow"),
    "who": N_("list the players who are on"),
    "members": N_("list the members, on or not, with their titles"),
    "tournaments": N_("list every tournament, past ones too"),
    "leaderboard [GAME]": N_("show the leaderboards"),
    "stats [--json|--csv]": N_("show your wins and losses"),
    "export > FILE": N_("print your finished games as one file"),
    "import < FILE": N_("add the games of an export to your history"),
    "link": N_("make a code that adds another key to your account"),
    "link CODE [--yes]": N_("use a link code, a recovery code or an invitation"),
    "keys": N_("list the keys of your account"),
    "unlink KEY": N_("remove a key, named by the start of its fingerprint"),
    "recovery": N_("make a code for the day that you lose your keys"),
}


def run(context: PlayerContext, link: socket.socket, words: list[str], upload: Path | None) -> int:
    home, settings = context.folder.home_of(context.account), Settings()
    with suppress(Refusal):
        settings = load_settings(home)
    use_language(settings.language)
    use_time_zone(settings.time_zone)
    try:
        asyncio.run(Commands(context, link).run(_parser().parse_args(words), upload))
    except SystemExit as stop:  # argparse has printed the usage
        return int(stop.code or 0)
    except Refusal as refusal:
        print(sentence(refusal), file=sys.stderr)
        return 1
    except Exception as error:
        print(report_crash(home, error, remote=True), file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = Parser(prog="ssh HOST")
    choice = parser.add_subparsers(dest="command")
    commands = {name: choice.add_parser(name) for name in COMMANDS}
    stats.add_arguments(commands["stats"])
    for name in ("who", "members", "tournaments", "leaderboard", "link", "keys", "recovery"):
        add_json(commands[name])
    commands["leaderboard"].add_argument("game", nargs="?", type=str.lower, choices=list(GAMES))
    commands["leaderboard"].add_argument("--period", choices=get_args(Period), default="all")
    commands["unlink"].add_argument("key", metavar="KEY")
    return parser


class Commands:
    def __init__(self, context: PlayerContext, link: socket.socket) -> None:
        self._context = context
        self._link = PlayerEnd(link)
        self._home = context.folder.home_of(context.account)

    async def run(self, arguments: argparse.Namespace, upload: Path | None) -> None:
        self._listening = asyncio.create_task(self._listen())
        ask = self._link.ask
        match arguments.command:
            case "help":
                self._help()
            case "stats":
                stats.print_statistics(self._home, arguments)
            case "export":
                print_export(self._home)
            case "import" if upload:
                self._import(upload)
            case "who":
                _print_people(
                    (await ask(requests.GetPeople(), news.LobbyState)).people, arguments.json
                )
            case "members" | "tournaments":
                show = _print_members if arguments.command == "members" else _print_tournaments
                show(await ask(requests.GetClub(), news.ClubState), arguments.json)
            case "leaderboard":
                await self._leaderboards(arguments)
            case "link":
                words = link_words(ceil(self._context.limits.link_seconds / 60))
                _print_code(await ask(requests.NewLinkCode(), news.Code), words, arguments.json)
            case "recovery":
                code = await ask(requests.NewRecoveryCode(), news.Code)
                _print_code(code, recovery_words(), arguments.json)
            case "keys":
                _print_keys(await ask(requests.GetDevices(), news.Devices), arguments.json)
            case "unlink":
                keys = await ask(requests.RemoveDevice(arguments.key), news.Devices)
                print(_("The key is removed, with any that it let in. These are left:"))
                _print_keys(keys, as_json=False)

    async def _listen(self) -> None:
        """Answers arrive only while the news is read. A command gets no other news."""
        await anext(self._link.news(), None)

    def _help(self) -> None:
        club = self._context.club
        for line in filter(None, (club.name, club.welcome)):
            print(f"{line}\n")
        text = _("To play, run {command}\nYou can add one of these after the host:")
        print(text.format(command=self._context.ssh_command.replace(" -t", "", 1)), end="\n\n")
        print_columns([f"  {usage}", _(summary)] for usage, summary in HELP.items())

    def _import(self, upload: Path) -> None:
        context = self._context
        room = context.folder.check_storage(context.account, context.limits.max_storage_mb)
        try:
            with upload.open("rb") as file:
                import_and_report(self._home, file, room)
        except Refusal as cause:
            raise Refusal("the file was not imported: {cause}", cause=cause) from None

    async def _leaderboards(self, arguments: argparse.Namespace) -> None:
        boards = {}
        for game in [arguments.game] if arguments.game else GAMES:
            asked = requests.GetBoard(game, arguments.period, LISTINGS[game].scored, date.today())
            boards[game] = (await self._link.ask(asked, news.Leaderboard)).leaders
        if arguments.json:
            print_json({game: list(map(_leader_json, board)) for game, board in boards.items()})
            return
        for game, board in boards.items():
            print(game_title(game))
            rows = ([f"{one.place:3}", one.name, standing_words(game, one)] for one in board)
            print_columns(rows, f"  {empty_board_words(arguments.period)}")


def _leader_json(leader: news.Leader) -> dict[str, object]:
    facts = {"place": leader.place, "name": leader.name, "rating": leader.rating}
    return {**facts, **to_builtins(leader.tally)}


def _print_people(people: tuple[news.Presence, ...], as_json: bool) -> None:
    if as_json:
        print_json([{"name": p.name, "doing": p.doing, "game": p.game or None} for p in people])
    else:
        print_columns(([who.name, doing_words(who)] for who in people), _("Nobody is on."))


def _print_members(club: news.ClubState, as_json: bool) -> None:
    if as_json:
        facts = (
            {"name": m.name, "doing": m.presence and m.presence.doing, "titles": m.titles}
            for m in club.members
        )
        print_json(list(facts))
    else:
        print_columns([member.name, member_words(member)] for member in club.members)


def _print_tournaments(club: news.ClubState, as_json: bool) -> None:
    if as_json:
        print_json(list(map(_tournament_json, club.tournaments)))
    else:
        title, status = tournament_words.dated_title, tournament_words.status
        rows = ([each.code, title(each), status(each)] for each in club.tournaments)
        print_columns(rows, _("There has been no tournament yet."))


def _tournament_json(state: news.TournamentState) -> dict[str, object]:
    return {
        "code": state.code,
        "name": tournament_words.title(state),
        "game": state.game,
        "entrants": [name for side in state.entrants for name in side],
        "sides": state.entrants,
        "champions": state.champions or (),
        "finished": state.finished and state.finished.isoformat(),
    }


def _print_code(code: news.Code, words: str, as_json: bool) -> None:
    if as_json:
        print_json(to_builtins(code))
    else:
        print(f"{fill(words, 79)}\n", *filter(None, (code.link, code.command)), sep="\n    ")


def _print_keys(keys: news.Devices, as_json: bool) -> None:
    if as_json:
        print_json(to_builtins(keys.devices))
    else:
        print_columns([key.fingerprint, key_note(key)] for key in keys.devices)
