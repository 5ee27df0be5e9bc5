"""The arguments that several commands share."""

import argparse
from collections.abc import Callable, Iterable
from typing import Any

from tapete.client.i18n import _
from tapete.core.names import read_message
from tapete.core.refusal import Refusal, shorten
from tapete.core.registry import GAMES
from tapete.saves.files import parse_toml
from tapete.saves.settings import Settings


def add_plain(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--plain",
        action=argparse.BooleanOptionalAction,
        default=argparse.SUPPRESS,
        help=_("play in plain lines, for a screen reader or a pipe"),
    )


def is_plain(arguments: argparse.Namespace, settings: Settings) -> bool:
    return bool(getattr(arguments, "plain", settings.plain))


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help=_("one of the game's options; repeat it for more"),
    )


def add_json(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--json", action="store_true", help=_("print JSON, for scripts"))


def read_options(pairs: Iterable[str]) -> dict[str, Any]:
    """A value is read as TOML if it can be, else as text."""
    options = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise Refusal("write an option as KEY=VALUE, not “{text}”", text=shorten(pair))
        try:
            options[key] = parse_toml(f"value = {value}")["value"]
        except Refusal:
            options[key] = value
    return options


def line_of(most: int) -> Callable[[str], str]:
    def read(typed: str) -> str:
        line = read_message(typed, most + 1)
        if len(line) > most:
            raise argparse.ArgumentTypeError(
                _("it may have at most {most} characters").format(most=most)
            )
        return line

    return read
