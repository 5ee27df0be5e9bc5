"""The guided first match: seven hands dealt to teach one idea each, against a rival with a script.

A lesson follows from the view alone, so the guide survives a resume.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from tapete.client.i18n import N_, _
from tapete.core.game import Game
from tapete.core.record import Record, Seat
from tapete.core.shuffle import fresh_seed
from tapete.core.truco.calls import Call
from tapete.core.truco.cards import strength
from tapete.core.truco.events import Said
from tapete.core.truco.guided import SEED_MARK
from tapete.core.truco.view import TrucoView

GUIDED_SEATS = (Seat(), Seat(bot="easy"))
PUPIL, RIVAL = 0, 1

WELCOME = N_("Win two of three tricks to take the hand. The stronger card takes each trick.")
ODD_ORDER = N_("The order is odd: a 3 beats a 12.")
SCORING = N_(
    "A hand is worth 1 point, and 15 win the match. Whoever is “mano” plays first, "
    "and that changes every hand."
)
CALL_TRUCO = N_("Strong cards! Calling truco makes the hand worth 2, if your rival accepts.")
ACCEPTED = N_("“Quiero” means “I accept”, so the hand is worth 2.\n\nNow win two tricks.")
RAISES = N_("Whoever accepts may raise later: retruco makes the hand worth 3, and vale cuatro 4.")
CALL_ENVIDO = N_(
    "Envido is a side bet on your “tanto”: 20 plus two cards of one suit. Your 7 and 6 make 33, "
    "the most."
)
AFTER_ENVIDO = N_(
    "“Son buenas” means that your tanto wins: 2 points. A 10, 11 or 12 adds nothing to a tanto."
    "\n\nNow play the tricks."
)
PROOF = N_(
    "Envido is called before your first card. Its winner shows the cards when the hand ends."
)
CALL_BLUFF = N_("Awful cards. But only you know that, and lying is half of Truco.")
BLUFFED = N_(
    "“No quiero”: your rival gave up, with better cards than yours! Unplayed cards stay secret."
)
LEAD = N_("Your rival can call too.\n\nPlay any card.")
ANSWER_TRUCO = N_("Truco! Accept and play for 2, or decline and lose 1. Your cards are good.")
ANSWERED = N_("Accept with good cards, or when you smell a bluff. Otherwise, losing 1 is cheap.")
GO_TO_MAZO = N_(
    "Nothing beats that card, and yours are the worst. Going to the “mazo”, the deck, gives up "
    "the hand."
)
CONCEDED = N_("That cost 1 point, and your rival never saw your cards.")
TIE = N_("Cards of equal strength tie, and a tied trick is a “parda”. Lead your 3 to see one.")
AFTER_PARDA = N_(
    "Parda: nobody takes it, and the next trick wins the hand, so play your best. "
    "After a later parda, whoever took the first trick wins."
)
FAREWELL = N_(
    "That's Truco! Real envido bets 3, and falta envido can decide the match. From now on "
    "the coach advises you."
)
PLAY_ON = N_("Play on: two tricks take the hand.")

# Said after a step: to a player who sees the cards, and to one who hears them.
SEEN = {ODD_ORDER: N_("Each card shows its place, and #1 beats them all.")}
HEARD = {ODD_ORDER: N_("Type order to hear it.")}
# What to press, for a player who has keys. The fields are the names of actions.
KEYS = {
    WELCOME: N_("Press {card1} to play."),
    ODD_ORDER: N_("Play on. {chart} lists the order."),
    ANSWER_TRUCO: N_("{quiero} accepts, and {no_quiero} declines."),
    FAREWELL: N_("{coach} turns it off."),
}


class LessonStep(NamedTuple):
    text: str
    moves: tuple[str, ...] = ()  # all that the pupil may do
    told: bool = False  # the pupil is told to make its one move

    def words(self, additions: Mapping[str, str]) -> str:
        addition = additions.get(self.text)
        return f"{_(self.text)} {_(addition)}" if addition else _(self.text)


class Lesson(NamedTuple):
    deal: str
    step: Callable[[TrucoView], LessonStep]
    moral: str  # for when the hand is over
    declines: bool = False  # the rival does, whatever it is asked
    calls_truco: bool = False  # the rival does, at its first turn


def _cards(text: str, view: TrucoView) -> LessonStep:
    return LessonStep(text, tuple(map(str, view.cards)))


def _called(call: Call, view: TrucoView) -> bool:
    return any(said.call is call for said in view.happened(Said))


def _tricks(view: TrucoView) -> LessonStep:
    return _cards(ODD_ORDER if view.tricks else WELCOME, view)


def _truco(view: TrucoView) -> LessonStep:
    return (
        _cards(ACCEPTED, view)
        if view.value > 1
        else LessonStep(CALL_TRUCO, (Call.TRUCO,), told=True)
    )


def _envido(view: TrucoView) -> LessonStep:
    if view.declared:
        return _cards(AFTER_ENVIDO, view)
    return LessonStep(CALL_ENVIDO, (Call.ENVIDO,), told=True)


def _bluff(view: TrucoView) -> LessonStep:
    return LessonStep(CALL_BLUFF, (Call.TRUCO,), told=True)


def _answering(view: TrucoView) -> LessonStep:
    if view.pending:
        return LessonStep(ANSWER_TRUCO, (Call.QUIERO, Call.NO_QUIERO))
    return _cards(PLAY_ON if _called(Call.TRUCO, view) else LEAD, view)


def _mazo(view: TrucoView) -> LessonStep:
    return LessonStep(GO_TO_MAZO, (Call.MAZO,), told=True)


def _parda(view: TrucoView) -> LessonStep:
    best = tuple(map(str, sorted(view.cards, key=strength)[-1:]))
    return LessonStep(AFTER_PARDA if view.results else TIE, best, told=True)


LESSONS = (
    Lesson("3o 1e 5c 12b 4e 6o", _tricks, SCORING),
    Lesson("1b 7o 2c 11e 5b 10c", _truco, RAISES),
    Lesson("7c 6c 2b 4o 5o 4e", _envido, PROOF),
    Lesson("4b 5e 11o 6b 10e 12c", _bluff, BLUFFED, declines=True),
    Lesson("3c 7e 3b 2o 12e 6c", _answering, ANSWERED, calls_truco=True),
    Lesson("4c 5o 4e 1e 3o 2b", _mazo, CONCEDED),
    Lesson("3b 2c 5e 3o 12e 4b", _parda, FAREWELL),
)


def guided_match() -> Game:
    deals = tuple(lesson.deal for lesson in LESSONS)
    return Game(Record(game="truco", seed=SEED_MARK + fresh_seed(), deals=deals, assisted=True))


def lesson_of(view: TrucoView) -> Lesson | None:
    """None once the lessons are over, or in a saved match that was dealt other cards."""
    if view.hand > len(LESSONS) or view.outcome:
        return None
    lesson = LESSONS[view.hand - 1]
    return lesson if " ".join(map(str, view.dealt)) in lesson.deal else None


def step(view: TrucoView) -> LessonStep | None:
    """From the pupil's view."""
    if not (lesson := lesson_of(view)):
        return None
    if view.hand_over:
        return LessonStep(lesson.moral)
    planned = lesson.step(view)
    if view.legal and not set(planned.moves) & set(view.legal):
        # The match was saved in a position that the script never reaches.
        return LessonStep(PLAY_ON, view.legal)
    return planned


def rivals_move(lesson: Lesson, view: TrucoView) -> str:
    """From the rival's view, when it is to move."""
    if view.pending:
        return Call.NO_QUIERO if lesson.declines else Call.QUIERO
    if lesson.calls_truco and Call.TRUCO in view.legal:
        return Call.TRUCO
    return str(max(view.cards, key=strength))
