"""A solitaire for a listener."""

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence

from tapete.client.games.solitaire import narration
from tapete.client.games.solitaire.aids import VERDICTS, SolitaireAids
from tapete.client.games.solitaire.scene import SolitaireScene
from tapete.client.i18n import N_, _, ngettext
from tapete.client.narrator import SCORE, TABLE, Aid, Group, Narrator, Tip, Topic
from tapete.client.scene import Offer
from tapete.client.spoken import card_list
from tapete.client.words import Words, card_word, fill, join
from tapete.core.cards import Card
from tapete.core.refusal import Refusal
from tapete.core.solitaire.moves import (
    CELLS,
    DEAL_ROW,
    FOUNDATION,
    PILES,
    STOCK_MOVES,
    WASTE,
    read_move,
)
from tapete.core.solitaire.variants import height

MOST_UNGROUPED = 2


class SolitaireNarrator(Narrator[SolitaireScene, SolitaireAids]):
    # What happens

    def told(self, before: SolitaireScene) -> Iterator[Words]:
        view, earlier = self.scene.view, before.view
        if len(undone := earlier.events[len(view.events) :]) == 1:
            yield fill(_("Taken back: {move}"), move=narration.told(undone[0]))
        for moved in view.events[len(earlier.events) :]:
            yield narration.told(moved)
            if moved.move == DEAL_ROW:
                yield from self._tops()
            elif moved.move not in STOCK_MOVES and not (view.won or view.finish):
                origin = read_move(moved.move).origin
                if not self.terse or origin == WASTE or view.face_down != earlier.face_down:
                    yield self._uncovered(origin)

    def _uncovered(self, place: str) -> Words:
        if place not in (*PILES, WASTE):
            return ""
        if card := self.scene.view.top(place):
            return fill(_("That uncovers the {card}."), card=card_word(card))
        return self._place(place)

    # The position

    def opening(self) -> Iterator[Words]:
        if self.aids and self.aids.opening_remark:
            yield self.aids.opening_remark
        if not self.terse:
            yield narration.rule(self.scene.view)
        yield from self._table(self._tops())

    @property
    def topics(self) -> Mapping[str, Topic]:
        rules = self.scene.view.rules
        topics: dict[str, Topic] = {
            TABLE: lambda rest: self._table(map(self._place, rules.piles)),
            N_("tops"): lambda rest: self._table(self._tops()),
            N_("pile NUMBER"): self._pile,
            SCORE: lambda rest: [self._score, self._foundations],
        }
        if rules.draw:
            topics[N_("waste")] = lambda rest: [self._place(WASTE), self._stock]
        if rules.cells:
            topics[N_("cells")] = lambda rest: [self._cells]
        if not rules.whole_suits:
            topics[N_("needed")] = lambda rest: self._needed()
        return topics

    def _table(self, piles: Iterator[Words]) -> Iterator[Words]:
        view = self.scene.view
        yield from piles
        if view.rules.cells:
            yield self._cells
        if card := view.top(WASTE):
            yield fill(_("Waste: {cards}."), cards=card_word(card))
        yield from (self._stock, self._foundations)

    def _tops(self) -> Iterator[Words]:
        view = self.scene.view
        for pile in view.rules.piles:
            card = view.top(pile)
            yield (
                f"{narration.place_name(pile)}: " + (card_word(card) if card else _("empty")) + "."
            )

    def _pile(self, name: str) -> list[Words]:
        piles, name = self.scene.view.rules.piles, "0" if name == "10" else name
        if name not in piles:
            raise Refusal("the piles are {piles}", piles=", ".join(piles))
        return [self._place(name)]

    def _place(self, place: str) -> Words:
        """From the card that can move, downwards."""
        view = self.scene.view
        parts: list[Words] = [card_list(reversed(view.cards(place))) or _("empty")]
        if place in PILES and (hidden := view.face_down[view.rules.piles.index(place)]):
            parts.append(_("{count} face down").format(count=hidden))
        return f"{narration.place_name(place)}: " + join(", ", parts) + "."

    @property
    def _cells(self) -> Words:
        view = self.scene.view
        held = [card for cell in view.cells for card in cell]
        free = len(view.cells) - len(held)
        count = ngettext("{count} cell free.", "{count} cells free.", free).format(count=free)
        return (fill(_("Cells: {cards}."), cards=card_list(held)) + " " if held else "") + count

    @property
    def _stock(self) -> str:
        view = self.scene.view
        if not view.rules.has_stock:
            return ""
        passes = narration.passes(view)
        return _("Stock: {count}.").format(count=view.stock) + (passes and f" {passes}.")

    @property
    def _foundations(self) -> Words:
        tops = [cards[-1] for cards in self.scene.view.foundations if cards]
        if self.scene.view.rules.whole_suits or not tops:
            return ""
        return fill(_("Foundations: {cards}."), cards=card_list(tops))

    @property
    def _score(self) -> str:
        return f"{narration.result(self.scene.view)} {narration.moves(self.scene.view)}."

    def _needed(self) -> Iterator[Words]:
        """Where the next card of each foundation lies."""
        view = self.scene.view
        for suit, foundation in zip(view.rules.suits, view.foundations, strict=True):
            for card in view.rules.deck.cards:
                if card.suit is suit and height(card) == len(foundation) + 1:
                    yield card_word(card) + f": {self._whereabouts(card)}."

    def _whereabouts(self, card: Card) -> str:
        view = self.scene.view
        for place in (*view.rules.piles, *view.rules.cells, WASTE):
            if card in (cards := view.cards(place)):
                name, above = narration.place_name(place), cards[::-1].index(card)
                return (
                    _("{place}, under {count}").format(place=name, count=above) if above else name
                )
        return _("not in sight")

    # What the player may do

    @property
    def turn(self) -> Words:
        if self.scene.view.finish:
            return _("It is as good as won: type finish.")
        if self.aids and self.aids.lost:
            return _("This game is lost. Type undo, rescue or again.")
        return ""

    @property
    def offers(self) -> Sequence[Offer | Group]:
        """Those that any card could make are grouped, and one empty place stands for them all."""
        view, up, onto, stock = self.scene.view, [], [], []
        groups: dict[str, dict[tuple[str, int], Offer]] = {}
        for offer in self.scene.offers:
            if offer.move in STOCK_MOVES:
                stock.append(offer)
                continue
            origin, target, length = read_move(offer.move)
            cards, base = self._moved(offer.move), view.top(target) if target in PILES else None
            if target == FOUNDATION:
                up.append(Offer(offer.move, fill(_("{card} up"), card=cards), ""))
            elif base:
                words = fill(_("{card} onto {base}"), card=cards, base=self._card_at(target, base))
                onto.append(Offer(offer.move, words, ""))
            elif not (origin in CELLS and target in CELLS):
                title = _("To a cell") if target in CELLS else _("To an empty pile")
                groups.setdefault(title, {}).setdefault(
                    (origin, length), Offer(offer.move, cards, "")
                )
        listed: list[Offer | Group] = [*up, *onto, *stock]
        for title, offers in groups.items():
            if len(offers) > MOST_UNGROUPED:
                listed.append(Group(title, list(offers.values())))
            else:
                listed += [Offer(o.move, f"{title}: " + o.label, "") for o in offers.values()]
        return listed

    def _moved(self, move: str) -> Words:
        cards, origin = self.scene.view.position.moved_by(move), read_move(move).origin
        if origin.startswith(FOUNDATION):
            return fill(_("{card} back down"), card=card_word(cards[0]))
        words = self._card_at(origin, cards[0])
        return fill(_("{card} and its run"), card=words) if cards[1:] else words

    def _card_at(self, place: str, card: Card) -> Words:
        """With its place, if another like it is in sight."""
        if sum(pile.count(card) for pile in self.scene.view.piles) <= 1:
            return card_word(card)
        return fill(_("{card} in {place}"), card=card_word(card), place=narration.place_name(place))

    @property
    def typing(self) -> str:
        return _(
            "You can also type a move as two places: 35 is pile 3 to pile 5, 3f goes up, "
            "3a goes to cell a, and w3 is from the waste. Piles are read from the top."
        )

    # In local play

    @property
    def help(self) -> Mapping[str, Aid]:
        aids, scene = self.aids, self.scene
        if aids is None or scene.over:
            return {}
        offered = {
            N_("undo"): ("undo", Aid(_at_once(lambda: aids.undo(scene) and ""))),
            N_("redo"): ("redo", Aid(_at_once(aids.redo))),
            N_("restart"): ("restart", Aid(_at_once(lambda: aids.restart(scene)))),
            N_("finish"): ("finish", Aid(self._finish, silent=True)),
            N_("hint"): ("hint", Aid(self._hint, aids.hint_consent)),
            N_("winnable"): ("light", Aid(self._judge, aids.consent)),
            N_("rescue"): ("rewind", Aid(self._rescue, aids.consent)),
            N_("solve"): ("solution", Aid(self._solve, aids.consent)),
            N_("solve all"): ("solution", Aid(self._play_solution, aids.consent)),
        }
        return {word: aid for word, (name, aid) in offered.items() if aids.applies(name)}

    async def after_move(self) -> None:
        assert self.aids is not None
        if self.aids.has_safe_moves:
            await self.aids.play_out(self.aids.safe_moves())

    async def ponder(self) -> Words:
        assert self.aids is not None
        return self.turn if not self.aids.lost and await self.aids.check_lost() else ""

    async def _finish(self) -> Tip:
        assert self.aids is not None
        await self.aids.play_out(self.scene.view.finish)
        return Tip("")

    async def _hint(self) -> Tip:
        assert self.aids is not None
        advice = await self.aids.hint()
        return Tip(advice.words or self.turn, *advice.moves[:1])

    async def _judge(self) -> Tip:
        assert self.aids is not None
        return Tip(await self.aids.judge(self.scene) or f"{_(VERDICTS[self.aids.verdict][0])}.")

    async def _rescue(self) -> Tip:
        assert self.aids is not None
        return Tip(await self.aids.rewind())

    async def _play_solution(self) -> Tip:
        assert self.aids is not None
        words, moves = await self.aids.solution(self.scene)
        await self.aids.play_out(moves)
        return Tip(words)

    async def _solve(self) -> Tip:
        assert self.aids is not None
        words, moves = await self.aids.solution(self.scene)
        if not moves:
            return Tip(words)
        text = ngettext(
            "{count} move wins: {move}.", "{count} moves win. First, {move}.", len(moves)
        )
        first = narration.move_name(self.scene.view, moves[0])
        return Tip(fill(text, count=str(len(moves)), move=first), moves[0])


def _at_once(action: Callable[[], Words | None]) -> Callable[[], Awaitable[Tip]]:
    async def use() -> Tip:
        return Tip(action() or "")

    return use
