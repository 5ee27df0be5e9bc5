"""`tapete replay FILE...`"""

import argparse
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tapete.cli.common import add_json, complain, print_json
from tapete.cli.usage import add_plain, is_plain
from tapete.client.games.registry import LISTINGS, game_client
from tapete.client.games.spec import Replayable
from tapete.client.i18n import _, say
from tapete.client.player import Player
from tapete.core.game import Game
from tapete.core.record import Record
from tapete.core.refusal import Refusal
from tapete.core.replay import Replay
from tapete.saves.games.unfinished import read_record
from tapete.saves.home import Home


@dataclass(frozen=True)
class RecordedGame:
    record: Record

    @property
    def label(self) -> Mapping[str, object]:
        return {}

    def position(self) -> Mapping[str, object]:
        return Game(self.record).summary()

    def replay(self) -> Replay:
        return Replay.of(self.record)

    def seen_by(self, seat: int | None) -> Replay:
        return Replay.of(self.record, seat)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=_("a record, or a hand history"))
    add_json(parser)
    add_plain(parser)


def run(arguments: argparse.Namespace) -> int:
    status = 0
    if arguments.json:
        for file in arguments.files:
            for position in positions(Path(file)):
                print_json({"file": file, **position})
                status |= "error" in position
        return status
    replays = []
    for file in arguments.files:
        for place, replay in read_replays(file):
            if isinstance(replay, Refusal):
                complain(place, replay)
                status = 1
            else:
                replays.append(replay)
    return (watch(replays, arguments) if replays else 1) or status


def read_games(file: Path) -> Sequence[Replayable]:
    """A file in a game's own format, or else a record."""
    for game in LISTINGS:
        if games := game_client(game).read_file(file):
            return games
    return [RecordedGame(read_record(file))]


def positions(file: Path) -> Iterator[Mapping[str, object]]:
    try:
        games = read_games(file)
    except Refusal as cause:
        yield {"error": say(cause)}
        return
    for game in games:
        try:
            yield {**game.label, **game.position()}
        except Refusal as cause:
            yield {**game.label, "error": say(cause)}


def read_replays(file: str) -> Iterator[tuple[str, Replay | Refusal]]:
    """Each game's place, as `hands.phhs [7]`, with its replay or the reason that it has none."""
    try:
        games = read_games(Path(file))
    except Refusal as cause:
        yield file, cause
        return
    for game in games:
        place = file + "".join(f" [{part}]" for part in game.label.values())
        try:
            yield place, game.replay()
        except Refusal as cause:
            yield place, cause


def watch(replays: list[Replay], arguments: argparse.Namespace) -> int:
    player = Player(Home.find())
    if is_plain(arguments, player.settings):
        from tapete.cli.plain.launch import launch_plain
        from tapete.cli.plain.study import replay_each

        return launch_plain(player, lambda console: replay_each(console, replays))
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise Refusal("the viewer needs a terminal; for text, add --plain or --json")
    from tapete.tui.launch import launch
    from tapete.tui.screens.replay import ReplayScreen

    return launch(player, lambda app: app.push_screen(ReplayScreen(*replays)))
