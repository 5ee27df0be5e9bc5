"""`tapete review FILE...`"""

import argparse
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from tapete.cli.common import add_json, complain, print_json
from tapete.cli.replay import read_games
from tapete.client.i18n import _, say
from tapete.core.refusal import Refusal
from tapete.core.replay import Replay
from tapete.saves.home import Home


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=_("a record, or a hand history"))
    parser.add_argument(
        "--seat", type=int, metavar="N", help=_("whose moves to review, counted from 0")
    )
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    status, replays = 0, []
    for file in arguments.files:
        for label, replay in _replays(Path(file), arguments.seat):
            status |= isinstance(replay, Refusal)
            if arguments.json:
                found = {"error": say(replay)} if isinstance(replay, Refusal) else _answer(replay)
                print_json({"file": file, **label, **found})
            elif isinstance(replay, Refusal):
                complain(file + "".join(f" [{part}]" for part in label.values()), replay)
            else:
                replays.append(replay)
    return (_show(replays) if replays else 0) or status


def _replays(
    file: Path, seat: int | None
) -> Iterator[tuple[Mapping[str, object], Replay | Refusal]]:
    try:
        games = read_games(file)
    except Refusal as cause:
        yield {}, cause
        return
    for game in games:
        try:
            replay = game.seen_by(seat)
            replay.reviewer()
        except Refusal as cause:
            yield game.label, cause
        else:
            yield game.label, replay


def _answer(replay: Replay) -> Mapping[str, object]:
    review = replay.review(lambda share: None)
    decisions = [
        {
            "move": decision.turn.move,
            "played": decision.turn.played,
            "best": decision.best,
            "loss": _rounded(decision.loss),
            "grade": decision.grade,
            "moves": [
                {"move": one.move, "value": _rounded(one.value), "share": _rounded(one.share)}
                for one in decision.alternatives
            ],
            "reasons": [*map(say, decision.reasons)],
        }
        for decision in review.decisions
    ]
    about = {"game": replay.game, "seat": replay.seat, "unit": review.unit}
    return {**about, "decisions": decisions, "ungraded": review.ungraded}


def _rounded(figure: float | None) -> float | None:
    return None if figure is None else round(figure, 4) + 0.0  # adding turns -0.0 into 0.0


def _show(replays: list[Replay]) -> int:
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise Refusal("the review needs a terminal; for its grades as text, add --json")
    from tapete.client.player import Player
    from tapete.client.review.reviewed import Subject
    from tapete.tui.launch import launch
    from tapete.tui.screens.review.screen import ReviewScreen

    subjects = [Subject.of_replay(replay) for replay in replays]
    return launch(Player(Home.find()), lambda app: app.push_screen(ReviewScreen(*subjects)))
