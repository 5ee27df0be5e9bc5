"""A match for a listener."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from tapete.client.games.truco import guide, narration, offers
from tapete.client.games.truco.aids import TrucoAids
from tapete.client.games.truco.log import log_lines
from tapete.client.games.truco.scene import TrucoScene
from tapete.client.games.truco.speech import signalled
from tapete.client.games.truco.vocabulary import FACES, TALK, call_name, move_name, spoken_call
from tapete.client.i18n import N_, _, ngettext
from tapete.client.narrator import HAND, SCORE, TABLE, Aid, Group, Narrator, Tip, Topic
from tapete.client.scene import Offer
from tapete.client.spoken import card_in_full, card_list
from tapete.client.words import Words, card_word, fill, join
from tapete.core.cards import SPANISH
from tapete.core.engine import RESIGN
from tapete.core.refusal import Refusal
from tapete.core.truco import events
from tapete.core.truco.calls import DECLINES, Call
from tapete.core.truco.cards import LADDER
from tapete.core.truco.senas import SENA, true_senas
from tapete.server.players.priority import think


def _card_order() -> list[Words]:
    rungs = (
        _("any {rank}").format(rank=rung[0].rank) if len(rung) > 2 else card_list(rung)
        for rung in LADDER
    )
    return [_("The cards, from strongest to weakest") + ": " + join("; ", rungs) + "."]


class TrucoNarrator(Narrator[TrucoScene, TrucoAids]):
    def name(self, seat: int) -> str:
        return self.scene.names.player(seat)

    def _about(self, seat: int, yours: str, theirs: str, **facts: Words) -> Words:
        template = yours if seat == self.scene.names.you else theirs
        return fill(template, name=self.name(seat), **facts)

    def _quote(self, seat: int, words: str) -> str:
        return f"{self.name(seat)}: {words}"

    # What happens

    def told(self, before: TrucoScene) -> Iterator[Words]:
        view = self.scene.view
        for at in range(len(before.view.events), len(view.events)):
            if words := self._play(view.events[at]) or self._talk(view.events[at]):
                yield words
            # The ending tells of a resignation, or of the forfeit that it may stand for.
            elif not isinstance(view.events[at], events.Received | events.Resigned):
                yield from log_lines(
                    replace(view, events=view.events[: at + 1]), at, self.scene.names
                )
        if view.hand_over and not before.view.hand_over and (lesson := self._lesson):
            yield lesson

    def _play(self, event: events.Event) -> Words:
        match event:
            case events.Dealt(number, mano):
                return f"{_('Hand {number}').format(number=number)}. {self._score} " + self._mano(
                    mano
                )
            case events.Received() if not self.scene.one_keyboard:
                return self._cards
            case events.Played(seat, card):
                yours, theirs = _("You play the {card}."), _("{name} plays the {card}.")
                return self._about(seat, yours, theirs, card=card_word(card))
            case events.TrickEnded(winner):
                return self._trick_result(winner)
            case events.Scored(team, points, bet):
                names = self.scene.names
                text = ngettext(
                    "{bet}: {count} point to {name}.", "{bet}: {count} points to {name}.", points
                )
                if names.is_yours(team):
                    text = ngettext(
                        "{bet}: {count} point to you.", "{bet}: {count} points to you.", points
                    )
                return text.format(bet=bet, count=points, name=names.team(team))
            case events.Shown(seat, _bet, cards):
                yours, theirs = _("You show {cards}."), _("{name} shows {cards}.")
                return self._about(seat, yours, theirs, cards=card_list(cards))
        return ""

    def _talk(self, event: events.Event) -> Words:
        match event:
            case events.Said(seat, call):
                return self._quote(seat, f"{spoken_call(call)}.")
            case events.Signed(seat, sena):
                yours, theirs = _("You signal {sena}."), _("{name} signals {sena}.")
                return self._about(seat, yours, theirs, sena=_(FACES[sena].meaning))
            case events.Advised(seat, call):
                return self._quote(
                    seat, _("I'd say “{call}”.").format(call=call_name(call).lower())
                )
            case events.Talked(seat, talk):
                return self._quote(seat, _(TALK[talk]))
        return ""

    def _trick_result(self, winner: int | None) -> Words:
        if winner is None:
            return _("Parda: the trick is tied.")
        return self._about(winner, _("Your trick."), _("{name} takes the trick."))

    def _mano(self, seat: int) -> Words:
        return self._about(seat, _("You are mano."), _("{name} is mano."))

    # The position

    def opening(self) -> Iterator[Words]:
        yield from self._sides()
        yield f"{self._score} {self._target}"
        yield from self._table()
        if self.scene.face_up:
            yield from (self._cards, *self._signals())

    @property
    def topics(self) -> Mapping[str, Topic]:
        return {
            TABLE: lambda rest: self._table(),
            HAND: lambda rest: [self._cards, *self._signals()],
            SCORE: lambda rest: [f"{self._score} {self._target}", *self._sides()],
            N_("order"): lambda rest: _card_order(),
        }

    def _sides(self) -> Iterator[str]:
        view, names = self.scene.view, self.scene.names
        if view.options.players > 2:
            ours, theirs = names.team(view.team), names.team(1 - view.team)
            yield _("{ours} against {theirs}.").format(ours=ours, theirs=theirs)

    def _by_side(self, figures: Sequence[int]) -> str:
        team, side = self.scene.view.team, self.scene.names.side
        return f"{side(team)} {figures[team]}, {side(1 - team)} {figures[1 - team]}."

    @property
    def _score(self) -> str:
        return self._by_side(self.scene.view.scores)

    @property
    def _target(self) -> str:
        view = self.scene.view
        target = _("First to {target}.").format(target=view.options.target)
        return f"{target} Chicos: {self._by_side(view.chicos)}" if any(view.chicos) else target

    @property
    def _cards(self) -> Words:
        view = self.scene.view
        if not (self.scene.face_up and view.cards):
            return _("You have no cards.")
        cards = fill(_("You have {cards}."), cards=card_list(view.cards))
        if view.flor and not view.results:
            return cards + f" Flor {view.flor}."
        return cards if view.results else cards + f" Tanto {view.tanto}."

    def _signals(self) -> Iterator[Words]:
        view = self.scene.view
        for seat in view.partners:
            for senas in signalled(view, seat)[:1]:
                yield _("{name} signals {sena}.").format(name=self.name(seat), sena=senas)

    def _table(self) -> Iterator[Words]:
        view = self.scene.view
        yield self._mano(view.mano)
        for number, trick in enumerate(view.tricks, 1):
            plays = join("; ", (f"{self.name(p.seat)}, " + card_word(p.card) for p in trick.plays))
            result = self._trick_result(trick.winner) if trick.finished else ""
            yield (
                fill(_("Trick {number}: {cards}."), number=str(number), cards=plays) + " " + result
            )
        for declared in view.declared:
            if declared.points is not None:
                yield self._quote(declared.seat, f"Tengo {declared.points}.")
        if view.value > 1:
            yield _("The hand is worth {count} points.").format(count=view.value)
        if view.pending:
            yield self._quote(view.pending.seat, f"{spoken_call(view.pending.call)}.")

    # What the player may do

    @property
    def turn(self) -> Words:
        scene = self.scene
        if not scene.offers:
            return narration.waiting_for(scene.view, scene.names)
        return self._lesson

    @property
    def offers(self) -> Sequence[Offer]:
        return [
            replace(offer, label=self._label(offer))
            for offer in replace(self.scene, taught=self._taught).offers
        ]

    def _label(self, offer: Offer) -> Words:
        """A stake is said only in answer to a call, where it is news."""
        view = self.scene.view
        points = view.worth.get(offer.move)
        if points is None:
            return offer.label
        name = call_name(Call(offer.move))
        if self.terse or not view.pending or not points:
            return name
        if offer.move in (*DECLINES, Call.MAZO):
            return _("{call}, giving up {count}").format(call=name, count=points)
        return _("{call}, for {count}").format(call=name, count=points)

    @property
    def typing(self) -> str:
        return _(
            "You can also type a call, such as truco, or a card, such as 7o for the 7 de oros."
        )

    @property
    def synonyms(self) -> Mapping[str, str]:
        return {card_in_full(card): str(card) for card in SPANISH.cards}

    @property
    def sayings(self) -> Mapping[str, Group]:
        view, sayings = self.scene.view, {}
        if self.scene.may_signal:
            true = true_senas(view.dealt)
            senas = [
                Offer(
                    f"{SENA} {sena}",
                    (_("{sena}, true") if sena in true else "{sena}").format(
                        sena=_(FACES[sena].meaning)
                    ),
                    "",
                )
                for sena in sorted(view.senas, key=lambda sena: sena not in true)
            ]
            sayings[N_("signal")] = Group(_("Señas"), senas)
        if self.scene.may_talk:
            talk = [Offer(said.move, said.words, "") for said in offers.things_to_say(view)]
            sayings[N_("talk")] = Group(_("Talk"), talk)
        return sayings

    # In local play

    @property
    def _taught(self) -> Collection[str] | None:
        return self.aids.taught(self.scene.view) if self.aids else None

    @property
    def _lesson(self) -> Words:
        step = guide.step(self.scene.view) if self._taught is not None else None
        return step.words(guide.HEARD) if step else ""

    def check(self, move: str) -> None:
        taught = self._taught
        if taught is not None and move not in (*taught, RESIGN):
            raise Refusal("not yet: follow the guide for now")

    @property
    def help(self) -> Mapping[str, Aid]:
        if not (self.aids and self.scene.offers) or self._lesson:
            return {}
        text = _("It suggests a move when you ask. The match then counts as played with help.")
        return {N_("coach"): Aid(self._advise, self.aids.consent._replace(text=text))}

    async def ponder(self) -> Words:
        """The coach stays on after the guided match's lessons."""
        if self.aids and self.aids.has_advice(self.scene):
            return f"{_('Coach')}: " + (await self._advise()).words
        return ""

    async def _advise(self) -> Tip:
        from tapete.core.truco.coach import advise

        advice = await think(advise, self.scene.view)
        return Tip(f"{move_name(advice.move)}. {_(advice.reason)}", advice.move)

    @property
    def handover(self) -> tuple[int, TrucoScene] | None:
        seat = self.scene.next_up
        return None if seat is None else (seat, self.scene.handed_to(seat))
