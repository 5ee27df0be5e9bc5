"""The rows of the settings screen."""

from collections.abc import Callable, Mapping

from tapete.client.fields import Choice, Field, LinkField
from tapete.client.i18n import _, plain, sentence
from tapete.core.refusal import Refusal
from tapete.themes.theme import Theme, theme_names

# Each in its own words, for someone who can't read the present one.
LANGUAGES = {"en": "English", "es": "Español", "pt": "Português"}


def language_field() -> Field:
    automatic = Choice("auto", _("Automatic"), _("Your terminal's language, if Tapete speaks it."))
    choices = [automatic, *(Choice(code, name) for code, name in LANGUAGES.items())]
    return Field("language", _("Language"), choices, hint=_("Truco's calls are always Spanish."))


def name_field(name: str, change: Callable[[], object]) -> LinkField:
    hint = _("What other people see when you play with them.")
    return LinkField("name", _("Name"), name or _("No name yet"), change, hint)


def theme_field(themes: Mapping[str, Theme | Refusal], hint: str) -> Field:
    built_in = theme_names()
    choices = []
    for name, theme in themes.items():
        title = theme.title.strip() if isinstance(theme, Theme) else ""
        fault = "" if isinstance(theme, Theme) else sentence(theme)
        choices.append(Choice(name, _(title) if name in built_in else plain(title or name), fault))
    return Field("theme", _("Theme"), choices, hint=hint)


def colours_field() -> Field:
    choices = [
        Choice("auto", _("Automatic"), _("As many as your terminal says it has.")),
        Choice("16", "16", _("Your terminal's own colours, in a theme made for them.")),
        Choice("256", "256", _("Enough for every built-in theme.")),
        Choice("truecolor", _("Millions"), _("Exact colours, for a theme of your own.")),
    ]
    return Field("colours", _("Colours"), choices)


def ascii_field() -> Field:
    choices = [
        Choice(None, _("Automatic"), _("Blocks, unless your locale says that it is not UTF-8.")),
        Choice(False, _("Blocks"), _("Cards and lines are drawn with Unicode's blocks.")),
        Choice(True, "ASCII", _("For a terminal or a font that has no block characters.")),
    ]
    return Field("ascii", _("Drawing"), choices)


def pace_field() -> Field:
    choices = [
        Choice("slow", _("Slow")),
        Choice("normal", _("Normal")),
        Choice("fast", _("Fast")),
        Choice("instant", _("Instant")),
    ]
    hint = _("How long each play stays in view. Enter always cuts the wait short.")
    return Field("pace", _("Pace"), choices, hint=hint)


def motion_field() -> Field:
    choices = [
        Choice(
            True, _("On"), _("Cards slide as they are dealt and played. No key waits for them.")
        ),
        Choice(False, _("Off"), _("Cards appear in their places at once.")),
    ]
    return Field("motion", _("Motion"), choices)


def senas_field() -> Field:
    choices = [
        Choice(False, _("By hand"), _("In a Truco team, you choose which señas to make.")),
        Choice(True, _("Automatic"), _("Your true señas go to your partners at each deal.")),
    ]
    return Field("senas", _("Señas"), choices)


def plain_field() -> Field:
    choices = [
        Choice(False, _("The screens"), _("You ask for plain lines each time.")),
        Choice(True, _("Plain lines"), _("Tapete starts this way without being asked.")),
    ]
    return Field("plain", _("Usual way in"), choices)


def terse_field() -> Field:
    choices = [
        Choice(False, _("Full"), _("With explanations, and a line for each choice.")),
        Choice(True, _("Terse"), _("Only what you need, with the choices on one line.")),
    ]
    return Field("terse", _("Wording"), choices)


def keys_field(changed: bool, change: Callable[[], None]) -> LinkField:
    text = _("Your own") if changed else _("Standard")
    return LinkField("keys", _("Keys"), text, change, _("See each game's keys, and change them."))
