"""A form: its values are read out, and a number changes one."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from tapete.cli.plain.console import Back, Console
from tapete.client.fields import Field, Fields, LinkField, TextField, field_values
from tapete.client.i18n import _


async def fill_in(
    console: Console,
    title: str,
    fields: Fields,
    chosen: Mapping[str, Any],
    done: str,
    changed: Callable[[str, Any], None] = lambda key, value: None,
) -> dict[str, Any]:
    """The first choice, labelled `done`, accepts the values as they stand."""
    values = dict(chosen)
    while True:
        asked = [f for f in fields(values) if not (isinstance(f, Field) and f.for_screens)]
        rows = [(f"{field.label}: {_value(field, values)}", field) for field in asked]
        field = await console.choose(title, [(done, None), *rows])
        if field is None:
            return field_values(fields, values)
        if isinstance(field, LinkField):
            await console.attempt(field.open)
            continue
        with suppress(Back):
            values[field.key] = await _ask(console, field)
            changed(field.key, values[field.key])


def _value(field: Field | TextField | LinkField, values: Mapping[str, Any]) -> str:
    if isinstance(field, Field):
        return field.choices[field.index(values)].label
    return field.text if isinstance(field, LinkField) else field.value(values) or field.placeholder


async def _ask(console: Console, field: Field | TextField) -> Any:
    question = f"{field.label}. {'' if console.terse else field.hint}"
    if isinstance(field, Field):
        explained = not console.terse and len({choice.hint for choice in field.choices}) > 1
        choices = [
            (f"{label}. {hint}" if explained and hint else label, value)
            for value, label, hint in field.choices
        ]
        return await console.choose(question, choices)
    while True:
        text = await console.ask_text(question)
        if len(text) <= field.max_length and re.fullmatch(field.restrict or ".*", text):
            return text
        question = f"{_('That will not do here.')} {field.hint}"
