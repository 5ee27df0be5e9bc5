"""A rules page, read out a section at a time."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from tapete.cli.plain.console import Console
from tapete.client.i18n import _, locale_folder

ABOUT_A_SYMBOL = re.compile(r"[^.]*[←-⇿▲][^.]*\.")  # a sentence that is only for the screens


async def read_rules(console: Console, page: str) -> None:
    sections = dict(_sections((locale_folder() / f"{page}.md").read_text("utf-8")))
    options = [(title, partial(console.say, *lines)) for title, lines in sections.items()]
    await console.attempt(await console.choose(_("Which part of the rules?"), options))


def _sections(markdown: str) -> Iterator[tuple[str, list[str]]]:
    """A table's row becomes a line, in which each cell but the first follows its heading."""
    from markdown_it import MarkdownIt

    tokens = MarkdownIt().enable("table").parse(markdown)
    title, lines, headings, row = "", list[str](), list[str](), list[str]()
    for opening, token in pairwise(tokens):
        text = "".join(" " if c.type == "softbreak" else c.content for c in token.children or ())
        match opening.type:
            case "heading_open":
                if lines:
                    yield title, lines
                title, lines = text, []
            case "paragraph_open":
                lines.append(ABOUT_A_SYMBOL.sub("", text))
            case "table_open":
                headings = []
            case "th_open":
                headings.append(text)
            case "td_open":
                named = row and len(headings) > 2 and text
                row.append(f"{headings[len(row)]} {text}" if named else text)
            case "tr_close" if row:
                lines.append(f"{row[0]}: {', '.join(filter(None, row[1:]))}")
                row = []
    yield title, lines
