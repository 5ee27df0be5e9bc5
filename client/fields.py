"""The questions that a form asks, already translated."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple


class Choice(NamedTuple):
    value: Any  # anything that TOML can hold
    label: str
    hint: str = ""


@dataclass(frozen=True)
class Field:
    key: str
    label: str
    choices: Sequence[Choice]
    default: Any = None  # else the first choice
    hint: str = ""  # for the choices that have none
    for_screens: bool = False  # it means nothing in plain lines

    def index(self, chosen: Mapping[str, Any]) -> int:
        """Of the chosen value. A remembered one that is no longer offered gives way."""
        values = [choice.value for choice in self.choices]
        wanted = (chosen.get(self.key), self.default, values[0])
        return next(values.index(value) for value in wanted if value in values)

    def value(self, chosen: Mapping[str, Any]) -> Any:
        return self.choices[self.index(chosen)].value


@dataclass(frozen=True)
class TextField:
    key: str
    label: str
    hint: str = ""
    placeholder: str = ""
    restrict: str | None = None  # a pattern that the whole text must match
    max_length: int = 64

    def value(self, chosen: Mapping[str, Any]) -> str:
        return str(chosen.get(self.key, ""))[: self.max_length]


@dataclass(frozen=True)
class LinkField:
    """A row that leads to a screen of its own, and has no value."""

    key: str
    label: str
    text: str
    open: Callable[[], object]
    hint: str = ""


AnyField = Field | TextField | LinkField
Fields = Callable[[Mapping[str, Any]], Sequence[AnyField]]  # for what is chosen so far


def field_values(fields: Fields, chosen: Mapping[str, Any]) -> dict[str, Any]:
    """Of every field that is asked, whether or not it was answered."""
    return {f.key: f.value(chosen) for f in fields(chosen) if not isinstance(f, LinkField)}
