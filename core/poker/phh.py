"""Hands of no-limit hold'em in the PHH standard (github.com/uoftcprg/phh-std), played out."""

import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct

from tapete.core.cards import FRENCH, distinct
from tapete.core.engine import EventLog, Outcome
from tapete.core.fields import read_fields
from tapete.core.poker.evaluator import MOST_CARDS
from tapete.core.poker.events import Event, HandStarted
from tapete.core.poker.hand import HOLE_CARDS, Hand, Stage, blind_seats
from tapete.core.poker.showdown import Cards
from tapete.core.poker.view import ChipsView
from tapete.core.record import Seat
from tapete.core.refusal import Refusal, shorten

NO_LIMIT_HOLDEM = "NT"
UNKNOWN = "??"
MOST_SEATS = 9
HOLE = HOLE_CARDS["holdem"]

Amount = Annotated[int, Meta(ge=0, le=10**15)]
Stack = Annotated[int, Meta(ge=1, le=10**15)]


class History(Struct, frozen=True):
    """The fields that decide a hand. A file may have any others."""

    antes: tuple[Amount, ...]
    blinds_or_straddles: tuple[Amount, ...]
    min_bet: Stack
    starting_stacks: tuple[Stack, ...]
    actions: Annotated[tuple[str, ...], Meta(max_length=2000)]


def replay_hand(table: Mapping[str, Any]) -> dict[str, Any]:
    """The position after the last action, as `tapete replay --json` prints it."""
    view = _Replay(_read(table)).run()
    return {
        "game": "poker",
        "over": view.outcome is not None,
        "winner": None,
        "to_move": list(view.to_move),
        "legal": [f"{seat} {move}" for seat in view.to_move for move in view.legal],
        "stacks": [player.stack for player in view.players],
    }


def hand_views(table: Mapping[str, Any]) -> list[ChipsView]:
    """What a spectator saw, from the blinds to the last action."""
    views: list[ChipsView] = []
    replay = _Replay(_read(table))
    replay.run(lambda: views.append(replay.view(None)))
    return [view for n, view in enumerate(views) if n == 0 or view != views[n - 1]]


def hand_seats(table: Mapping[str, Any]) -> tuple[Seat, ...]:
    """Named as in the file, which is anyone's text, or else as its actions name them."""
    count = len(_read(table).starting_stacks)
    names = table.get("players")
    if not isinstance(names, list) or len(names) != count:
        names = [f"p{seat + 1}" for seat in range(count)]
    return tuple(Seat(name=str(name)) for name in names)


def _read(table: Mapping[str, Any]) -> History:
    if "variant" not in table:
        raise Refusal("“{key}” is missing", key="variant")
    if table["variant"] != NO_LIMIT_HOLDEM:
        raise Refusal(
            "the variant “{variant}” is not played here, only no-limit hold'em (NT)",
            variant=shorten(table["variant"]),
        )
    fields = {key: _whole(table[key]) for key in History.__struct_fields__ if key in table}
    history = read_fields(History, fields)
    seats = len(history.starting_stacks)
    if not 2 <= seats <= MOST_SEATS:
        raise Refusal("a hand needs 2 to {most} players, not {count}", most=MOST_SEATS, count=seats)
    for key in ("antes", "blinds_or_straddles"):
        if len(getattr(history, key)) != seats:
            raise Refusal("“{key}” must have one amount for each player", key=key)
    return history


def _whole(value: object) -> object:
    """Some programs write 100 chips as 100.0."""
    if isinstance(value, list):
        return [_whole(item) if isinstance(item, float) else item for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


class _Replay:
    def __init__(self, history: History) -> None:
        self._actions = history.actions
        self._order = order = tuple(range(len(history.starting_stacks)))
        self._log = EventLog[Event](len(order))
        small, big, *_ = history.blinds_or_straddles
        start = HandStarted(1, order, history.starting_stacks, (small, big))
        self._hand = Hand("holdem", start, history.min_bet, self._log)
        antes, blinds = (
            {seat: chips for seat, chips in zip(blind_seats(order), amounts, strict=True) if chips}
            for amounts in (history.antes, history.blinds_or_straddles)
        )
        self._hand.betting.post(antes, blinds)

    def run(self, watch: Callable[[], None] = lambda: None) -> ChipsView:
        """Returns the last view of whoever is then to move."""
        watch()
        for number, action in enumerate(self._actions, 1):
            try:
                self._play(action.partition("#")[0].split())
            except Refusal as cause:
                raise Refusal(
                    "action {number}, “{action}”: {cause}",
                    number=number,
                    action=shorten(action),
                    cause=cause,
                ) from None
            watch()
            if self._dealt and self._hand.stage is Stage.BETTING and self._hand.turn is None:
                self._hand.end_round()
        if self._decided():
            if self._hand.contested:
                self._show_claimants()
            self._hand.settle()
        watch()
        return self.view(self._hand.turn)

    def view(self, seat: int | None) -> ChipsView:
        turn = self._hand.turn if self._dealt else None
        common = {
            "seat": seat,
            "to_move": () if turn is None else (turn,),
            "legal": self._hand.legal_moves() if turn is not None and seat == turn else (),
            "events": self._log.seen_by(seat),
            "outcome": Outcome(None, "hand") if self._hand.stage is Stage.OVER else None,
            "result": None,
            "variant": "holdem",
            "hands_left": None,
        }
        return self._hand.view(common, {})

    @property
    def _dealt(self) -> bool:
        return len(self._hand.cards.hands) == len(self._order)

    def _play(self, words: list[str]) -> None:
        betting = self._hand.betting
        match words:
            case []:
                pass
            case ["d", "dh", player, cards]:
                self._deal_hole(self._seat(player), cards)
            case _ if not self._dealt:
                raise Refusal("not every player has been dealt cards yet")
            case ["d", "db", cards]:
                self._deal_board(cards)
            case [player, "f"]:
                betting.fold(self._in_turn(player))
            case [player, "cc"]:
                betting.check_or_call(self._in_turn(player))
            case [player, "cbr", amount]:
                betting.raise_to(self._in_turn(player), _amount(amount))
            case [player, "sm", *cards] if len(cards) <= 1:
                self._show_or_muck(self._seat(player), *cards)
            case _:
                raise Refusal("hold'em has no such action")

    def _seat(self, player: str) -> int:
        if not re.fullmatch("p[1-9]", player) or int(player[1]) > len(self._order):
            raise Refusal("there is no player “{player}”", player=shorten(player))
        return int(player[1]) - 1

    def _in_turn(self, player: str) -> int:
        seat, turn = self._seat(player), self._hand.turn
        if turn is None:
            raise Refusal("nobody is to bet now")
        if seat != turn:
            raise Refusal("it is the turn of {player}", player=f"p{turn + 1}")
        return seat

    def _deal_hole(self, seat: int, text: str) -> None:
        if seat in self._hand.cards.hands:
            raise Refusal("that player already has cards")
        self._hand.cards.give(seat, self._fresh(_cards(text, HOLE)))

    def _deal_board(self, text: str) -> None:
        self._require_betting_over()
        if self._hand.stage is not Stage.BOARD:
            raise Refusal("no board cards are due")
        self._hand.deal_board(self._fresh(_cards(text, self._hand.board_due)))

    def _show_or_muck(self, seat: int, text: str | None = None) -> None:
        hand = self._hand
        self._require_betting_over()
        if hand.stage is not Stage.SHOWDOWN and not hand.betting.all_in:
            raise Refusal("the betting is not over")
        if seat not in hand.betting.in_hand or seat in hand.mucked:
            raise Refusal("that player is out of the hand")
        held = hand.cards.hands[seat]
        if text not in (None, "-"):
            held += self._fresh(tuple(card for card in _cards(text, HOLE) if card not in held))
        if len(held) > HOLE:
            raise Refusal("those are not the cards that were dealt")
        hand.cards.hands[seat] = held
        if text is not None and len(held) == HOLE:
            hand.cards.show(seat)
        elif text is None or hand.stage is Stage.SHOWDOWN:
            hand.mucked.append(seat)

    def _require_betting_over(self) -> None:
        hand = self._hand
        # Programs disagree on whether to write a check that was the only possible move.
        if hand.turn is not None and hand.betting.all_in and not hand.betting.owed(hand.turn):
            hand.betting.check_or_call(hand.turn)
            hand.end_round()
        if hand.turn is not None:
            raise Refusal("it is the turn of {player}", player=f"p{hand.turn + 1}")

    def _fresh(self, cards: Cards) -> Cards:
        held = (card for hand in self._hand.cards.hands.values() for card in hand)
        distinct([*held, *self._hand.board, *cards])
        return cards

    def _rivals(self) -> set[int]:
        """Those whose cards must be compared to share out the pots."""
        contests = map(self._hand.claimants, self._hand.betting.pots)
        return {seat for seats in contests if len(seats) > 1 for seat in seats}

    def _decided(self) -> bool:
        hand = self._hand
        if hand.stage is Stage.BETTING:
            return False
        return all(len(hand.cards.hands[s] + hand.board) == MOST_CARDS for s in self._rivals())

    def _show_claimants(self) -> None:
        for seat in sorted(self._rivals()):
            self._hand.cards.show(seat)


def _cards(text: str, count: int) -> Cards:
    """The known ones among `count` cards, written with nothing between them."""
    names = [text[at : at + 2] for at in range(0, len(text), 2)]
    cards = tuple(FRENCH.card(name) for name in names if name != UNKNOWN)
    if len(names) != count:
        raise Refusal("the number of cards must be {count}", count=count)
    return tuple(distinct(cards))


def _amount(text: str) -> int:
    if not (whole := re.fullmatch(r"([0-9]{1,18})(\.0+)?", text)):
        raise Refusal("“{text}” is not a whole number of chips", text=shorten(text))
    return int(whole[1])
