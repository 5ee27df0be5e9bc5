"""From a table that someone typed to a checked struct, or a refusal that names the key."""

from collections.abc import Mapping, Sized
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from tapete.core.message import Message
from tapete.core.refusal import Refusal, shorten

StructT = TypeVar("StructT", bound=msgspec.Struct)


def read_fields(kind: type[StructT], table: Mapping[str, Any]) -> StructT:
    """Letter case and stray spaces are forgiven in keys, and in values chosen from a list, where
    a number also needs no quotes."""
    fields = _fields(kind)
    values: dict[str, Any] = {}
    for typed_key, value in table.items():
        key = str(typed_key).strip().lower()
        if key not in fields:
            raise Refusal(
                "there is no “{key}”; the choices are {choices}",
                key=shorten(typed_key),
                choices=", ".join(fields),
            )
        if key in values:
            raise Refusal("“{key}” is given twice", key=key)
        values[key] = _read_value(fields[key], value)
    for key, field in fields.items():
        if field.required and key not in values:
            raise Refusal("“{key}” is missing", key=key)
    return kind(**values)


def write_fields(struct: msgspec.Struct) -> dict[str, Any]:
    """The table that `read_fields` reads back. TOML has no null, so None is left out."""
    return {
        key: _write_value(value)
        for key, value in msgspec.structs.asdict(struct).items()
        if value is not None
    }


def _write_value(value: object) -> object:
    if isinstance(value, msgspec.Struct):
        return write_fields(value)
    if isinstance(value, dict):
        return {key: _write_value(item) for key, item in value.items()}
    return [_write_value(item) for item in value] if isinstance(value, tuple | list) else value


@cache
def _fields(kind: type[msgspec.Struct]) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.name: field for field in msgspec.structs.fields(kind)}


def _read_value(field: msgspec.structs.FieldInfo, value: object) -> object:
    try:
        return msgspec.convert(value, field.type)
    except msgspec.ValidationError as error:
        expected = inspect.type_info(field.type)
        if isinstance(expected, inspect.LiteralType) and isinstance(value, str | int):
            for choice in expected.values:
                if str(value).strip().lower() == str(choice).lower():
                    return choice
        raise Refusal(
            "“{key}” can't be {value}: {cause}",
            key=field.name,
            value=shorten(msgspec.json.encode(value, enc_hook=str).decode()),
            cause=_expectation(expected, value) or shorten(error, 100),
        ) from None


def _expectation(expected: inspect.Type, value: object) -> Message | None:
    match expected:
        case inspect.UnionType(types=(kind, inspect.NoneType())):
            return _expectation(kind, value)
        case inspect.VarTupleType(max_length=int(most)) if _longer(value, most):
            return Message("it may have at most {count} items", count=most)
        case inspect.StrType(max_length=int(most)) if _longer(value, most):
            return Message("it may have at most {count} characters", count=most)
        case (
            inspect.VarTupleType(item_type=inspect.StructType() as kind)
            | inspect.ListType(item_type=inspect.StructType() as kind)
        ) if isinstance(value, list):
            return next(filter(None, (_expectation(kind, item) for item in value)), None)
        case inspect.StructType(cls=struct) if isinstance(value, Mapping):
            return _fault(struct, value)
        case inspect.LiteralType(values=values):
            return Message("it must be one of {choices}", choices=", ".join(map(str, values)))
        case inspect.IntType(ge=int(least), le=int(most)):
            return Message("it must be a whole number from {a} to {b}", a=least, b=most)
        case inspect.BoolType():
            return Message("it must be true or false")
        case inspect.StrType(max_length=None, pattern=None):
            return Message("it must be text, in quotes")
    return None


def _fault(kind: type[msgspec.Struct], table: Mapping[str, Any]) -> Message | None:
    try:
        read_fields(kind, table)
    except Refusal as refusal:
        return refusal.message
    return None


def _longer(value: object, most: int) -> bool:
    return isinstance(value, Sized) and len(value) > most
