"""Every message and page is in every language, and nothing in them is lost on the way."""

import gettext
import re
from functools import cache
from string import Formatter

import pytest

from scripts.translations import catalogues, read, template, untranslated
from tapete.client.i18n import LOCALES

source = cache(template)
each_catalogue = pytest.mark.parametrize("file", catalogues(), ids=lambda file: file.parts[-3])
# These are lists, which the code takes apart.
LISTS = ("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec", "Mo Tu We Th Fr Sa Su", "1st 2nd 3rd")


def fields(text):
    """With their formats."""
    return {(name, spec) for _text, name, spec, _how in Formatter().parse(text) if name}


def outline(page):
    """How each heading, item and table row starts, and the cells of a row."""
    lines = page.read_text(encoding="utf-8").splitlines()
    return [(line.split()[0], line.count("|")) for line in lines if re.match(r"(#+|-|\|) ", line)]


def test_spanish_and_portuguese_have_catalogues():
    assert [file.parts[-3] for file in catalogues()] == ["es", "pt"]


@each_catalogue
def test_every_message_has_a_translation(file):
    catalogue = read(file)
    catalogue.update(source(), no_fuzzy_matching=True)
    assert untranslated(catalogue) == [], "run make translations, and translate these"


@each_catalogue
def test_the_compiled_translations_have_their_messages_fields(file):
    with file.with_suffix(".mo").open("rb") as mo:
        compiled = gettext.GNUTranslations(mo)
    pairs = []
    for message in read(file):
        if message.pluralizable:
            forms = tuple(compiled.ngettext(*message.id, count) for count in (1, 2))
            assert forms == tuple(message.string), "run make test"
            pairs += zip(message.id, forms, strict=True)
        elif message.id:
            pairs.append((message.id, compiled.gettext(message.id)))
    assert [pair for pair in pairs if fields(pair[0]) != fields(pair[1])] == []
    assert [len(dict(pairs)[words].split()) for words in LISTS] == [12, 7, 3]


@each_catalogue
@pytest.mark.parametrize("page", sorted(LOCALES.glob("en/*.md")), ids=lambda page: page.stem)
def test_every_page_has_a_translation_with_the_same_outline(file, page):
    translation = file.parent.parent / page.name
    assert translation.read_bytes() != page.read_bytes()
    assert outline(translation) == outline(page)
