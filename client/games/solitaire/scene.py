"""A solitaire as its player is told it, with the cards that they hold."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from tapete.client.games.solitaire import narration, variant_name
from tapete.client.games.solitaire.selection import Selection
from tapete.client.i18n import _
from tapete.client.scene import Ending, Offer, Scene
from tapete.client.words import Words, fill, join, joined, span
from tapete.core.engine import View
from tapete.core.solitaire.moves import CELLS, FOUNDATION, STOCK_MOVES, read_move
from tapete.core.solitaire.shortcuts import moves_from
from tapete.core.solitaire.view import SolitaireView

ACTIONS = {FOUNDATION: "solitaire.up"} | dict.fromkeys(CELLS, "solitaire.cell")  # by target


@dataclass(frozen=True, eq=False)
class SolitaireScene(Scene[SolitaireView]):
    chosen: Selection | None = None  # until the player points somewhere
    remark: Words = ""  # an aid's, about this position
    automatic: bool = False  # moves are playing themselves
    went_back: bool = False
    lost: bool = False  # as the aids have proved from the cards seen

    def showing(self, view: View) -> Self:
        return replace(
            super().showing(view),
            chosen=self.selection.released(),
            remark="",
            went_back=self.playing and len(view.events) < len(self.view.events),
        )

    @property
    def selection(self) -> Selection:
        return self.chosen or Selection.at_start(self.view)

    @property
    def at_play(self) -> bool:
        return self.can_act and not self.automatic

    @property
    def pause(self) -> float:
        return 0.0 if self.playing else 0.6

    @property
    def offers(self) -> Sequence[Offer]:
        return [
            Offer(move, narration.offer_label(self.view, move), _action(move))
            for move in self.view.legal
            if self.at_play
        ]

    def naming(self, words: str, **actions: str) -> str:
        """With the keys of those actions filled in. Empty where keys aren't used."""
        keys = {name: self.key(f"solitaire.{action}") for name, action in actions.items()}
        return words.format(**keys) if all(keys.values()) else ""

    @property
    def details(self) -> str:
        view = self.view
        return joined(variant_name(view.variant), narration.passes(view), narration.moves(view))

    @property
    def news(self) -> Words:
        if self.remark or self.went_back or not self.view.events:
            return self.remark
        return narration.told(self.view.events[-1])

    @property
    def turn(self) -> Words:
        """How to play is told only until the first move."""
        view = self.view
        if not self.at_play:
            return ""
        if self.selection.held:
            return self._holding(self.selection.held)
        if view.stuck:
            return span(_("This game is lost: only back-and-forth moves are left."), "bad")
        if self.lost:
            return span(_("This game is lost: there is no way left to win."), "bad")
        if view.finish:
            words = _("It is as good as won: {finish} sends every card up.")
            return self.naming(words, finish="finish") or _("It is as good as won.")
        return "" if view.events else f"{narration.rule(view)} {self._how_to_take}"

    @property
    def prompts(self) -> Sequence[Words]:
        if self.at_play and self.selection.held:
            return [self.turn]
        if self.selection.hint and (how := self.naming(_("{key} plays it."), key="best")):
            return [join(" ", (self.remark, how)), self.remark]
        if self.remark or not self.turn:
            return [self.news]
        return [self.turn] if self.view.events else [self.turn, narration.rule(self.view)]

    @property
    def how_to_stop(self) -> str:
        if self.key("solitaire.choose"):
            return _("Showing the solution. Any key stops it, and you play on.")
        return _("Showing the solution. A tap stops it, and you play on.")

    @property
    def _how_to_take(self) -> str:
        rules = self.view.rules
        if not self.key("solitaire.choose"):
            return _("Choose a card, and then its place.")
        keys = [self.key("solitaire.choose"), f"1-{rules.piles[-1]}"]
        keys += [self.key("solitaire.waste")] if rules.draw else []
        return _("Take a card: {keys} or a click.").format(keys=", ".join(keys))

    def _holding(self, place: str) -> Words:
        length, keys = self.selection.length, self.key("solitaire.choose")
        if not moves_from(self.view, place):
            words = _("{card} has nowhere to go. Esc puts it back.")
            words = words if keys else _("{card} has nowhere to go.")
        elif not keys:
            words = _("Holding {card}: choose a lit place.")
        elif length > 1:
            words = _("Holding {card}: choose a lit place. Down holds fewer, Esc none.")
        else:
            words = _("Holding {card}: choose a lit place. Esc puts it back.")
        return fill(words, card=narration.named(self.view.cards(place)[-length:]))

    @property
    def ending(self) -> Ending:
        headline, role = (_("You win!"), "good") if self.view.won else (_("Game over"), "bad")
        return Ending(headline, role, [narration.result(self.view)])

    def log(self, start: int) -> Iterable[Words]:
        return map(narration.told, self.view.events[start:])


def _action(move: str) -> str:
    if move in STOCK_MOVES:
        return "solitaire.draw"
    return ACTIONS.get(read_move(move).target, "solitaire.choose")
