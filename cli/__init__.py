"""The `tapete` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from keyword import iskeyword
from types import ModuleType

from tapete.cli.arguments import add_plain
from tapete.cli.usage import Parser
from tapete.client.crash import report_crash
from tapete.client.i18n import N_, _, say, use_language
from tapete.core.refusal import Refusal
from tapete.saves.home import Home
from tapete.saves.settings import load_settings

COMMANDS = {
    "play": N_("start a new game"),
    "resume": N_("go back to an unfinished game"),
    "saves": N_("list the unfinished games"),
    "stats": N_("show your wins and losses"),
    "replay": N_("play back a record"),
    "review": N_("grade the moves of a record"),
    "arena": N_("set bots against bots"),
    "serve": N_("run a club, for browsers and SSH"),
    "admin": N_("manage the server that is running"),
    "export": N_("print your finished games as one file"),
    "import": N_("add the games of an export to your history"),
    "poker": N_("compare poker hands, find their equity, or export one"),
    "solve": N_("find out whether a solitaire can be won"),
}


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(300_000)  # starting up makes many objects and hardly any garbage
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's sums here are too small to share
    argv = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper):  # the locale's encoding may lack a character
        sys.stdout.reconfigure(errors="replace")
    home = Home.find()
    with suppress(Refusal):  # the app names what is wrong with the settings
        use_language(load_settings(home).language)
    try:
        if sys.platform == "win32":
            raise Refusal("this runs on Linux and macOS; on Windows, use WSL, or play over SSH")
        arguments = _parser(next((word for word in argv if word[:1] != "-"), None)).parse_args(argv)
        status: int = _load(arguments.command or "menu").run(arguments)
        sys.stdout.flush()
    except Refusal as refusal:
        print(f"tapete: {say(refusal)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `tapete saves | head -1`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except Exception as error:
        print(report_crash(home, error), file=sys.stderr)
        return 1
    return status


def _load(name: str) -> ModuleType:
    return import_module(f"{__name__}.{name}_" if iskeyword(name) else f"{__name__}.{name}")


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = Parser(
        prog="tapete",
        description=_("A games table for the terminal. With no command, it opens the menu."),
    )
    parser.add_argument("--version", action=_Version, nargs=0, help=_("show the version"))
    add_plain(parser)
    commands = parser.add_subparsers(dest="command", title=_("commands"), metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=_(summary), description=_(summary))
        if name == chosen:  # importing only the one in use keeps start-up short
            _load(name).add_arguments(command)
    return parser


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *unused: object, **named: object) -> None:
        from importlib.metadata import version

        print("tapete", version("tapete"))
        parser.exit()
