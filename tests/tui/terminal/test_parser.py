"""What each thing that a terminal can send is taken for."""

from random import Random

import pytest
from textual import events

from tapete.tui.terminal.keys import as_bound
from tapete.tui.terminal.parser import MAX_PASTE_BYTES, InputParser

REPORTS = [
    b"\x1b[<35;NaN;NaNM",
    b"\x1b[35;NaN;NaNM",
    b"\x1b[<0;undefined;-1m",
    b"\x1b[<128;5;5M",
    b"\x1b[32;10;10M",
    b"\x1b[M 1\xe8",
    b"\x1b[12;1R",
    b"\x1b[1;2R",
    b"\x1b[0n",
    b"\x1b[?64;1;2;6;9;15;16;17;18;21;22;28;29;32;42;52c",
    b"\x1b[>41;379;0c",
    b"\x1b[?1u",
    b"\x1b[?2048;2$y",
    b"\x1b[4;2$y",
    b"\x1b[?997;1n",
    b"\x1b[48;24;80;0;0t",
    b"\x1b[8;24;80t",
    b"\x1b[?1;0;256S",
    b"\x1b[99999999999u",
    b"\x1b[101;1:3u",
    b"\x1b[57441;2u",
    b"\x1b[57358;65u",
    b"\x1b[201~",
    b"\x1b]11;rgb:1e1e/1e1e/2e2e\x1b\\",
    b"\x1b]52;c;cXVpZXJv\x07",
    b"\x1bP>|XTerm(379)\x1b\\",
    b"\x1bP1$r0m\x1b\\",
    b"\x1b_Gi=1;OK\x1b\\",
    b"\x9b?62;1c",
    b"\x1b1",
    b"\xff\xe7",
]


def parse(*reads, gap=0.01):
    """The input in some reads, each that long after the one before, and then in a long silence."""
    parser, found = InputParser(), []
    for number, data in enumerate(reads):
        found += parser.feed(b"", number * gap)
        found += parser.feed(data, number * gap)
    return [*found, *parser.feed(b"", 10**6)]


def keys(*reads, **timing):
    return [event.key for event in parse(*reads, **timing)]


@pytest.mark.parametrize("report", REPORTS)
def test_a_report_does_nothing_wherever_it_is_split(report):
    assert keys(b"a" + report + b"b") == ["a", "b"]
    assert keys(*(bytes([byte]) for byte in report), b"b") == ["b"]
    for cut in range(2, len(report)):
        assert keys(report[:cut], report[cut:] + b"b", gap=0.5) == ["b"]


@pytest.mark.parametrize("report", [b"[<35;1;NaNM", b"[?62;1c", b"]11;rgb:1/2/3\x07"])
def test_a_lag_after_the_first_byte_types_none_of_the_rest(report):
    assert keys(b"\x1b", report, b"b", gap=0.5) == ["escape", "b"]


@pytest.mark.parametrize(
    ("sent", "key", "character"),
    [
        ("e", "e", "e"),
        ("ñ", "ñ", "ñ"),
        ("?", "question_mark", "?"),
        (" ", "space", " "),
        ("\r", "enter", "\r"),
        ("\x7f", "backspace", "\x7f"),
        ("\x11", "ctrl+q", "\x11"),
        ("\x1b", "escape", "\x1b"),
        ("\x1b[A", "up", None),
        ("\x1bOA", "up", None),
        ("\x1bOM", "enter", None),
        ("\x1b[Z", "shift+tab", None),
        ("\x1b[127;2u", "backspace", None),
        ("\x1b[13;2u", "enter", None),
        ("\x1b[9;2u", "shift+tab", None),
        ("\x1b[1~", "home", None),
        ("\x1b[3~", "delete", None),
        ("\x1b[[A", "f1", None),
        ("\x1bOR", "f3", None),
        ("\x1b[1;5D", "ctrl+left", None),
        ("\x1b[1;193A", "up", None),  # with Caps Lock and Num Lock
        ("\x1b[27;129u", "escape", None),
        ("\x1b[57414;129u", "enter", None),
        ("\x1b[57400;129u", "1", "1"),
        ("\x1b[57419u", "up", None),
        ("\x1b[101;65u", "E", "E"),
        ("\x1b[101;65;69u", "E", "E"),
        ("\x1b[101;129u", "e", "e"),
        ("\x1b[101;1:2u", "e", "e"),
        ("\x1b[47:63;2u", "question_mark", "?"),
        ("\x1b[32;129u", "space", " "),
        ("\x1b[113;69u", "ctrl+q", None),
        ("\x1b[1081::113;5u", "ctrl+q", None),
        ("\x1b[1081;5u", "ctrl+q", None),
        ("\x1b[27;5;113~", "ctrl+q", None),
        ("\x1b[27;2;69~", "E", "E"),
    ],
)
def test_keys_in_every_protocol(sent, key, character):
    for reads in [sent.encode()], [bytes([byte]) for byte in sent.encode()]:
        assert [(event.key, event.character) for event in parse(*reads)] == [(key, character)]


def test_escape_keeps_its_place_in_a_burst():
    assert keys(b"\x1b\x1b\r\x1b\x1b[B") == ["escape", "escape", "enter", "escape", "down"]


def test_an_unfinished_sequence_does_not_swallow_a_quit_key_or_later_play():
    assert keys(b"\x1b]11;rgb", b"\x11") == ["ctrl+q"]
    assert keys(b"\x1b]", b"e", gap=2) == ["e"]


@pytest.mark.parametrize(
    ("typed", "bound", "key"),
    [("E", "e", "e"), ("E", "eE", "E"), ("e", "E", "e"), ("У", "e", "e"), ("У", "у", "у")],
)
def test_a_letter_falls_back_to_the_plain_one_on_its_key(typed, bound, key):
    event = as_bound(events.Key(typed, typed), set(bound))
    assert (event.key, event.character) == (key, typed)


def test_a_paste_is_one_line_of_text():
    paste, key = parse(b"\x1b[200~ya\r\nva\x1b\x00", b"mos\rche\x1b[2", b"01~q")
    assert (paste.text, key.key) == ("ya vamos che", "q")


def test_a_huge_paste_is_cut_and_one_with_no_end_is_given_up():
    paste, key = parse(b"\x1b[200~", *[b"x" * 4096] * 100, b"\x1b[201~q")
    assert (len(paste.text), key.key) == (MAX_PASTE_BYTES, "q")
    paste, key = parse(b"\x1b[200~a", b"b", b"q", gap=3)
    assert (paste.text, key.key) == ("ab", "q")


def test_no_bytes_break_it():
    random = Random(0)
    pieces = [b"\x1b[", b"\x1b", b";", b":", b"u", b"~", b"<", b"M", b"1", b"27", b"55296", b"9999"]
    for _ in range(3000):
        noise = b"".join(random.choices([*pieces, random.randbytes(1)], k=8))
        assert parse(noise, b"", b"\x11", gap=10)[-1].key == "ctrl+q"
