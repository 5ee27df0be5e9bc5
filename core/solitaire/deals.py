"""Which seed to play. A seed's deal is never altered: the solver only chooses among seeds."""

import re
import secrets
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Self

from tapete.core.record import Record
from tapete.core.refusal import Refusal, shorten
from tapete.core.solitaire.engine import Solitaire
from tapete.core.solitaire.freecell_numbers import MAX_NUMBER, microsoft_deal
from tapete.core.solitaire.solver import Checkpoint, Verdict, keep_going, solve
from tapete.core.solitaire.variants import VARIANTS

DEALING_BUDGET = 20_000  # positions: someone is waiting, and the next seed is as good
TOO_HARD_TO_FILTER = ("spider_four",)
_NUMBER = re.compile(r"(?:#|n[o°]\.?)? ?(\d{1,200}|\d{1,3}(?:[,. '_]\d{3}){1,50})", re.IGNORECASE)


class Deal(NamedTuple):
    variant: str
    seed: str

    @property
    def code(self) -> str:
        """What a player sends to a friend, such as `freecell-617`."""
        return f"{self.variant}-{self.seed}"

    @classmethod
    def from_code(cls, code: str) -> Self:
        match = re.fullmatch(r"(\w+)(?:[- ]+|(?=#))(.{1,200})", code.strip())
        if match is None or match[1].lower() not in VARIANTS or not match[2].isprintable():
            raise Refusal("“{text}” is not a deal's code, such as freecell-617", text=shorten(code))
        seed = match[2] if match[2].isdecimal() and match[2].isascii() else read_number(match[2])
        return cls(match[1].lower(), seed or match[2])

    @property
    def past_microsofts_range(self) -> bool:
        """A FreeCell number that has a deal here, but none in Microsoft's game."""
        return (
            self.variant == "freecell" and self.seed.isdecimal() and not microsoft_deal(self.seed)
        )

    @property
    def options(self) -> dict[str, str]:
        return {"variant": self.variant}

    def record(self) -> Record:
        return Record(game="solitaire", seed=self.seed, options=self.options)


def read_number(text: str) -> str | None:
    """The seed for a deal's number as people write it, such as `#617`, `11,982` or `11.982`."""
    written = unicodedata.normalize("NFKC", text).strip()
    match = _NUMBER.fullmatch(written)
    return str(int(re.sub(r"\D", "", match[1]))) if match else None


def deal_of(record: Record) -> Deal | None:
    """None if no code gives the record's cards, as when they were written out."""
    played = Solitaire(record)
    try:
        deal = Deal.from_code(Deal(played.variant, record.seed).code)
    except Refusal:
        return None
    return deal if Solitaire(deal.record()).position == played.position else None


def fresh_number() -> str:
    """A fresh deal is a numbered one too, so that its code is short."""
    return str(secrets.randbelow(MAX_NUMBER) + 1)


def winnable_seed(seeds: Iterable[str], variant: str, checkpoint: Checkpoint = keep_going) -> str:
    """The first of these whose deal the solver wins."""

    def winnable(seed: str) -> bool:
        position = Solitaire(Deal(variant, seed).record()).position
        return solve(position, DEALING_BUDGET, checkpoint).verdict is Verdict.WINNABLE

    return next(filter(winnable, seeds))


def fresh_deal(
    options: Mapping[str, Any], checkpoint: Checkpoint = keep_going, *, winnable: bool
) -> Deal:
    variant = Solitaire(Record(game="solitaire", options=dict(options))).variant
    if not winnable or variant in TOO_HARD_TO_FILTER:
        return Deal(variant, fresh_number())
    return Deal(variant, winnable_seed(iter(fresh_number, None), variant, checkpoint))
