import gettext
import shutil
from string import Formatter

import pytest

from scripts.translations import catalogues, marked, read, template, untranslated, update


def test_every_way_of_marking_is_found():
    source = """
_("plain"), N_("later"), ngettext("one", "many", n), f"{_('inside')}", _("yes" if n else "no")
Refusal("outer {cause}", key="not this", cause=Refusal("inner")), _(variable), other("nor this")
"""
    found = ["plain", "later", ("one", "many"), "inside", "yes", "no", "outer {cause}", "inner"]
    assert list(marked(source)) == found


def test_an_update_keeps_translations_adds_what_is_new_and_then_changes_nothing(tmp_path):
    (tmp_path / "tui").mkdir()
    (tmp_path / "tui/page.py").write_text('_("Language"), ngettext("a word", "words", 2)')
    file = tmp_path / "tapete.po"
    shutil.copy(catalogues()[0], file)
    catalogue = update(file, template(tmp_path))
    assert catalogue["Language"].string == "Idioma"
    assert untranslated(catalogue) == ["a word"]
    written = file.read_bytes()
    update(file, template(tmp_path))
    assert file.read_bytes() == written


@pytest.mark.parametrize("file", catalogues(), ids=lambda file: file.parts[-3])
def test_translations_are_compiled_and_use_only_their_messages_fields(file):
    def fields(text):
        return {name for _text, name, _format, _conversion in Formatter().parse(text) if name}

    with file.with_suffix(".mo").open("rb") as mo:
        compiled = gettext.GNUTranslations(mo)
    for message in read(file):
        if message.id and message.string and not message.pluralizable:
            assert compiled.gettext(message.id) == message.string, "run make test"
            assert fields(message.string) == fields(message.id)
