"""Random lines, piped to the real `tapete --plain`."""

import os
import shutil
import subprocess
from random import Random

from tapete.core.registry import SPECS
from tapete.saves.home import Home
from tests.proof.audit import Audit
from tests.proof.folder_contents import FOLDER
from tests.terminal import TAPETE

NUMBERS = [*"111223", *map(str, range(1, len(SPECS) + 6))]  # the next is the menu's Quit
WORDS = [
    *("", "again", "back", "cells", "coach", "delete", "finish", "give up", "hand", "help", "hint"),
    *("last", "ledger", "needed", "odds", "pile 2", "redo", "restart", "retry", "rules", "score"),
    *("seat 2", "signal", "table", "talk", "tops", "undo", "waste", "truco", "raise 60", "fold"),
]
ODD_LINES = [
    *("0", "-1", "99", "1.5", "²", "٣", "9" * 400, "pile", "pile 0", "pile ²", "seat 99"),
    *("raise", "raise -5", "raise nan", "discard Zz", "1 1 1", "{0}", "[b]"),
    *("seat -1", "\x1b[A", "ñ世\u0301\0"),
]
OPENINGS = [
    "",
    "play truco --option players=4 --option flor=true --option scores=[9,9]",
    "play poker --option variant=holdem --option players=3 --option cash=true",
    "play poker --option variant=draw --option stack=200",
    "play solitaire",
]


def monkey_in_plain(folder, opening, seed, steps):
    chance, audit = Random(f"{seed} {opening}"), Audit(Home(shutil.copytree(FOLDER, folder)))
    (folder / "settings.toml").write_text('pace = "instant"')
    kinds = chance.choices([NUMBERS, WORDS, ODD_LINES], [6, 3, 1], k=steps)
    typed = "".join(f"{chance.choice(kind)}\n" for kind in kinds)
    command = [TAPETE, "--plain", *opening.split(), *[f"--seed={seed}"] * bool(opening)]
    environment = os.environ | {"TAPETE_HOME": str(folder)}
    done = subprocess.run(command, input=typed, env=environment, capture_output=True, text=True)
    audit.check()
    assert (done.returncode, done.stderr) == (0, ""), done.stdout[-2000:]
    assert done.stdout.count("\n") > steps / 2, f"it stopped early: {done.stdout}"
