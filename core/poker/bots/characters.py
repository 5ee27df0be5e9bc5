"""Poker's named rivals, gentlest first."""

from functools import partial

from tapete.core.bot import BotMaker, Character
from tapete.core.message import N_
from tapete.core.poker.bots.style import Style
from tapete.core.poker.bots.trained import TrainedBot


def set_in_its_ways(style: Style) -> BotMaker:
    """A bot that never adapts, so that a player can learn to beat it."""
    return partial(TrainedBot, style=style, adapts=False)


CHARACTERS = (
    Character(
        id="pancho",
        name="Pancho",
        style=N_("Calls almost anything, and seldom raises."),
        tip=N_("Never bluff him. Bet your good hands, and bet big."),
        maker=set_in_its_ways(Style(calling=12, raising=0.12, bluffs=0)),
        rating=1100,
    ),
    Character(
        id="olga",
        name="Olga",
        style=N_("Waits for a great hand, and folds the rest."),
        tip=N_("Take her blinds with small raises, and fold when she fights back."),
        maker=set_in_its_ways(Style(calling=0.12, raising=0.15, bluffs=0)),
        rating=1200,
    ),
    Character(
        id="rayo",
        name="Rayo",
        style=N_("Raises and raises, whatever he holds."),
        tip=N_("Let him do the betting, and call with any fair hand."),
        maker=set_in_its_ways(Style(calling=3, raising=20, steals=0.7)),
        rating=1300,
    ),
    Character(
        id="clara",
        name="Clara",
        style=N_("Bets what she has, and never bluffs."),
        tip=N_("Believe her bets, and bet whenever she checks."),
        maker=set_in_its_ways(Style(calling=0.6, raising=0.6, bluffs=0)),
        rating=1400,
    ),
    Character(
        id="fausto",
        name="Fausto",
        style=N_("Bluffs far too often, above all in the last round."),
        tip=N_("Check to him, and call his last bet with any pair."),
        maker=set_in_its_ways(Style(raising=1.3, steals=0.6)),
        rating=1475,
    ),
    Character(
        id="ines",
        name="Inés",
        style=N_("Checks and calls with her best hands, to trap you."),
        tip=N_("Take the free cards that she gives, and beware of a late raise."),
        maker=set_in_its_ways(Style(raising=0.8, bluffs=0.5, traps=0.85)),
        rating=1550,
    ),
    Character(
        id="bruno",
        name="Bruno",
        style=N_("Plays soundly, but never adapts to you."),
        tip=N_("Watch what he folds to, and keep doing it: he won't notice."),
        maker=set_in_its_ways(Style()),
        rating=1650,
    ),
    Character(
        id="vera",
        name="Vera",
        style=N_("Plays soundly, and learns from every hand that you show."),
        tip=N_("Mix bluffs with good hands, and bet both the same way."),
        maker=TrainedBot,
        rating=1750,
    ),
)
