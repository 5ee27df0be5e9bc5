"""Keeping the interpreter's own housekeeping from between a key and its picture."""

import asyncio
import gc
import sys

# A key passes through three threads, and at each step may wait this long for a bot or a save.
SWITCH_SECONDS = 0.0005
ANSWER_SECONDS = 0.025
USUAL, RAISED = 700, 50_000  # new objects between collections


def settle() -> None:
    """Once the app is up. What start-up made is here to stay, so no collection need visit it."""
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()
    gc.set_threshold(USUAL)


def put_off_collecting() -> None:
    gc.set_threshold(RAISED)
    asyncio.get_running_loop().call_later(ANSWER_SECONDS, gc.set_threshold, USUAL)
