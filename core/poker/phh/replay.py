"""Play a hand history's actions through the same Hand that a tournament uses."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from operator import add

from tapete.core.cards import FRENCH, distinct
from tapete.core.engine import EventLog, Outcome
from tapete.core.poker.betting import RAISE, out_of_range
from tapete.core.poker.chips import is_unknown, write_chips
from tapete.core.poker.evaluator import MOST_CARDS
from tapete.core.poker.events import Event, HandStarted
from tapete.core.poker.hand import HOLE_CARDS, Hand, HandStage, blind_seats
from tapete.core.poker.phh.history import UNKNOWN_CARD, PhhHand, action_words
from tapete.core.poker.showdown import Cards
from tapete.core.poker.view import ChipsView
from tapete.core.refusal import Refusal, shorten

HOLE = HOLE_CARDS["holdem"]


def last_position(history: PhhHand) -> dict[str, object]:
    """The position after the last action, as `tapete replay --json` prints it."""
    view = _Replay(history).run()
    stacks = [player.stack for player in view.players]
    if history.site:
        stacks = [*map(add, stacks, history.site.aside)]
    return {
        "game": "poker",
        "over": view.outcome is not None,
        "winner": None,
        "to_move": list(view.to_move),
        "legal": [f"{view.seat} {_in_decimals(move, view)}" for move in view.legal],
        "stacks": [_json_amount(stack, view.decimals) for stack in stacks],
        "players": [seat.name for seat in history.seats],
    }


def hand_views(history: PhhHand, seat: int | None = None) -> list[ChipsView]:
    """What that seat or a spectator saw, from the blinds to the last action."""
    views: list[ChipsView] = []
    replay = _Replay(history)
    replay.run(lambda: views.append(replay.view(seat)))
    return [view for n, view in enumerate(views) if n == 0 or view != views[n - 1]]


def _in_decimals(move: str, view: ChipsView) -> str:
    if not move.startswith(RAISE):
        return move
    least, most = (write_chips(view.raises[end], view.decimals) for end in (0, -1))
    return f"{RAISE} {least}..{most}"


def _json_amount(chips: int, decimals: int) -> float | None:
    if is_unknown(chips):
        return None
    return float(write_chips(chips, decimals)) if decimals else chips


class _Replay:
    def __init__(self, history: PhhHand) -> None:
        self._history = history
        order = tuple(range(len(history.stacks)))
        self._seats = {f"p{seat + 1}": seat for seat in order}
        self._cards_due = dict.fromkeys(order, HOLE)
        self._log = EventLog[Event](len(order))
        small, big = (max(blind, 0) for blind in history.blinds[:2])
        stakes = history.site.blinds if history.site else (small, big)
        start = HandStarted(history.number, order, history.stacks, stakes)
        self._hand = Hand("holdem", start, history.min_bet, self._log)
        antes, blinds = (
            {seat: chips for seat, chips in zip(blind_seats(order), amounts, strict=True) if chips}
            for amounts in (history.antes, history.blinds)
        )
        self._hand.betting.post_antes(antes, trim=history.trim_antes)
        for seat, blind in blinds.items():
            if blind < 0:
                self._hand.betting.post_out_of_position(seat, -blind)
        self._hand.betting.post_blinds({seat: chips for seat, chips in blinds.items() if chips > 0})

    def run(self, watch: Callable[[], None] = lambda: None) -> ChipsView:
        """Returns the last view of whoever is then to move."""
        watch()
        for number, action in enumerate(self._history.actions, 1):
            try:
                self._play(action_words(action))
            except Refusal as cause:
                raise self._fault(number, cause) from None
            watch()
            if self._dealt and self._hand.stage is HandStage.BETTING and self._hand.turn is None:
                self._hand.end_round()
        site = self._history.site
        if self._decided():
            if self._hand.contested:
                self._show_claimants()
            self._hand.settle(partial(site.pay, self._log.seen_by(None)) if site else tuple)
        elif site:
            raise Refusal("the hand stops before its end")
        watch()
        return self.view(self._hand.turn)

    def view(self, seat: int | None) -> ChipsView:
        turn = self._hand.turn if self._dealt else None
        common = {
            "seat": seat,
            "to_move": () if turn is None else (turn,),
            "legal": self._hand.legal_moves() if turn is not None and seat == turn else (),
            "events": self._log.seen_by(seat),
            "outcome": Outcome(None, "hand") if self._hand.stage is HandStage.OVER else None,
            "result": None,
            "variant": "holdem",
            "hands_left": None,
        }
        return replace(self._hand.view(common, {}), decimals=self._history.decimals)

    @property
    def _dealt(self) -> bool:
        return not any(self._cards_due.values())

    def _fault(self, number: int, cause: Refusal) -> Refusal:
        if site := self._history.site:
            return Refusal("line {line}: {cause}", line=site.lines[number - 1], cause=cause)
        return Refusal(
            "action {number}, “{action}”: {cause}",
            number=number,
            action=shorten(self._history.actions[number - 1]),
            cause=cause,
        )

    def _out_of_turn(self, turn: int) -> Refusal:
        name = self._history.seats[turn].name if self._history.site else f"p{turn + 1}"
        return Refusal("it is the turn of {player}", player=shorten(name))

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
                self._raise(self._in_turn(player), self._history.read_bet(amount))
            case [player, "sm", *cards] if len(cards) <= 1:
                self._show_or_muck(self._seat(player), *cards)
            case _:
                raise Refusal("hold'em has no such action")

    def _seat(self, player: str) -> int:
        if player not in self._seats:
            raise Refusal("there is no player “{player}”", player=shorten(player))
        return self._seats[player]

    def _in_turn(self, player: str) -> int:
        seat, turn = self._seat(player), self._hand.turn
        if turn is None:
            raise Refusal("nobody is to bet now")
        if seat != turn:
            raise self._out_of_turn(turn)
        return seat

    def _raise(self, seat: int, total: int) -> None:
        raises = self._hand.betting.raises(seat)
        if raises and total not in raises:
            raise out_of_range(raises, self._history.decimals)
        self._hand.betting.raise_to(seat, total)

    def _deal_hole(self, seat: int, text: str) -> None:
        """Both cards at once, or one at a time."""
        if not self._cards_due[seat]:
            raise Refusal("that player already has cards")
        count = 1 if len(text) == len(UNKNOWN_CARD) else self._cards_due[seat]
        held = self._hand.cards.hands.get(seat, ())
        self._hand.cards.give(seat, held + self._fresh(_cards(text, count)))
        self._cards_due[seat] -= count

    def _deal_board(self, text: str) -> None:
        self._require_betting_over()
        if self._hand.stage is not HandStage.BOARD:
            raise Refusal("no board cards are due")
        self._hand.deal_board(self._fresh(_cards(text, self._hand.board_due)))

    def _show_or_muck(self, seat: int, text: str | None = None) -> None:
        hand = self._hand
        self._require_betting_over()
        if hand.stage is not HandStage.SHOWDOWN and not hand.betting.all_in:
            raise Refusal("the betting is not over")
        if seat not in hand.betting.in_hand or seat in hand.mucked:
            raise Refusal("that player is out of the hand")
        held = hand.cards.hands[seat]
        if text not in (None, "-"):
            held += self._fresh(tuple(card for card in _cards(text, HOLE) if card not in held))
        if len(held) > HOLE:
            raise Refusal("those are not the cards that were dealt")
        hand.cards.hands[seat] = held
        if text is None:
            hand.mucked.append(seat)
        elif len(held) == HOLE:
            hand.withheld.discard(seat)
            hand.cards.show(seat)
        elif hand.stage is HandStage.SHOWDOWN:
            hand.withheld.add(seat)

    def _require_betting_over(self) -> None:
        hand = self._hand
        # Programs disagree on whether to write a check that was the only possible move.
        if hand.turn is not None and hand.betting.all_in and not hand.betting.owed(hand.turn):
            hand.betting.check_or_call(hand.turn)
            hand.end_round()
        if hand.turn is not None:
            raise self._out_of_turn(hand.turn)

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
        if hand.stage is HandStage.BETTING:
            return False
        return all(len(hand.cards.hands[s] + hand.board) == MOST_CARDS for s in self._rivals())

    def _show_claimants(self) -> None:
        for seat in sorted(self._rivals()):
            self._hand.cards.show(seat)


def _cards(text: str, count: int) -> Cards:
    """The known ones among `count` cards, written with nothing between them."""
    names = [text[at : at + 2] for at in range(0, len(text), 2)]
    cards = tuple(FRENCH.card(name) for name in names if "?" not in name)
    if len(names) != count:
        raise Refusal("the number of cards must be {count}", count=count)
    return tuple(distinct(cards))
