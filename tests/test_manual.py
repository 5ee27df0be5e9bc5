"""The manual's links lead somewhere, it names every command and flag, and its Python runs."""

import argparse
import re
import tomllib
from pathlib import Path

import pytest

from tapete.cli import COMMANDS, _parser, ssh_commands

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = sorted([*ROOT.glob("*.md"), *DOCS.glob("*.md")])


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def words_of(parser):
    """Its flags and subcommands, and theirs."""
    for action in parser._actions:
        yield from action.option_strings
        if isinstance(action, argparse._SubParsersAction):
            for name, command in action.choices.items():
                yield name
                yield from words_of(command)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r'(?:\]\(|src=")(?!http)([^)#"]*)#?([^)"]*)', prose(page)):
        target = page.parent / path if path else page
        assert target.is_file(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_every_command_and_flag_is_listed():
    parsers = [*map(_parser, COMMANDS), ssh_commands._parser()]
    words = {word for parser in parsers for word in words_of(parser)}
    code = " ".join(re.findall("`(.+?)`", prose(DOCS / "commands.md")))
    assert words - set(re.findall(r"[\w-]+", code)) == {"-h", "--help"}


def test_the_changelog_opens_with_this_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert re.search("## (.+)", prose(ROOT / "CHANGELOG.md"))[1] == version


def test_the_python_that_is_promised_plays_a_match():
    [example] = re.findall(
        r"(?s)```python\n(.*?)```", (DOCS / "architecture.md").read_text("utf-8")
    )
    names = {}
    exec(example, names)
    assert names["game"].summary()["over"]
