"""The cards from strongest to weakest, with the player's own marked."""

from typing import NamedTuple

from tapete.client.i18n import N_, _
from tapete.client.words import Words, span
from tapete.core.cards import SpanishCard
from tapete.core.truco.cards import LADDER, Cards, strength
from tapete.themes.cards import title

ENVIDO_RULE = N_("Envido: 20 plus two cards of one suit. 10, 11 and 12 count 0.")


class Rung(NamedTuple):
    """Cards that tie."""

    place: int  # from 1
    cards: Cards
    yours: Cards

    @property
    def example(self) -> SpanishCard:
        return self.yours[0] if self.yours else self.cards[(self.place - 1) % len(self.cards)]

    @property
    def heading(self) -> Words:
        if self.yours:
            return span(f"#{self.place} {_('yours')}", "on_accent", "accent", bold=True)
        return span(f"#{self.place}", "muted")

    @property
    def equals(self) -> str:
        """The cards that tie with the example."""
        others = [f"={title(card)}" for card in self.cards if card != self.example]
        return self._names if others[1:] else "".join(others)

    @property
    def line(self) -> Words:
        yours = span(f" {_('yours')} ", "on_accent", "accent") if self.yours else ""
        return span(f"#{self.place:<3}", "muted") + f"{self._names} " + yours

    @property
    def _names(self) -> str:
        if len(self.cards) > 2:
            return _("any {rank}").format(rank=self.cards[0].rank)
        return ", ".join(map(title, self.cards))


def rungs(held: Cards) -> list[Rung]:
    return [
        Rung(place, cards, tuple(card for card in cards if card in held))
        for place, cards in enumerate(LADDER, 1)
    ]


def rank_label(card: SpanishCard) -> str:
    """Its place in the order of strength."""
    return f"#{len(LADDER) - strength(card)}/{len(LADDER)}"
