"""What every bot does for its partners: señas, answers, advice, and doing as it is told."""

from abc import abstractmethod
from random import Random

from tapete.core.bot import Bot
from tapete.core.cards import SPANISH
from tapete.core.truco.bots import talk
from tapete.core.truco.calls import BET_OF, Bet, Call
from tapete.core.truco.senas import CONSEJO, SENA, true_senas
from tapete.core.truco.strategy.rules import speaker
from tapete.core.truco.strategy.seen import SeenHand
from tapete.core.truco.talk import CHARLA, Talk, true_answer
from tapete.core.truco.view import TrucoView


class TrucoBot(Bot[TrucoView]):
    follows_custom = True  # it directs as pie, and otherwise listens to the pie

    def __init__(self, random: Random) -> None:
        super().__init__(random)
        self._asked_about: str | None = None  # the move that waits for a partner's word

    @abstractmethod
    def decide(self, seen: SeenHand) -> str:
        """The card or call that it would choose by itself."""

    def reconsider(self, seen: SeenHand, answer: str) -> str:
        """A last look at an answer to a call, its own or one that a partner has advised."""
        return answer

    def advice_for_a_person(self, seen: SeenHand) -> str:
        return self.decide(seen)

    def choose(self, view: TrucoView) -> str:
        seen = SeenHand(view)
        if view.consultation:
            return self._answer_consultation(seen)
        if not view.partners:
            return self.reconsider(seen, self.decide(seen))
        if view.pending:
            return self.reconsider(seen, self._advice_to_follow(seen) or self._answer_call(seen))
        return self._take_turn(seen)

    def aside(self, view: TrucoView, to_a_person: bool = False) -> str | None:
        for sena in true_senas(view.dealt):
            if sena in view.senas:
                return f"{SENA} {sena}"
        if not view.talk:
            return None
        for question in view.questions:
            if (answer := true_answer(question, view.dealt, view.cards)) in view.talk:
                return f"{CHARLA} {answer}"
        if view.pending:
            return self._advise(view, to_a_person)
        return self._direct(view) if view.seat == view.pie(view.team) else None

    def _take_turn(self, seen: SeenHand) -> str:
        view, (order, question) = seen.view, talk.latest_order(seen.view)
        wanted, self._asked_about = self._asked_about, None
        if not question or wanted not in view.legal:
            wanted = self.decide(seen)
        if question is Talk.ME_LA_JUEGO:
            refused = order is not Talk.CANTA and talk.stakes_the_match(view, wanted)
            return talk.plain_move(seen) if refused else wanted
        if order:
            wanted = talk.obeying(order, wanted, seen)
        if talk.stakes_the_match(view, wanted) and order is not Talk.CANTA:
            return self._ask(Talk.ME_LA_JUEGO, wanted, view) or talk.plain_move(seen)
        if not order and wanted in SPANISH and self._needs_direction(view):
            return self._ask(Talk.QUE_HAGO, wanted, view) or wanted
        return wanted

    def _needs_direction(self, view: TrucoView) -> bool:
        follows = self.follows_custom and view.seat != view.pie(view.team)
        return follows and not view.results and talk.has_a_card_to_spend(view)

    def _ask(self, question: Talk, wanted: str, view: TrucoView) -> str | None:
        if question not in view.talk:
            return None
        self._asked_about = wanted
        return f"{CHARLA} {question}"

    def _answer_consultation(self, seen: SeenHand) -> str:
        asked = seen.view.consultation
        assert asked
        if asked.talk is Talk.ME_LA_JUEGO:
            backs = not self.follows_custom or talk.backs_a_gamble(seen, asked.seat)
            return f"{CHARLA} {Talk.CANTA if backs else Talk.PASA}"
        order = talk.direction(seen, asked.seat) if self.follows_custom else Talk.VOS_SABES
        return f"{CHARLA} {order}"

    def _direct(self, view: TrucoView) -> str | None:
        """The pie answers "¿qué hago?", and in the first trick speaks without being asked."""
        if view.consultation:
            mine = view.legal and view.consultation.talk is Talk.QUE_HAGO
            return self._answer_consultation(SeenHand(view)) if mine else None
        if not self.follows_custom or view.results or view.turn not in view.partners:
            return None
        if talk.has_directed(view):
            return None
        order = talk.direction(SeenHand(view), view.turn)
        return (
            f"{CHARLA} {order}" if order in (Talk.VENI, Talk.MATA) and order in view.talk else None
        )

    def _answer_call(self, seen: SeenHand, to_a_person: bool = False) -> str:
        order, question = talk.latest_order(seen.view)
        wanted = self.advice_for_a_person(seen) if to_a_person else self.decide(seen)
        return wanted if question or not order else talk.obeying(order, wanted, seen)

    def _advise(self, view: TrucoView, to_a_person: bool) -> str | None:
        """It sings its own flor or opens its own envido. Any other answer is only advice."""
        assert view.pending
        if not view.legal or len(view.to_move) < 2:
            return None
        if any(advice.seat == view.seat for advice in view.advice):
            return None
        seen = SeenHand(view)
        move = self.reconsider(seen, self._answer_call(seen, to_a_person))
        opens_envido = view.pending.bet is Bet.TRUCO and BET_OF.get(move) is Bet.ENVIDO
        if move == Call.FLOR or (opens_envido and not talk.stakes_the_match(view, move)):
            return move
        return f"{CONSEJO} {move}"

    def _advice_to_follow(self, seen: SeenHand) -> str | None:
        """A team of bots answers with one voice: that of the partner who knows most."""
        view = seen.view
        if not self.follows_custom or Call.FLOR in view.legal:
            return None
        advice = {said.seat: said.call for said in view.advice if said.call in view.legal}
        return advice.get(view.playing[speaker(seen.state)])
