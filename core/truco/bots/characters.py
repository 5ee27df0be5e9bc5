"""Truco's named rivals, gentlest first. `python -m benchmarks.truco_ratings` rates them."""

from functools import partial

from tapete.core.bot import Character
from tapete.core.message import N_
from tapete.core.truco.bots.hard import Hard, Styled
from tapete.core.truco.strategy.style import Style

# Two that measure level are set one apart, since each rung needs a rating of its own.
CHARACTERS = (
    Character(
        id="tito",
        name="Tito",
        style=N_("Still learning: his bets have little to do with his cards."),
        tip=N_("Bet your good hands, and say quiero with fair ones."),
        maker=partial(Styled, style=Style(temperature=100, faltas=-1, good_bets=-1)),
        rating=1302,
    ),
    Character(
        id="ramon",
        name="Don Ramón",
        style=N_("A rock: he backs down unless his cards are great."),
        tip=N_("Call envido and truco with anything, and leave when he fights back."),
        maker=partial(
            Styled,
            style=Style(
                truco_bluffs=-9,
                envido_bluffs=-9,
                good_bets=-1,
                truco_folds=3,
                envido_folds=4,
                temperature=2.5,
            ),
        ),
        rating=1303,
    ),
    Character(
        id="chola",
        name="Chola",
        style=N_("Says quiero to almost everything."),
        tip=N_("Never bluff her. With good cards, raise as far as you can."),
        maker=partial(
            Styled, style=Style(truco_folds=-12, envido_folds=-12, faltas=-3, temperature=5)
        ),
        rating=1389,
    ),
    Character(
        id="tano",
        name="El Tano",
        style=N_("Throws the falta envido at the least excuse."),
        tip=N_("Let the small ones go, and say quiero with 29 or more."),
        maker=partial(Styled, style=Style(faltas=3, temperature=4)),
        rating=1403,
    ),
    Character(
        id="pipa",
        name="Pipa",
        style=N_("A liar: the worse his cards, the louder he calls."),
        tip=N_("Let him call first, then say quiero or raise."),
        maker=partial(
            Styled, style=Style(truco_bluffs=4, envido_bluffs=4, faltas=-4, temperature=2)
        ),
        rating=1424,
    ),
    Character(
        id="zorro",
        name="El Zorro",
        style=N_("Keeps quiet with good cards, and waits for you to call."),
        tip=N_("His silence is no weakness. Bluff less, and respect his raises."),
        maker=partial(Styled, style=Style(early_bets=-8)),
        rating=1521,
    ),
    Character(
        id="marta",
        name="Marta",
        style=N_("Plays well, and hardly ever lies."),
        tip=N_("Believe her calls, and bet when she keeps quiet."),
        maker=partial(
            Styled, style=Style(truco_bluffs=-9, envido_bluffs=-9, good_bets=2, temperature=1.5)
        ),
        rating=1549,
    ),
    Character(
        id="elvira",
        name="Doña Elvira",
        style=N_("Mixes truth and lies, and notices your habits."),
        tip=N_("She has no habit to punish. Review your matches, and give less away."),
        maker=Hard,
        rating=1550,
    ),
)
