"""The process that answers one command, such as `ssh HOST stats`, within a player's limits."""

import asyncio
import io
import os
import socket
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import msgspec
from msgspec import Struct

from tapete.server.players import child, fork_server
from tapete.server.players.context import PlayerContext

# It is given its socket to the lobby, the command's words, and a file of its input if it takes
# any. It prints its answer, and returns the exit status.
CommandMain = Callable[[PlayerContext, socket.socket, list[str], Path | None], int]


class Output(Struct):
    status: int
    out: str = ""
    errors: str = ""


async def run(
    main: CommandMain,
    context: PlayerContext,
    link: socket.socket,
    words: list[str],
    upload: Path | None,
) -> Output:
    """Raises OSError or EOFError if the process fails. Cancelling it ends the process."""
    near, far = socket.socketpair()
    arguments = (main, context, link, far, words, upload)
    process = fork_server.FORKS.Process(target=_answer, args=arguments)
    reader, writer = await asyncio.open_connection(sock=near)

    def start() -> None:
        with link, far:
            process.start()

    def stop() -> None:
        if process.pid and process.is_alive():
            process.kill()

    try:
        await fork_server.call(start)
        return msgspec.json.decode(await reader.read(), type=Output)
    except msgspec.DecodeError:
        raise EOFError("it ended without an answer") from None
    finally:
        writer.close()
        await fork_server.call(stop)


def _answer(
    main: CommandMain,
    context: PlayerContext,
    link: socket.socket,
    output: socket.socket,
    words: list[str],
    upload: Path | None,
) -> None:
    child.confine(context)
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as errors:
        status = main(context, link, words, upload)
    # A damaged file is named, but not where the host keeps it.
    home = f"{context.folder.home_of(context.account).path}{os.sep}"
    answer = Output(status, out.getvalue(), errors.getvalue().replace(home, ""))
    output.sendall(msgspec.json.encode(answer))
    os._exit(0)
