"""From a PHH table to a checked PhhHand, with every amount in whole chips."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Context, Decimal
from math import inf, isfinite

from tapete.core.poker.chips import UNKNOWN_STACK
from tapete.core.poker.events import Event, PotWon
from tapete.core.record import Seat
from tapete.core.refusal import Refusal, shorten

NO_LIMIT_HOLDEM = "NT"
UNKNOWN_CARD = "??"
MOST_SEATS = 23  # all that one deck can deal to
MOST_ACTIONS = 2000
MOST_DECIMALS = 8
MOST_DIGITS = 15  # what a float in TOML or JSON holds exactly
CENTS = 2

_AMOUNT = re.compile(r"([0-9]{1,20}(\.[0-9]{0,30})?|\.[0-9]{1,30})([eE][-+]?[0-9]{1,2})?")

Table = Mapping[str, object]


@dataclass(frozen=True)
class SiteFacts:
    """What a poker site's own file tells of a hand, and PHH doesn't."""

    lines: tuple[int, ...]  # of the file, for each action
    blinds: tuple[int, int]  # the stakes, whoever posted them
    aside: tuple[int, ...]  # by seat: the chips that a cap keeps out of play
    # From the hand's events and the awards by our rules, to the awards that the site made.
    pay: Callable[[Sequence[Event], Sequence[PotWon]], tuple[PotWon, ...]]


@dataclass(frozen=True, kw_only=True)
class PhhHand:
    """The fields that decide a hand. Each tuple of amounts has one for each player."""

    antes: tuple[int, ...]
    trim_antes: bool  # a player who is short of the ante wins only that much of each other's
    blinds: tuple[int, ...]  # negative for a blind that a newcomer posts out of position
    min_bet: int
    stacks: tuple[int, ...]
    actions: tuple[str, ...]
    decimals: int  # 2 if a chip is a cent
    seats: tuple[Seat, ...]
    number: int = 1  # its place in the file
    site: SiteFacts | None = None

    def read_bet(self, text: str) -> int:
        if not _AMOUNT.fullmatch(text):
            raise Refusal("“{text}” is not an amount", text=shorten(text))
        return _in_chips(_exact(text), self.decimals)


def split_hands(file: Table) -> dict[str | None, Table]:
    """The hands of a file by their headings, as `[1]`. A file of one hand has no heading."""
    hands: dict[str | None, Table] = {
        heading: hand for heading, hand in file.items() if isinstance(hand, Mapping)
    }
    return hands if hands and "variant" not in file else {None: file}


def read_history(table: Table) -> PhhHand:
    variant = _required(table, "variant")
    if str(variant).upper() != NO_LIMIT_HOLDEM:
        raise Refusal(
            "the variant “{variant}” is not played here, only no-limit hold'em (NT)",
            variant=shorten(variant),
        )
    stacks = _read_stacks(_list(table, "starting_stacks"))
    antes = _one_each(table, "antes", len(stacks))
    blinds = _one_each(table, "blinds_or_straddles", len(stacks))
    min_bet = _positive("min_bet", _required(table, "min_bet"))
    if min(antes) < 0:
        raise Refusal("an ante can't be less than zero")
    trim_antes = table.get("ante_trimming_status", False)
    if not isinstance(trim_antes, bool):
        raise Refusal("“{key}” must be true or false", key="ante_trimming_status")
    actions = _read_actions(_list(table, "actions"))
    decimals = _decimals([*filter(None, stacks), *antes, *blinds, min_bet, *_bets(actions)])
    return PhhHand(
        antes=tuple(_in_chips(ante, decimals) for ante in antes),
        trim_antes=trim_antes,
        blinds=tuple(_in_chips(blind, decimals) for blind in blinds),
        min_bet=_in_chips(min_bet, decimals),
        stacks=tuple(_in_chips(stack, decimals) if stack else UNKNOWN_STACK for stack in stacks),
        actions=actions,
        decimals=decimals,
        seats=_read_seats(table.get("players"), len(stacks)),
    )


def action_words(action: str) -> list[str]:
    """Without the commentary that may follow `#`."""
    return action.partition("#")[0].split()


def _required(table: Table, key: str) -> object:
    if key not in table:
        raise Refusal("“{key}” is missing", key=key)
    return table[key]


def _list(table: Table, key: str) -> Sequence[object]:
    value = _required(table, key)
    if not isinstance(value, list):
        raise Refusal("“{key}” must be a list, in square brackets", key=key)
    return value


def _read_stacks(stacks: Sequence[object]) -> list[Decimal | None]:
    """None for a stack that is unknown."""
    if not 2 <= len(stacks) <= MOST_SEATS:
        raise Refusal(
            "a hand needs 2 to {most} players, not {count}", most=MOST_SEATS, count=len(stacks)
        )
    return [None if stack == inf else _positive("starting_stacks", stack) for stack in stacks]


def _one_each(table: Table, key: str, players: int) -> list[Decimal]:
    values = _list(table, key)
    if len(values) != players:
        raise Refusal("“{key}” must have one amount for each player", key=key)
    return [_number(key, value) for value in values]


def _positive(key: str, value: object) -> Decimal:
    number = _number(key, value)
    if number <= 0:
        raise Refusal("“{key}” must be more than zero", key=key)
    return number


def _number(key: str, value: object) -> Decimal:
    if type(value) is int or (isinstance(value, float) and isfinite(value)):
        return _exact(repr(value))
    if isinstance(value, str) and _AMOUNT.fullmatch(value):
        raise Refusal("“{key}” takes numbers without quotes", key=key)
    raise Refusal("“{key}” takes numbers, and “{value}” is not one", key=key, value=shorten(value))


def _exact(number: str) -> Decimal:
    """Rounding to a float's precision drops the noise in a sum such as 0.30000000000000004."""
    return Decimal(number).normalize(Context(prec=MOST_DIGITS))


def _read_actions(actions: Sequence[object]) -> tuple[str, ...]:
    if len(actions) > MOST_ACTIONS:
        raise Refusal("a hand may have at most {count} actions", count=MOST_ACTIONS)
    texts = tuple(action for action in actions if isinstance(action, str))
    if len(texts) != len(actions):
        raise Refusal("each action must be text, in quotes")
    return texts


def _bets(actions: Sequence[str]) -> Iterator[Decimal]:
    """A faulty amount is skipped here, and refused when its action is played."""
    for action in actions:
        match action_words(action):
            case [_, "cbr", amount] if _AMOUNT.fullmatch(amount):
                yield _exact(amount)


def _decimals(amounts: Sequence[Decimal]) -> int:
    """The fewest that make every amount whole. Money with any fraction splits to the cent."""
    decimals = max(-int(amount.as_tuple().exponent) for amount in amounts)
    if decimals > MOST_DECIMALS:
        raise Refusal("an amount may have at most {count} decimals", count=MOST_DECIMALS)
    return max(decimals, CENTS) if decimals > 0 else 0


def _in_chips(amount: Decimal, decimals: int) -> int:
    chips = int(amount.scaleb(decimals))
    if abs(chips) > 10**MOST_DIGITS:
        raise Refusal("an amount may have at most {count} digits", count=MOST_DIGITS)
    return chips


def _read_seats(names: object, count: int) -> tuple[Seat, ...]:
    """A player without a name is called as the actions call them."""
    given = names if isinstance(names, list) and len(names) == count else [""] * count
    return tuple(Seat(name=str(name) or f"p{number}") for number, name in enumerate(given, 1))
