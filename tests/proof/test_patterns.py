"""Python before 3.11.5, which Debian 12 has, keeps the text that a possessive group's failed turn
took. It is right when the group is atomic: `(?>ab)*+`, never `(?:ab)*+`."""

import re

import pytest

from tests.test_install import ROOT, SHIPPED

POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)([*+?]|\{+[\d,]+\}+)\+")


def unsafe_groups(line):
    """Each is found from its end, by counting brackets backwards."""
    for end in POSSESSIVE_GROUP.finditer(line):
        depth = 0
        for bracket in reversed(list(re.finditer(r"(?<!\\)[()]", line[: end.start() + 1]))):
            depth += 1 if bracket[0] == ")" else -1
            if depth == 0:
                break
        if not line.startswith("(?>", bracket.start()):
            yield line[bracket.start() : end.end()]


@pytest.mark.parametrize("group", ["(?:a(?>b)c)*+", "(ab){2,}+", r"(?:\(?>)?+"])
def test_an_unsafe_group_is_found(group):
    assert list(unsafe_groups(f"(?>x(y))++[z]*+{group}")) == [group]


def test_every_possessive_group_is_atomic():
    files = [file for folder in SHIPPED for file in (ROOT / folder).rglob("*.py")]
    lines = [line for file in files for line in file.read_text().splitlines()]
    assert len(lines) > 1000
    assert [group for line in lines for group in unsafe_groups(line)] == []
