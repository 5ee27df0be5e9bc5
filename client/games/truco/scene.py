"""A match as one player is told it, and what they may do."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from tapete.client.games.truco import narration, offers, pauses
from tapete.client.games.truco.log import log_lines
from tapete.client.games.truco.names import Names
from tapete.client.i18n import _
from tapete.client.scene import UNTIL_A_KEY, Ending, Offer, Scene
from tapete.client.words import Words, joined
from tapete.core.refusal import Refusal
from tapete.core.truco.senas import SENA, true_senas
from tapete.core.truco.teams import team_of
from tapete.core.truco.view import TrucoView
from tapete.saves.settings import Settings


class Note(NamedTuple):
    """What the guide or the coach has to say."""

    title: str
    text: Words
    brief: Words  # for a window with no column beside the table


@dataclass(frozen=True, eq=False)
class TrucoScene(Scene[TrucoView]):
    looking: tuple[int, int] | None = None  # the seat that took a shared keyboard, and the hand
    taught: Collection[str] | None = None  # all that a lesson allows

    @cached_property
    def names(self) -> Names:
        return Names.of(self.seating, self.view.seat)

    @property
    def near(self) -> int:
        """The seat from which the table is seen."""
        return self.view.seat or 0

    def colour(self, seat: int) -> str:
        return narration.team_colour(team_of(seat), self.view)

    # Two people at one keyboard

    @property
    def one_keyboard(self) -> bool:
        return len(self.seating.mine) > 1

    @property
    def covered(self) -> bool:
        """At a shared keyboard, cards are face up only for their owner's turn."""
        theirs = self.looking == (self.view.seat, self.view.hand) and self.view.legal
        return self.one_keyboard and not theirs

    @property
    def face_up(self) -> bool:
        return self.view.seat is not None and not self.covered

    @property
    def next_up(self) -> int | None:
        """Who should be handed the keyboard."""
        waiting = [seat for seat in self.view.to_move if seat in self.seating.mine]
        return waiting[0] if self.covered and waiting and not self.behind else None

    def handed_to(self, seat: int) -> Self:
        return replace(self, looking=(seat, self.view.hand))

    # What the player may do

    @property
    def able(self) -> bool:
        return self.can_act and not self.covered

    @property
    def may_give_up(self) -> bool:
        """With the cards covered, it would not be clear whose match was lost."""
        return super().may_give_up and not self.covered

    @property
    def may_signal(self) -> bool:
        return self.able and not self.seating.problem and bool(self.view.senas)

    @property
    def may_talk(self) -> bool:
        free = self.able and not self.seating.problem and self.taught is None
        return free and bool(self.view.talk or self.view.phrases)

    @cached_property
    def offers(self) -> Sequence[Offer]:
        legal = offers.legal_offers(self.view) if self.able else ()
        return [offer for offer in legal if self.taught is None or offer.move in self.taught]

    @cached_property
    def moves(self) -> Mapping[str, str]:
        """Those on offer, each with its key."""
        return {offer.move: self.key(offer.action) for offer in self.offers}

    def move_for(self, action: str) -> str:
        """What a key means just now. The rules explain a refusal, unless a lesson makes it."""
        move = offers.move_for(action, self.view)
        if self.taught is not None and move in self.view.legal and move not in self.taught:
            raise Refusal("not yet: follow the guide for now")
        return move

    def automatic_move(self, settings: Settings) -> str | None:
        if not (settings.senas and self.may_signal and not self.one_keyboard):
            return None
        due = (sena for sena in true_senas(self.view.dealt) if sena in self.view.senas)
        return next((f"{SENA} {sena}" for sena in due), None)

    # What the player is told

    @cached_property
    def news(self) -> str:
        return narration.news(self.view, self.names)

    @property
    def turn(self) -> str:
        if (seat := self.next_up) is not None:
            return _("Pass the keyboard to {name}.").format(name=self.names.player(seat))
        if self.offers:
            return narration.your_turn(self.view, self.names, self.moves)
        return narration.waiting_for(self.view, self.names)

    @property
    def prompts(self) -> Sequence[str]:
        view, news, turn = self.view, self.news, self.turn
        if not news:
            return [turn]
        if view.pending or view.consultation or (self.names.you is None and view.to_move):
            briefly = turn
        else:
            briefly = f"{news} {_('Your turn.')}" if view.legal else news
        return [f"{news} {turn}".strip(), briefly]

    @property
    def details(self) -> str:
        view = self.view
        duel = _("duel {number} of 3").format(number=view.duel) if view.duel else ""
        return joined(narration.hand_title(view.hand), duel, _("with flor") * view.options.flor)

    @property
    def pause(self) -> float:
        if self.view.hand_over and (self.one_keyboard or self.taught is not None):
            return UNTIL_A_KEY
        return 0.0 if self.one_keyboard else pauses.seconds(self.view)

    @property
    def ending(self) -> Ending:
        return narration.ending(self.view, self.names)

    def log(self, start: int) -> Iterable[Words]:
        return log_lines(self.view, start, self.names)
