"""The faces that partners pull to tell each other their cards."""

from enum import StrEnum

from tapete.core.cards import SpanishCard
from tapete.core.truco.cards import BRAVA, FALSE_ACE, GOOD_TANTO, Cards, strength, tanto

SENA = "sena"
CONSEJO = "consejo"  # advice on a call that either partner may answer


class Sena(StrEnum):
    ANCHO_DE_ESPADAS = "1e"
    ANCHO_DE_BASTOS = "1b"
    SIETE_DE_ESPADAS = "7e"
    SIETE_DE_OROS = "7o"
    TRES = "3"
    DOS = "2"
    ANCHO_FALSO = "1"
    ENVIDO = "envido"
    NADA = "nada"


def sena_for(card: SpanishCard) -> Sena | None:
    if strength(card) >= BRAVA:
        return Sena(str(card))
    return Sena(str(card.rank)) if strength(card) >= FALSE_ACE else None


def true_senas(cards: Cards) -> tuple[Sena, ...]:
    """All that there is to tell about a hand, best first."""
    told = {sena_for(card) for card in cards} - {None} or {Sena.NADA}
    if tanto(cards) >= GOOD_TANTO:
        told.add(Sena.ENVIDO)
    return tuple(sena for sena in Sena if sena in told)
