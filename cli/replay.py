"""`tapete replay FILE...`"""

import argparse
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from tapete.cli.arguments import add_json, add_plain, is_plain
from tapete.cli.output import complain, print_json, with_progress_bar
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

Label = Mapping[str, object]
T = TypeVar("T")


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
            for label, found in each_game(file, lambda game: game.position()):
                position = {"error": say(found)} if isinstance(found, Refusal) else found
                print_json({"file": file, **label, **position})
                status |= isinstance(found, Refusal)
        return status
    replays = []
    for file in arguments.files:
        for label, replay in each_game(file, lambda game: game.replay()):
            if isinstance(replay, Refusal):
                complain(place(file, label), replay)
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


def each_game(
    file: str, read: Callable[[Replayable], T], progress: str = ""
) -> Iterator[tuple[Label, T | Refusal]]:
    """What is read of each game in a file, or why not. With `progress`, a bar shows those words."""
    try:
        games = read_games(Path(file))
    except Refusal as cause:
        yield {}, cause
        return
    for game in with_progress_bar(games, progress, len(games)) if progress else games:
        try:
            yield game.label, read(game)
        except Refusal as cause:
            yield game.label, cause


def place(file: str, label: Label) -> str:
    """Such as `hands.phhs [7]`."""
    return file + "".join(f" [{part}]" for part in label.values())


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
