"""A game of poker for a listener."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from tapete.client.aids import Aids
from tapete.client.figures import ordinal
from tapete.client.games.poker import aids, cash, narration
from tapete.client.games.poker.hand_names import arranged, holding_name, why
from tapete.client.games.poker.log import STREETS
from tapete.client.games.poker.review import describe_move
from tapete.client.games.poker.scene import PokerScene
from tapete.client.i18n import N_, _
from tapete.client.narrator import HAND, SCORE, TABLE, Aid, Group, Narrator, Tip, Topic
from tapete.client.scene import Offer
from tapete.client.spoken import card_list
from tapete.client.words import Words, fill, join, joined
from tapete.core.message import Share
from tapete.core.poker import events
from tapete.core.poker.advice import advise_exchange, chance_to_win
from tapete.core.poker.betting import FOLD, RAISE
from tapete.core.poker.evaluator import Category
from tapete.core.poker.holding import exchange_move
from tapete.core.poker.ledger import HOSTS_MOVES, CashMove
from tapete.core.poker.positions import POSITION_NAMES
from tapete.core.poker.showdown import Cards
from tapete.core.poker.view import ChipsView, DuelView
from tapete.server.players.priority import think

FLOP = 3  # cards
LEDGER = N_("ledger")
LOCAL_MOVES = (CashMove.REBUY, CashMove.CLOSE)


class PokerNarrator(Narrator[PokerScene, Aids]):
    def name(self, seat: int) -> str:
        return self.scene.names.short(seat)

    # What happens

    def told(self, before: PokerScene) -> Iterator[Words]:
        view, shown = self.scene.view, self.scene.names
        for event in view.events[len(before.view.events) :]:
            match event:
                case events.HandStarted() | events.RoundStarted():
                    yield self._heading(before)
                case events.Dealt(seat) | events.Drew(seat) if seat == view.seat:
                    yield self._cards
                case events.Dealt(seat, cards) | events.Shown(seat, cards) if seat != view.seat:
                    held = card_list(arranged(cards))
                    yield fill(_("{name} shows {cards}."), name=self.name(seat), cards=held)
                case events.BoardDealt(cards):
                    yield self._dealt(cards, before)
                case events.Acted():
                    yield self._act(event)
                case events.PotWon(verdict=verdict):
                    yield f"{narration.pot_winners(event, shown)}."
                    yield why(verdict) if verdict else ""
                case events.RoundWon(verdict):
                    yield f"{narration.round_winner(verdict, shown)}. {why(verdict)}"
                case events.Left(seat, place, resigned=False) if seat != view.seat:
                    text = _("{name} is out, in {place} place.")
                    yield text.format(name=self.name(seat), place=ordinal(place))
                case _:
                    yield narration.event_sentence(event, view, shown)
        if self.scene.hold_up != before.hold_up:
            yield self.scene.hold_up
        if view.outcome != before.view.outcome or view.result != before.view.result:
            yield from self._ledger()

    def _ledger(self) -> list[str]:
        lines = cash.ledger_sentences(self.scene.ledger, final=bool(self.scene.view.outcome))
        return lines and [f"{self.scene.ledger_title}.", *lines]

    @property
    def _folded(self) -> bool:
        return self.scene.playing and not self.scene.in_hand

    def _heading(self, before: PokerScene | None) -> str:
        """The blinds are told only when they are news."""
        scene, view = self.scene, self.scene.chips
        if view is None:
            return f"{_('Round {number}').format(number=scene.view.number)}. {self._rounds}"
        parts = [f"{_('Hand {number}').format(number=view.number)}."]
        if not (before and before.chips and before.chips.blinds == view.blinds):
            parts.append(self._blinds(view))
        if view.seat is not None and (position := scene.seats[view.seat].position):
            stack = scene.names.amount(view.players[view.seat].stack)
            text = _("{position}, with {chips} chips.")
            parts.append(text.format(position=_(POSITION_NAMES[position]), chips=stack))
        return " ".join(parts)

    def _blinds(self, view: ChipsView) -> str:
        small, big = map(self.scene.names.amount, view.blinds)
        blinds = _("Blinds {small} and {big}.").format(small=small, big=big)
        return f"{blinds} {_('Ante')} {view.ante}." if view.ante else blinds

    def _act(self, act: events.Acted) -> str:
        """A player hears who comes into the pot, and from where, but not who stays out."""
        scene, view = self.scene, self.scene.view.as_a(ChipsView)
        if self.terse and self._folded and act.seat != view.seat:
            return ""
        words = narration.event_sentence(act, view, scene.names)
        if not words or act.street or act.seat == view.seat or len(view.order) == 2:
            return words
        before, blind = act.total - act.paid, view.blinds[1]
        if act.action is events.ActionKind.FOLD:
            return "" if scene.playing and before < blind else words
        position = scene.seats[act.seat].position
        if position and before <= blind and act in view.recent:
            return f"{_(POSITION_NAMES[position])}: {words}"
        return words

    def _dealt(self, cards: Cards, before: PokerScene) -> Words:
        board = self.scene.view.board
        street = max(board.index(cards[-1]) + 1 - FLOP, 0)
        words = f"{_(STREETS[street])}: " + card_list(cards) + "."
        news = self._holding != holding_name(before.view, before.near)
        if self.terse or not (self.scene.in_hand and news) or cards[-1] != board[-1]:
            return words
        if not self._has_hit:
            return words
        return words + " " + _("You have {cards}.").format(cards=self._holding.lower())

    # The position

    def opening(self) -> Iterator[Words]:
        yield self._heading(None)
        view = self.scene.view
        for event in view.recent:
            if isinstance(event, events.BoardDealt):
                yield self._dealt(event.cards, self.scene)
            elif isinstance(event, events.Acted):
                yield self._act(event)
            else:
                yield narration.event_sentence(event, view, self.scene.names)
        if self.scene.in_hand:
            yield self._cards
        yield self.scene.hold_up
        if (table := self.scene.cash) and not self.terse:
            theirs = () if table.host == view.seat else HOSTS_MOVES
            own = (word for word, move in self.moves_by_word.items() if move not in theirs)
            words = ", ".join(map(_, [LEDGER, *own]))
            yield _("At any time, you can type: {words}.").format(words=words)

    @property
    def moves_by_word(self) -> Mapping[str, str]:
        """The host's are refused at once from anyone else, and not kept for their turn."""
        scene = self.scene
        if not (scene.cash and scene.can_act):
            return {}
        moves = cash.MOVES if scene.seating.shared else LOCAL_MOVES
        return {cash.MOVES[move][0]: move.value for move in moves}

    @property
    def topics(self) -> Mapping[str, Topic]:
        return {
            TABLE: lambda rest: self._table(),
            HAND: lambda rest: [self._cards, self._board],
            SCORE: lambda rest: self._score(),
            **({LEDGER: lambda rest: self._ledger()} if self.scene.cash else {}),
        }

    @property
    def _holding(self) -> str:
        return holding_name(self.scene.view, self.scene.near)

    @property
    def _has_hit(self) -> bool:
        """Whether the player's own cards help to make a pair or better."""
        view = self.scene.view
        ranking = view.ranking(self.scene.near)
        made = ranking.made_of if ranking and ranking.category > Category.HIGH_CARD else ()
        return not set(made) <= set(view.board)

    @property
    def _cards(self) -> Words:
        view = self.scene.view
        if view.seat is None or not view.cards:
            return _("You have no cards.")
        words = fill(_("You have {cards}."), cards=card_list(arranged(view.cards)))
        if view.ranking(view.seat) is None:
            return words
        return words + " " + _("That is {hand}.").format(hand=self._holding.lower())

    @property
    def _board(self) -> Words:
        board = self.scene.view.board
        return fill(_("Board: {cards}."), cards=card_list(board)) if board else ""

    @property
    def _rounds(self) -> str:
        scores, near = self.scene.view.as_a(DuelView).scores, self.scene.near
        return ", ".join(f"{self.name(seat)} {scores[seat]}" for seat in (near, 1 - near)) + "."

    def _table(self) -> Iterator[Words]:
        scene, view = self.scene, self.scene.chips
        yield self._board
        if view:
            yield f"{_('Pot {chips}').format(chips=scene.names.amount(view.pot))}."
            yield narration.side_pots(view, scene.names)
        for number in (*scene.rivals, scene.near):
            seat = scene.seats[number]
            facts = [_(POSITION_NAMES[seat.position]).lower() if seat.position else ""]
            if view and (bet := view.players[number].bet):
                facts.append(_("{chips} in").format(chips=scene.names.amount(bet)))
            if view:
                facts.append(_("{chips} behind").format(chips=seat.stack))
            if seat.in_hand and (view or seat.exchange):
                yield f"{joined(seat.name, *facts, seat.exchange)}."

    def _score(self) -> Iterator[Words]:
        scene, view = self.scene, self.scene.chips
        if view is None:
            rounds = scene.view.as_a(DuelView).rounds
            yield f"{self._rounds} {_('First to {target}.').format(target=rounds)}"
            return
        players = view.players
        stacks = sorted((players[s].stack, s) for s in scene.present if not players[s].place)[::-1]
        yield (
            join(", ", (f"{self.name(s)} {scene.names.amount(chips)}" for chips, s in stacks)) + "."
        )
        yield self._blinds(view)

    # What the player may do

    @property
    def turn(self) -> Words:
        scene, view = self.scene, self.scene.betting
        if scene.way_back:
            return ""
        if not scene.offers:
            return narration.whose_turn(scene.view, scene.names)
        if view is None:
            return "" if self.terse or scene.view.number > 1 else scene.typed_moves
        pot = f"{_('Pot {chips}').format(chips=scene.names.amount(view.pot))}."
        if self.terse or not self.turn_is_news:
            return pot
        return f"{pot} {_('A call needs {odds}.').format(odds=Share(view.pot_odds))}"

    @property
    def turn_is_news(self) -> bool:
        view = self.scene.betting
        return view is not None and view.faces_bet

    @property
    def offers(self) -> Sequence[Offer | Group]:
        """Checking or calling is always the first."""
        scene = self.scene
        if scene.way_back:
            return scene.offers
        if not scene.betting:
            return [self._exchange(offer, count) for count, offer in enumerate(scene.offers)]
        answers = sorted(scene.answers, key=lambda offer: offer.move == FOLD)
        sizes = list(scene.sizes.values())
        return [
            *answers,
            *(
                [Group(scene.sizing_label.rstrip("…"), sizes, scene.typed_moves)]
                if sizes[1:]
                else sizes
            ),
        ]

    def _exchange(self, offer: Offer, count: int) -> Offer:
        """Each adds a card to the one before, so only that card is named."""
        if not count:
            return offer
        card = card_list(arranged(self.scene.view.cards)[-count:][:1])
        text = _("Change the {card}") if count == 1 else _("Change the {card} too")
        return replace(offer, label=fill(text, card=card))

    @property
    def typing(self) -> str:
        return self.scene.typed_moves

    @property
    def synonyms(self) -> Mapping[str, str]:
        if not ((view := self.scene.betting) and view.raises):
            return {}
        all_in = dict.fromkeys((_("All-in"), "all in"), f"{RAISE} {view.raises[-1]}")
        return {_("Raise…"): RAISE, _("Bet…"): RAISE, **all_in}

    # In local play

    @property
    def help(self) -> Mapping[str, Aid]:
        if self.aids is None or aids.odds_position(self.scene) is None:
            return {}
        return {N_("odds"): Aid(self._odds, aids.odds_consent())}

    async def _odds(self) -> Tip:
        view = self.scene.view
        if not view.may_exchange:
            chance = await think(chance_to_win, view)
            return Tip(_("To win: {chance}").format(chance=Share(chance)) + ".")
        advice = await think(advise_exchange, view)
        move = exchange_move([card for card in arranged(view.cards) if card not in advice.keep])
        words = _("To win: {chance}").format(chance=Share(advice.chance)) + ". "
        return Tip(words + describe_move(view, move) + ".", move if self.scene.exchanging else "")
