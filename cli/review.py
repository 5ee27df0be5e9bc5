"""`tapete review FILE...`"""

import argparse
import sys
from collections.abc import Mapping, Sequence
from functools import partial

from tapete.cli.arguments import add_json, add_plain, is_plain
from tapete.cli.output import complain, print_json, with_progress_bar
from tapete.cli.replay import Label, each_game, place
from tapete.client.games.spec import Replayable
from tapete.client.i18n import _, say
from tapete.client.player import Player
from tapete.core.refusal import Refusal, shorten
from tapete.core.replay import Replay
from tapete.core.review import Decision, Review
from tapete.saves.home import Home

COSTLIEST = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=_("a record, or a hand history"))
    whose = parser.add_mutually_exclusive_group()
    whose.add_argument(
        "--seat", type=int, metavar="N", help=_("whose moves to review, counted from 0")
    )
    whose.add_argument("--player", metavar="NAME", help=_("whose moves to review, by name"))
    add_json(parser)
    add_plain(parser)
    parser.add_argument(
        "--summary", action="store_true", help=_("print one report for each file, as JSON")
    )


def run(arguments: argparse.Namespace) -> int:
    status, replays = 0, []
    whose = arguments.seat if arguments.player is None else arguments.player
    each_as_json = arguments.json and not arguments.summary
    progress = "" if each_as_json else _("Reading the hands…")
    for file in arguments.files:
        games: list[tuple[Label, Replay]] = []
        faults: list[tuple[Label, Refusal]] = []
        for label, replay in each_game(file, partial(_reviewable, whose), progress):
            status |= isinstance(replay, Refusal)
            if each_as_json:
                found = {"error": say(replay)} if isinstance(replay, Refusal) else _answer(replay)
                print_json({"file": file, **label, **found})
            elif isinstance(replay, Refusal):
                faults.append((label, replay))
            else:
                games.append((label, replay))
        if not games and len(faults) > 1 and len({say(cause) for _label, cause in faults}) == 1:
            faults = [({}, faults[0][1])]  # it is the file's fault, and not a hand's
        for label, cause in faults:
            complain(place(file, label), cause)
        parts = [replay for _label, replay in games]
        if parts and arguments.summary:
            print_json({"file": file, **_summary(games)})
        elif parts:
            replays.append(Replay.joined(parts) if len(parts) > 1 else parts[0])
    return (_show(replays, arguments) if replays else 0) or status


def _reviewable(whose: int | str | None, game: Replayable) -> Replay:
    replay = game.seen_by(_seat_of(whose, game) if isinstance(whose, str) else whose)
    replay.reviewer()  # which refuses a game that has none
    return replay


def _seat_of(name: str, game: Replayable) -> int:
    names = [seat.name for seat in game.replay().seats]
    if name not in names:
        raise Refusal("there is no player “{player}”", player=shorten(name))
    return names.index(name)


def _answer(replay: Replay) -> Mapping[str, object]:
    review = replay.review(lambda share: None)
    about = {"game": replay.game, "seat": replay.seat, "unit": review.unit}
    return {**about, "decisions": [*map(_decision, review.decisions)], "ungraded": review.ungraded}


def _summary(games: Sequence[tuple[Label, Replay]]) -> Mapping[str, object]:
    labels, reviews, starts = list[Label](), [], [0]
    for label, replay in with_progress_bar(games, _("Going over your moves…"), len(games)):
        reviews.append(replay.review(lambda share: None))
        labels += [label] * len(replay.views)  # by step
        starts.append(len(labels))
    review = Review.joined(reviews, starts)
    return {
        "hands": len(games),
        "unit": review.unit,
        "graded": len(review.decisions),
        "ungraded": review.ungraded,
        "costliest": [
            {**labels[one.turn.step], **_decision(one)} for one in review.costliest[:COSTLIEST]
        ],
        "leaks": [
            {"kind": _(leak.kind), "count": len(leak.decisions), "loss": _rounded(leak.loss)}
            for leak in review.leaks
        ],
    }


def _decision(decision: Decision) -> Mapping[str, object]:
    return {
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


def _rounded(figure: float | None) -> float | None:
    return None if figure is None else round(figure, 4) + 0.0  # adding turns -0.0 into 0.0


def _show(replays: list[Replay], arguments: argparse.Namespace) -> int:
    player = Player(Home.find())
    if is_plain(arguments, player.settings):
        from tapete.cli.plain.launch import launch_plain
        from tapete.cli.plain.study import review_each

        return launch_plain(player, lambda console: review_each(console, replays))
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise Refusal("the review needs a terminal; for text, add --plain or --json")
    from tapete.client.review.reviewed import Subject
    from tapete.tui.launch import launch
    from tapete.tui.screens.review.screen import ReviewScreen

    subjects = [Subject.of_replay(replay) for replay in replays]
    return launch(player, lambda app: app.push_screen(ReviewScreen(*subjects)))
