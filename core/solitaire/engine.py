"""A game of solitaire: a position, and the stack of moves that led to it."""

import re
from typing import Any, Literal

from msgspec import Struct

from tapete.core.cards import write_cards
from tapete.core.engine import RESIGN, Engine, Outcome, Result
from tapete.core.record import Record
from tapete.core.shuffle import Dealer
from tapete.core.solitaire.freecell_numbers import microsoft_deal
from tapete.core.solitaire.moves import TURN
from tapete.core.solitaire.position import Position
from tapete.core.solitaire.refusals import why_not
from tapete.core.solitaire.shortcuts import is_safe
from tapete.core.solitaire.stuck_or_won import is_stuck, plain_finish
from tapete.core.solitaire.variants import VARIANTS, Difficulty, Family
from tapete.core.solitaire.view import Moved, SolitaireView

ALL_UP = "all_up"

# `daily-2031-01-02-as-daily-2026-01-08` is the first day's, and has the cards of the second.
REPEATING_DAY = re.compile(r"\Adaily-[0-9-]{10}-as-(?=daily-)")


class Options(Struct, frozen=True):
    variant: Literal[
        "classic",
        "two_passes",
        "draw_two",
        "draw_three",
        "klondike",
        "klondike_three",
        "freecell",
        "spider_one",
        "spider_two",
        "spider_four",
    ] = "classic"
    difficulty: Difficulty | None = None  # the grade that the deal was given


class Solitaire(Engine[Options, SolitaireView]):
    Options = Options
    solo = True

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        rules = VARIANTS[self.variant]
        self._dealer = Dealer(rules.deck, REPEATING_DAY.sub("", record.seed), record.deals)
        order = microsoft_deal(record.seed) if rules.family is Family.FREECELL else []
        self.position = Position.dealt(rules, self._dealer.deal(order))
        self._stack: list[tuple[Moved, Position]] = []  # each move, and the position before it

    @property
    def seats(self) -> int:
        return 1

    @property
    def variant(self) -> str:
        return self.options.variant

    @property
    def to_move(self) -> tuple[int, ...]:
        return () if self.outcome else (0,)

    def legal_moves(self, seat: int) -> tuple[str, ...]:
        return () if self.outcome else self.position.legal_moves()

    def play(self, seat: int, move: str) -> str:
        before = self.position
        move = before.written_out(move)
        if move not in before.legal_moves():
            raise why_not(before, move)
        cards = () if move == TURN else before.moved_by(move)
        self._stack.append((Moved(move, cards, is_safe(before, move)), before))
        self.position = before.after(move)
        if self.position.won:
            self.outcome = Outcome(0, ALL_UP)
        return move

    def undo(self) -> None:
        _, self.position = self._stack.pop()

    def resign(self, seat: int) -> None:
        self.outcome = Outcome(None, RESIGN)

    def view(self, seat: int | None) -> SolitaireView:
        position = self.position
        events = tuple(moved for moved, _ in self._stack)
        turns = sum(moved.move == TURN for moved in events)
        # To call a game won or lost any earlier would give away the cards not yet drawn.
        in_the_open = not self.outcome and (turns > 0 or not position.stock)
        return SolitaireView(
            seat=seat,
            to_move=self.to_move,
            legal=() if seat is None else self.legal_moves(seat),
            events=events,
            outcome=self.outcome,
            result=None if seat is None else self.result(seat),
            variant=self.variant,
            stock=len(position.stock),
            seen_stock=position.stock if turns else (),
            waste=position.waste,
            piles=position.piles,
            face_down=tuple(map(len, position.hidden)),
            cells=position.cells,
            foundations=position.foundations,
            pass_number=turns + 1,
            stuck=in_the_open and is_stuck(position),
            finish=plain_finish(position) if in_the_open else (),
        )

    def result(self, seat: int) -> Result | None:
        if self.outcome is None:
            return None
        return Result(
            won=self.position.won,
            reason=self.outcome.reason,
            score=self.position.cards_up,
            difficulty=self.options.difficulty,
            tallies={"moves": len(self._stack)},
        )

    def summary(self) -> dict[str, Any]:
        position = self.position
        piles = zip(position.hidden, position.piles, strict=True)
        return {
            "stock": len(position.stock),
            "waste": len(position.waste),
            "foundations": position.cards_up,
            "piles": ["?? " * len(hidden) + write_cards(pile) for hidden, pile in piles],
            "cells": list(map(write_cards, position.cells)),
        }

    def recorded(self) -> dict[str, Any]:
        return {"deals": self._dealer.deals}
