import codecs
import errno
import fcntl
import os
import tracemalloc

import pytest

from tapete.core.refusal import Refusal
from tapete.saves.files import MAX_BYTES, parse_toml, read_toml, write_toml

TEXT = 'game = "truco"\nname = "Ñandú"\n'


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-32"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
    ],
)
def test_files_read_the_same_however_they_were_saved(tmp_path, data):
    (tmp_path / "file").write_bytes(data)
    assert read_toml(tmp_path / "file") == {"game": "truco", "name": "Ñandú"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(TEXT.encode("latin-1"), "line 2 is not UTF-8", id="latin-1"),
        pytest.param('a\xa0= "b"'.encode(), "line 1 .*NO-BREAK SPACE.*column 2", id="nbsp"),
        pytest.param(b"a = 1\n\x1a", "line 2 has an invisible character", id="ctrl+z"),
        pytest.param(b"game = truco", "not valid TOML.*line 1.*straight quotes", id="unquoted"),
        pytest.param("game = “truco”".encode(), "column 8.*straight quotes", id="curly quotes"),
        pytest.param(b"a = 1\nb = 2\na = 3\n", "line 3 repeats a name", id="key twice"),
        pytest.param(b"a = 1\na = 3", "line 2 repeats a name", id="key twice, at the end"),
        pytest.param(b"[a]\n[a]\n", "line 2 repeats a name", id="heading twice"),
        pytest.param(b'a = 1\nb = "x', "line 2 lacks a closing quote", id="open quote"),
        pytest.param(b" " * (MAX_BYTES + 1), "larger than 8 MB", id="huge"),
        pytest.param(b"a = " + b"[" * 50_000, "nested", id="brackets"),
        pytest.param(b"a = " + b"[" * 30 + b"]" * 30, "nested", id="deep"),
        pytest.param(b"a" + b".a" * 100_000 + b" = 1", "nested", id="dots"),
        pytest.param(b"a = " + b"9" * 9000, "more than 200 digits", id="digits"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, data, cause):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(Refusal, match=cause):
        read_toml(tmp_path / "file")


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    with pytest.raises(Refusal, match="no such file"):
        read_toml(tmp_path / "nothing")
    with pytest.raises(Refusal, match="folder"):
        read_toml(tmp_path)


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    write_toml(tmp_path / "file", {"moves": 1})
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_toml(tmp_path / "file", {"moves": 2})
    assert read_toml(tmp_path / "file") == {"moves": 1}
    assert [file.name for file in tmp_path.iterdir()] == ["file"]


@pytest.mark.parametrize(
    ("before", "piece", "cause"),
    [
        ("a = 1", "9", "200 digits"),
        ("a = [1,-0.", "9", "200 digits"),
        ("a = {b=1e+", "9", "200 digits"),
        ("a = [\n0x", "f_f", "200 digits"),
        ("", "[[a]]\n", "200000 sections"),
        ("a = [", "{},", "200000 sections"),
    ],
)
def test_what_would_be_costly_to_parse_is_refused_unparsed(before, piece, cause):
    text = before + piece * 250_000
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match=cause):
            parse_toml(text)
        assert tracemalloc.get_traced_memory()[1] < 10 * len(text)
    finally:
        tracemalloc.stop()


def test_a_long_text_of_digits_is_no_number():
    assert parse_toml(f'a = "{"9" * 9000}"') == {"a": "9" * 9000}


@pytest.mark.parametrize("disk_can", [True, False])
def test_on_macos_a_write_goes_past_the_drives_cache(tmp_path, monkeypatch, disk_can):
    asked = []

    def control(descriptor, command):
        asked.append(command)
        if not disk_can:
            raise OSError(errno.ENOTSUP, "Operation not supported")

    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda descriptor: asked.append("fsync"))
    write_toml(tmp_path / "file", {"moves": 1})
    assert asked == ([51, 51] if disk_can else [51, "fsync", 51, "fsync"])  # file, then folder
