"""Trains one of Truco's two networks by self-play, and writes its file in core/truco/strategy.

A run that is stopped goes on from its checkpoint. Delete the checkpoint to start again.
"""

import argparse
import os
from pathlib import Path

import msgspec

FOLDER = Path(__file__).parents[2] / "core" / "truco" / "strategy"


def train_duel(hands: int, seed: int, checkpoint: Path) -> Path:
    from scripts.truco.duel.training import DuelRun
    from tapete.core.truco.strategy.duel.network import FILE_NAME

    network, path = DuelRun(seed).finish(hands, checkpoint), FOLDER / "duel" / FILE_NAME
    with path.open("wb") as file:
        network.write(file)
    return path


def train_teams(matches: int, seed: int, checkpoint: Path) -> Path:
    from scripts.truco.teams.export import as_stored
    from scripts.truco.teams.training import TeamsRun
    from tapete.core.truco.strategy.network import FILE_NAME

    weights, path = as_stored(TeamsRun(matches, seed).finish(checkpoint)), FOLDER / FILE_NAME
    path.write_bytes(msgspec.json.encode(weights) + b"\n")
    return path


RUNS = {"duel": (train_duel, 65_536_000), "teams": (train_teams, 600_000)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.truco", description=__doc__)
    parser.add_argument("network", choices=RUNS)
    parser.add_argument("--length", type=int, help="in hands for the duel, and matches for teams")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoints", type=Path, default=Path("build/truco"))
    arguments = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # more threads would add in another order
    train, length = RUNS[arguments.network]
    length, seed = arguments.length or length, arguments.seed
    arguments.checkpoints.mkdir(parents=True, exist_ok=True)
    checkpoint = arguments.checkpoints / f"{arguments.network}-{length}-{seed}.checkpoint"
    print("Wrote", train(length, seed, checkpoint))


if __name__ == "__main__":
    main()
