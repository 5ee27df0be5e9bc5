"""Noticing that a client has stopped acknowledging what it is sent."""

import asyncio
from collections.abc import Callable, Coroutine

ASK_EVERY = 0.5  # seconds, and only while there is output
SILENT_AFTER = 1.0


class Heartbeat:
    """Follows output with a request that the client must answer. TCP's own acknowledgements would
    not do, since a relay or a sleeping client's kernel goes on sending them.
    """

    def __init__(self, ask: Callable[[], Coroutine[None, None, object]]) -> None:
        self._ask = ask
        self._output_sent = asyncio.Event()

    def note_output(self) -> None:
        self._output_sent.set()

    async def run(self, silence_changed: Callable[[bool], None]) -> None:
        while True:
            await self._output_sent.wait()
            await asyncio.sleep(ASK_EVERY)
            self._output_sent.clear()
            answer = asyncio.create_task(self._ask())
            try:
                await asyncio.wait([answer], timeout=SILENT_AFTER)
                if not answer.done():
                    silence_changed(True)
                    await asyncio.wait([answer])
                    silence_changed(False)
            finally:
                answer.cancel()
