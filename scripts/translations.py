"""Bring each language's catalogue up to date with the source: `make translations`."""

import ast
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parent.parent
PACKAGES = ("core", "saves", "server", "themes", "client", "tui", "cli")
MARKERS = {"_", "N_", "Message", "Refusal"}

Words = str | tuple[str, str]  # a message, or its singular and plural


def template(root: Path = ROOT) -> Catalog:
    """Every message that a player can meet."""
    catalogue = Catalog(project="Tapete", fuzzy=False)
    sources = sorted(file for name in PACKAGES for file in (root / name).rglob("*.py"))
    for file in (*sources, *sorted(root.glob("themes/palettes/*.toml"))):
        text = file.read_text(encoding="utf-8")
        for words in marked(text) if file.suffix == ".py" else [tomllib.loads(text)["title"]]:
            catalogue.add(words)
    return catalogue


def marked(source: str) -> Iterator[Words]:
    """Read from the syntax tree: Babel's own extractor misses calls inside f-strings."""
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match call.func, call.args:
            case ast.Name("ngettext"), [ast.Constant(str(one)), ast.Constant(str(many)), *_]:
                yield one, many
            case ast.Name(name), [first, *_] if name in MARKERS:
                yield from _literals(first)


def _literals(node: ast.expr) -> list[str]:
    match node:
        case ast.Constant(str(text)) if text:
            return [text]
        case ast.IfExp(body=one, orelse=other):
            return _literals(one) + _literals(other)
    return []


def catalogues(root: Path = ROOT) -> list[Path]:
    return sorted(root.glob("client/locale/*/LC_MESSAGES/tapete.po"))


def read(file: Path) -> Catalog:
    with file.open("rb") as po:
        return read_po(po, abort_invalid=True)


def untranslated(catalogue: Catalog) -> list[str]:
    return [
        message.id[0] if message.pluralizable else message.id
        for message in catalogue
        if message.id
        and (message.fuzzy or not all(message.string if message.pluralizable else [message.string]))
    ]


def update(file: Path, messages: Catalog) -> Catalog:
    """Sorted, and with no dates or file names, a catalogue changes only when its words do."""
    catalogue = read(file)
    catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    with file.open("wb") as po:
        write_po(po, catalogue, width=100, no_location=True, sort_output=True, ignore_obsolete=True)
    return catalogue


def main() -> None:
    messages = template()
    for file in catalogues():
        missing = untranslated(update(file, messages))
        print(f"{file.relative_to(ROOT)}: {len(messages)} messages, {len(missing)} to translate")


if __name__ == "__main__":
    main()
