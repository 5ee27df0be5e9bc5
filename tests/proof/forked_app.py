"""`tapete` on a real pty, forked from a process that has already imported it."""

import multiprocessing
import os
import pty
import select
import sys
import termios
from contextlib import suppress
from multiprocessing.connection import Connection

from tests.proof.view_log import log_views

_FORKS = multiprocessing.get_context("forkserver")
APP = ["tapete.cli", "tapete.tui.launch", "tapete.tui.online.preload"]
# Each child imports the main module again, so what that needs is imported beforehand too.
RUNNERS = ["pytest", "tests.proof.monkey_runs", "tests.proof.kills", "tests.proof.served_kills"]
_FORKS.set_forkserver_preload([*RUNNERS, *APP])


class ForkedApp:
    def __init__(self, arguments, home, log):
        self.fd, far = pty.openpty()
        termios.tcsetwinsize(self.fd, (24, 80))
        environment = os.environ | {"TAPETE_HOME": str(home), "TERM": "xterm-256color"}
        with Connection(far) as end:
            self.process = _FORKS.Process(target=_run, args=(end, arguments, environment, log))
            self.process.start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.join()
        self.hang_up()

    def send(self, keys):
        os.write(self.fd, keys.encode())

    def read(self, seconds):
        """The output is thrown away."""
        if select.select([] if self.fd is None else [self.fd], [], [], seconds)[0]:
            with suppress(OSError):
                os.read(self.fd, 1 << 16)

    def hang_up(self):
        if self.fd is not None:
            os.close(self.fd)
            self.fd = None


def _run(terminal, arguments, environment, log):
    from tapete.cli import main
    from tapete.server.players.child import take_terminal

    os.environ.clear()
    os.environ.update(environment)
    os.setsid()
    take_terminal(terminal)
    log_views(log)
    sys.exit(main(arguments))
