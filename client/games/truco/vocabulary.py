"""The words for each call, seña and piece of talk. The calls are Spanish in every language."""

from typing import NamedTuple

from tapete.client.i18n import N_, _, card_name
from tapete.core.cards import SPANISH
from tapete.core.truco.calls import Call
from tapete.core.truco.senas import Sena
from tapete.core.truco.talk import CHARLA, Phrase, Talk
from tapete.themes.cards import title

AS_SPOKEN = {
    Call.RETRUCO: "Quiero retruco",
    Call.VALE_CUATRO: "Quiero vale cuatro",
    Call.MAZO: "Me voy al mazo",
}


class Face(NamedTuple):
    meaning: str
    brief: str
    gesture: str


FACES = {
    Sena.ANCHO_DE_ESPADAS: Face(N_("1 de espadas"), "1 espada", N_("raises both eyebrows")),
    Sena.ANCHO_DE_BASTOS: Face(N_("1 de bastos"), "1 basto", N_("winks")),
    Sena.SIETE_DE_ESPADAS: Face("7 de espadas", "7 espada", N_("lips to the right")),
    Sena.SIETE_DE_OROS: Face("7 de oros", "7 oro", N_("lips to the left")),
    Sena.TRES: Face(N_("a 3"), N_("a 3"), N_("bites the lower lip")),
    Sena.DOS: Face(N_("a 2"), N_("a 2"), N_("blows a kiss")),
    Sena.ANCHO_FALSO: Face(N_("a lesser ace"), N_("low ace"), N_("opens the mouth")),
    Sena.ENVIDO: Face(N_("good envido"), "tanto", N_("wrinkles the nose")),
    Sena.NADA: Face(N_("no good card"), N_("no good card"), N_("shuts both eyes")),
}

TALK = {
    Talk.TENES_TANTO: N_("Got a tanto?"),
    Talk.QUE_TENES: N_("What have you?"),
    Talk.QUE_HAGO: N_("What do I do?"),
    Talk.ME_LA_JUEGO: N_("Do I risk it?"),
    Talk.TENGO_TANTO: N_("A good tanto."),
    Talk.ALGO_DE_TANTO: N_("A small tanto."),
    Talk.SIN_TANTO: N_("No tanto."),
    Talk.TENGO_BUENA: N_("A good card."),
    Talk.TENGO_ALGO: N_("A fair card."),
    Talk.ESTOY_CIEGO: N_("No good cards."),
    Talk.VENI: N_("Vení: play low"),
    Talk.MATA: N_("Matá: take it"),
    Talk.PASA: N_("Pasá: let it go"),
    Talk.CANTA: N_("Cantá: call"),
    Talk.VOS_SABES: N_("Up to you"),
}
BRIEF_ORDERS = {Talk.VENI: "Vení", Talk.MATA: "Matá", Talk.PASA: "Pasá", Talk.CANTA: "Cantá"}

PHRASES = {
    Phrase.MENTIS: N_("You're lying."),
    Phrase.TENES_MIEDO: N_("Scared?"),
    Phrase.QUE_LIGA: N_("What luck!"),
    Phrase.BIEN_JUGADO: N_("Well played."),
    Phrase.DALE: N_("Get on with it!"),
}

# A flor is sung, and its last word must be "flor".
VERSES = (
    (
        "En un balcón de San Telmo",
        "me cantaba un ruiseñor:",
        "no te vayas nunca al mazo",
        "si te ha tocado una flor.",
    ),
    (
        "El colectivo no vino,",
        "llovía que era un horror;",
        "de esperar en la parada",
        "me fue creciendo esta flor.",
    ),
    (
        "Mi abuela regaba el patio",
        "con paciencia y con amor;",
        "yo no he regado en mi vida",
        "y aquí les traigo una flor.",
    ),
    (
        "Se me ha lavado la yerba",
        "y el mate perdió el sabor,",
        "pero no me quejo, amigos,",
        "porque he ligado una flor.",
    ),
)


def call_name(call: Call) -> str:
    return call.replace("_", " ").capitalize()


def spoken_call(call: Call) -> str:
    return AS_SPOKEN.get(call) or call_name(call)


def brief_talk(talk: Talk) -> str:
    return BRIEF_ORDERS.get(talk) or _(TALK[talk])


def move_name(move: str, brief: bool = False) -> str:
    """Of any move that can be legal."""
    if move in SPANISH:
        card = SPANISH.card(move)
        return title(card) if brief else _(card_name(card))  # two aces have names of their own
    if move.startswith(CHARLA):
        return _(TALK[Talk(move.split()[1])])
    return call_name(Call(move)) if brief else spoken_call(Call(move))


def verse(seat: int, hand: int) -> tuple[str, ...]:
    return VERSES[(seat + hand) % len(VERSES)]
