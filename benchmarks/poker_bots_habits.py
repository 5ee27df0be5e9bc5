"""How six `hard` bots play the first round: `python -m benchmarks.poker_bots_habits`."""

import argparse
import time
from collections import defaultdict
from statistics import fmean, quantiles

from tapete.core.arena import interval
from tapete.core.bots import new_bot
from tapete.core.game import Game
from tapete.core.poker.bots.buckets import starting_bucket
from tapete.core.poker.bots.strategy import strategy_for
from tapete.core.poker.events import Acted, ActionKind

DEEP, SHORT = 25, 10  # big blinds
JUNK = 0.3  # as the share of all hands that are stronger
TARGETS = {
    "opens under the gun": (0.13, 0.22),
    "3-bets": (0.05, 0.12),
    "folds to a 3-bet": (0.40, 0.70),
    "deep all-ins that are junk": (0, 0),
    "short opens that are all-in": (0.9, 1),
}


def observations(view, move):
    """The statistics that a move of the first round counts towards, and whether it is a yes."""
    acts = [e for e in view.recent if isinstance(e, Acted) and e.action is not ActionKind.BLIND]
    raisers = [act.seat for act in acts if act.action is ActionKind.RAISE]
    reach = [player.stack + player.bet for player in view.players]
    stack = min(reach[view.seat], max(reach[seat] for seat in raisers[-1:] or view.rivals))
    raised = move.startswith("raise")
    total = int(move.split()[1]) if raised else view.players[view.seat].bet + view.owed
    if stack >= DEEP * view.blinds[1]:
        if not acts and len(view.order) == 6:
            yield "opens under the gun", raised
        if len(raisers) == 1:
            yield "3-bets", raised
        if len(raisers) == 2 and raisers[0] == view.seat:
            yield "folds to a 3-bet", move == "fold"
        if move != "fold" and total >= stack:
            stronger = strategy_for("holdem", 6).stronger(0, starting_bucket(view.cards))
            yield "deep all-ins that are junk", stronger > JUNK
    elif stack <= SHORT * view.blinds[1] and raised and not raisers:
        yield "short opens that are all-in", total >= stack


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=150)
    parser.add_argument("--seed", default="measure")
    arguments = parser.parse_args()
    seen, seconds = defaultdict(list), []
    for match in range(arguments.matches):
        seed = f"{arguments.seed}:{match}"
        game = Game.new("poker", seed, {"variant": "holdem", "players": 6})
        bots = [new_bot("poker", "hard", f"{seed}:{seat}") for seat in range(6)]
        while not game.outcome:
            view, start = game.view(game.to_move[0]), time.process_time()
            move = bots[view.seat].choose(view)
            seconds.append(time.process_time() - start)
            for name, yes in () if view.street else observations(view, move):
                seen[name].append(yes)
            game.play(view.seat, move)
    for name, (least, most) in TARGETS.items():
        low, high = interval(sum(seen[name]), len(seen[name]))
        print(
            f"{name:28} {fmean(seen[name]):.1%} ({low:.1%} to {high:.1%}) of {len(seen[name])},"
            f" target {least:.0%} to {most:.0%}"
        )
    slow = quantiles(seconds, n=1000)[-1]
    print(
        f"A decision takes {1000 * fmean(seconds):.1f} ms of CPU; one in 1000, {1000 * slow:.0f} ms"
    )
    return int(any(not low <= fmean(seen[name]) <= high for name, (low, high) in TARGETS.items()))


if __name__ == "__main__":
    raise SystemExit(main())
