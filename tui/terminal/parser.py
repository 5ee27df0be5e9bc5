"""From a terminal's bytes to events.

Textual's parser types out any escape sequence that it doesn't know, so a terminal's report could
play a card. This one finds where each sequence ends, and drops whole those that are not input.
"""

import re
from collections.abc import Iterator

from textual import events, messages
from textual._xterm_parser import XTermParser
from textual.message import Message

from tapete.tui.terminal.keys import decode_key

ESC = b"\x1b"
PASTE_START, PASTE_END = b"\x1b[200~", b"\x1b[201~"
MAX_PASTE_BYTES = 2**16
LONGEST_KEY = 16  # bytes
# How long to wait for the rest of what may be the Escape key, an Alt key, or anything longer.
ESCAPE_SECONDS, ALT_SECONDS, SEQUENCE_SECONDS = 0.1, 1.0, 5.0

# Each kind of sequence, as the pattern of its body and the pattern of its end.
_SEQUENCES = (
    (rb"\[M[^\x1b]{0,2}+", rb"[^\x1b]"),  # the oldest mouse report, with three raw bytes
    (rb"\[<[^Mm\x00-\x20]*+", rb"[Mm]"),  # a mouse report, which may have NaN for a number
    (rb"\[\[", rb"[A-E]"),  # the Linux console's function keys
    (rb"\[\d++(?=\$(?!y))", rb"\$"),  # rxvt's keys with Shift
    (rb"\[(?>[ -?]|Na?N?)*+", rb"[@-~]"),  # a control sequence
    (rb"[\]P_^X][^\x00-\x1f\x9c]*+(?>\x1b(?=\\|\Z))?+", rb"[\x07\\\x9c]"),  # a string
    (rb"O[\d;]*+", rb"[@-~]"),  # function and keypad keys
)
_SEQUENCE = re.compile(
    b"|".join(rb"\x1b%b(%b)?" % (body, end) for body, end in _SEQUENCES),
)
_CHARACTER = re.compile(
    rb"[\xc2-\xdf][\x80-\xbf]?|[\xe0-\xef][\x80-\xbf]{0,2}|[\xf0-\xf4][\x80-\xbf]{0,3}|.", re.DOTALL
)
_ALT_KEY = re.compile(rb"\x1b[ -\x7f]")
_EIGHT_BIT_STARTS = {b"\x90": b"\x1bP", b"\x9b": b"\x1b[", b"\x9d": b"\x1b]"}
_MOUSE = re.compile(r"\x1b\[<(\d{1,3});\d{1,4};\d{1,4}[Mm]")
_FIRST_SIDE_BUTTON = 128  # Textual would take these for the left, middle and right ones
_SYNCHRONIZED_OUTPUT = re.compile(r"\x1b\[\?2026;[1-3]\$y")


class InputParser:
    def __init__(self) -> None:
        self._buffer = b""
        self._since = 0.0  # when the unfinished sequence in the buffer began
        self._escaped_at: float | None = None
        self._mouse = XTermParser()

    @property
    def waiting(self) -> bool:
        """Whether it holds the start of a sequence, which only time can tell from Escape."""
        return bool(self._buffer)

    def feed(self, data: bytes, now: float) -> Iterator[Message]:
        """While it is waiting, call it with no data too, now and then."""
        if not data:
            yield from self._expire(now)
            return
        if self._is_late_sequence(data, now):
            data = ESC + data
        self._escaped_at = None
        if not self._buffer or len(data) > LONGEST_KEY:
            self._since = now
        self._buffer += data
        while token := self._next_token():
            self._since = now
            if message := self._decode(token):
                yield message
        yield from self._expire(now)

    def _is_late_sequence(self, data: bytes, now: float) -> bool:
        """Whether the Escape just reported was the first byte of a sequence that a lag split."""
        if self._escaped_at is None or now - self._escaped_at > SEQUENCE_SECONDS:
            return False
        match = _SEQUENCE.match(ESC + data)
        return bool(match and (match.lastindex or (data[:1] in b"[]" and len(match[0]) > 2)))

    def _expire(self, now: float) -> Iterator[Message]:
        patience = {1: ESCAPE_SECONDS, 2: ALT_SECONDS}.get(len(self._buffer), SEQUENCE_SECONDS)
        if now - self._since < patience:
            return
        unfinished, self._buffer = self._buffer, b""
        if unfinished == ESC:
            self._escaped_at = now
            yield events.Key("escape", "\x1b")
        elif unfinished.startswith(PASTE_START):
            yield _paste(unfinished)

    def _next_token(self) -> bytes:
        """Take a character, a sequence or a paste from the buffer, if a whole one is there."""
        if start := _EIGHT_BIT_STARTS.get(self._buffer[:1]):
            self._buffer = start + self._buffer[1:]
        length = _token_length(self._buffer)
        token, self._buffer = self._buffer[:length], self._buffer[length:]
        if not token and len(self._buffer) > 2 * MAX_PASTE_BYTES:
            self._buffer = self._buffer[:MAX_PASTE_BYTES] + self._buffer[-LONGEST_KEY:]
        return token

    def _decode(self, token: bytes) -> Message | None:
        if token.startswith(PASTE_START):
            return _paste(token)
        text = token.decode(errors="replace")
        if "\N{REPLACEMENT CHARACTER}" in text:
            return None
        if mouse := _MOUSE.fullmatch(text):
            is_known = int(mouse[1]) < _FIRST_SIDE_BUTTON
            return self._mouse.parse_mouse_code(text) if is_known else None
        if _SYNCHRONIZED_OUTPUT.fullmatch(text):
            return messages.TerminalSupportsSynchronizedOutput()
        if text == "\x1b[I":
            return events.AppFocus()
        if text == "\x1b[O":
            return events.AppBlur()
        return decode_key(text)


def _token_length(buffer: bytes) -> int:
    """Zero while the first token may be unfinished."""
    if buffer.startswith(PASTE_START):
        end = buffer.find(PASTE_END)
        return end + len(PASTE_END) if end >= 0 else 0
    if sequence := _SEQUENCE.match(buffer):
        # With no proper end, it was cut short by whatever follows it.
        return sequence.end() if sequence.lastindex or sequence.end() < len(buffer) else 0
    if _ALT_KEY.match(buffer):
        return 2
    character = _CHARACTER.match(buffer)
    if character is None or buffer == ESC:
        return 0
    is_partial = character[0] == buffer and not buffer.decode(errors="ignore")
    return 0 if is_partial and buffer[0] >= 0xC2 else character.end()


def _paste(token: bytes) -> events.Paste:
    """As one line, since every text entry has just one."""
    data = token.removeprefix(PASTE_START).removesuffix(PASTE_END)[:MAX_PASTE_BYTES]
    text = " ".join(data.decode(errors="ignore").replace("\t", " ").splitlines())
    return events.Paste(re.sub(r"[\x00-\x1f\x7f-\x9f]", "", text))
