"""What the bots add to their calls. A public count picks each line, so that it is no tell."""

from enum import Enum, auto

from tapete.client.i18n import N_, _
from tapete.core.truco.talk import Phrase


class Occasion(Enum):
    BETS = auto()
    ACCEPTS = auto()
    GIVES_WAY = auto()
    WINS = auto()
    LOSES = auto()


QUIPS = {
    "easy": {
        Occasion.BETS: (N_("{call} Did I say it right?"), N_("{call} Why not?"), "{call}"),
        Occasion.ACCEPTS: (N_("{call} I think."), N_("{call} Sounds fun."), "{call}"),
        Occasion.GIVES_WAY: (N_("{call} You scare me."), N_("{call} Maybe later."), "{call}"),
        Occasion.WINS: (N_("Oh! Was that mine?"), N_("Wait till I tell my aunt."), ""),
        Occasion.LOSES: (N_("I thought kings were good."), N_("So close. Was it close?"), ""),
    },
    "normal": {
        Occasion.BETS: (N_("{call} And I mean it."), N_("{call} Let's see them."), "{call}"),
        Occasion.ACCEPTS: (N_("{call} Show me."), N_("{call} I came to play."), "{call}"),
        Occasion.GIVES_WAY: (N_("{call} Not with these."), N_("{call} Keep it."), "{call}"),
        Occasion.WINS: (N_("Good cards, well played."), N_("Chalk it up."), ""),
        Occasion.LOSES: (N_("Fair enough."), N_("Who shuffled this deck?"), ""),
    },
    "hard": {
        Occasion.BETS: (N_("{call} Would I lie to you?"), N_("{call} Take your time."), "{call}"),
        Occasion.ACCEPTS: (N_("{call} You blinked."), N_("{call} I'm curious."), "{call}"),
        Occasion.GIVES_WAY: (N_("{call} A small gift."), N_("{call} I can wait."), "{call}"),
        Occasion.WINS: (N_("The mate isn't even cold."), N_("Don't ask what I had."), ""),
        Occasion.LOSES: (N_("I'll remember that."), N_("The night is long."), ""),
    },
}

# The named rivals that don't talk like `normal`.
VOICES = {"tito": "easy", "zorro": "hard", "elvira": "hard"}

RETORTS = {
    Phrase.MENTIS: (N_("Pay and see."), N_("Me? Never.")),
    Phrase.TENES_MIEDO: (N_("I'm shaking."), N_("Of you?")),
    Phrase.QUE_LIGA: (N_("It's all skill."), N_("About time.")),
    Phrase.BIEN_JUGADO: (N_("Much obliged."), N_("One does try.")),
    Phrase.DALE: (N_("What's the rush?"), N_("Easy, now.")),
}


def quip(bot: str | None, moment: Occasion, count: int, call: str = "") -> str:
    """A person says the call and no more."""
    if not bot:
        return call
    lines = QUIPS.get(VOICES.get(bot, bot), QUIPS["normal"])[moment]
    return _(lines[count % len(lines)]).format(call=call)


def retort(phrase: Phrase, count: int) -> str:
    return _(RETORTS[phrase][count % len(RETORTS[phrase])])
