"""Which seed to play. A seed's deal is never altered: the solver only chooses among seeds."""

import re
import secrets
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple, Self

from tapete.core.record import Record
from tapete.core.refusal import Refusal, shorten
from tapete.core.solitaire.engine import Solitaire
from tapete.core.solitaire.freecell_numbers import MAX_NUMBER, microsoft_deal
from tapete.core.solitaire.grades import SCALES, grade
from tapete.core.solitaire.solver import Checkpoint, Verdict, keep_going, solve
from tapete.core.solitaire.variants import VARIANTS, Difficulty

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

    def record(self, difficulty: Difficulty | None = None) -> Record:
        options = {"variant": self.variant} | ({"difficulty": difficulty} if difficulty else {})
        return Record(game="solitaire", seed=self.seed, options=options)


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


def is_winnable(deal: Deal, checkpoint: Checkpoint = keep_going) -> bool:
    """As far as the solver can tell while someone waits."""
    position = Solitaire(deal.record()).position
    return solve(position, DEALING_BUDGET, checkpoint).verdict is Verdict.WINNABLE


def winnable_seed(seeds: Iterable[str], variant: str, checkpoint: Checkpoint = keep_going) -> str:
    return next(seed for seed in seeds if is_winnable(Deal(variant, seed), checkpoint))


def difficulty_of(deal: Deal, checkpoint: Checkpoint = keep_going) -> Difficulty:
    """Of a winnable deal, in a variant that is not too hard to filter."""
    return grade(Solitaire(deal.record()).position, SCALES[deal.variant], checkpoint)


def winnable_deal(
    variant: str, wanted: Difficulty | None = None, checkpoint: Checkpoint = keep_going
) -> Deal:
    """A fresh one. The variant must not be too hard to filter."""

    def is_wanted(seed: str) -> bool:
        return wanted is None or difficulty_of(Deal(variant, seed), checkpoint) == wanted

    seeds = filter(is_wanted, iter(fresh_number, None))
    return Deal(variant, winnable_seed(seeds, variant, checkpoint))
