"""One hand as a site tells it, whichever the site, and its check against our own rules.

A reader passes on what each line says. The hand is then played by the engine, and is refused
unless the two agree on what everyone put in, and on who won.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import partial

from tapete.core.poker.chips import write_chips
from tapete.core.poker.evaluator import HAND_SIZE
from tapete.core.poker.events import Acted, Event, PotWon, Returned
from tapete.core.poker.hand import blind_seats
from tapete.core.poker.notation import HOLE
from tapete.core.poker.phh.history import CENTS, UNKNOWN_CARD, PhhHand, SiteFacts
from tapete.core.poker.showdown import Cards
from tapete.core.record import Seat
from tapete.core.refusal import Refusal, shorten

MOST_SEATS = 10
AMOUNT = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,12})(?:\.[0-9]{1,2})?"

Line = tuple[int, str]  # with its number in the file


def cents(amount: str) -> int:
    return int(Decimal(amount.replace(",", "")).scaleb(CENTS))


def unclear(text: str) -> Refusal:
    return Refusal("“{text}” can't be followed", text=shorten(text, 60))


@dataclass
class SitePlayer:
    """Amounts are in cents."""

    name: str
    place: int  # the site's number for the seat
    stack: int
    dead: int = 0  # an ante, or a blind that doesn't count towards a call
    blind: int = 0
    newcomer: bool = False  # posted that blind to be dealt in
    bet: int = 0  # in this round
    paid: int = 0  # in the whole hand
    won: int = 0
    shown: Cards = ()
    acted: bool = False
    folded: bool = False


@dataclass
class SiteHand:
    """Amounts are in cents. `players` go by whatever the site's lines call them."""

    players: dict[str, SitePlayer] = field(default_factory=dict)
    button: int | None = None  # a place, which may be empty
    small_blind: int = 0
    big_blind: int = 0
    cap: int | None = None  # the most that anyone may put in
    hero: SitePlayer | None = None
    hero_cards: Cards = ()
    pot: int | None = None  # as the site states it, before the rake
    rake: int | None = 0  # all that the site kept, if the file tells
    run_twice: bool = False  # only the first board is dealt here
    cashed_out: bool = False  # the site paid someone a price for their all-in
    _board: Cards = ()
    _posters: dict[str, SitePlayer] = field(default_factory=dict)  # "small" and "big"
    _actions: list[tuple[int, SitePlayer | None, str, int | None]] = field(default_factory=list)
    _line: int = 0

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """What is told inside comes from that line."""
        self._line = line
        try:
            yield
        except Refusal as cause:
            raise Refusal("line {line}: {cause}", line=line, cause=cause) from None

    def seat(self, key: str, player: SitePlayer) -> None:
        if key in self.players or len(self.players) == MOST_SEATS:
            raise Refusal("there is no free seat for “{name}”", name=shorten(player.name))
        self.players[key] = player

    def post(self, player: SitePlayer, kind: str, chips: int) -> None:
        """`kind` is "dead", "small", "big", "missed" (a big blind) or "straddle"."""
        late = kind == "missed" or self._posters.get(kind, player) is not player
        if kind == "dead" or (late and kind == "small"):
            player.dead += chips
            player.paid += chips
            return
        if kind in ("small", "big"):
            self._posters.setdefault(kind, player)
        self._pay(player, chips)
        # A big blind that is all-in for less doesn't lower the price.
        player.blind, player.newcomer = max(chips, self.big_blind * (kind == "big")), late

    def fold(self, player: SitePlayer) -> None:
        # GGPoker also writes a fold for a hand that is thrown away at the showdown.
        if len(self._board) < HAND_SIZE or not 0 < player.bet == self._price:
            player.folded = True
            self._act(player, "f")

    def bet(self, player: SitePlayer, total: int) -> None:
        """A check, a call or a raise, by the total that it makes this round's bet up to."""
        rivals = (one for one in self.players.values() if one is not player and not one.folded)
        reach = max((self._playing(one) - one.paid + one.bet for one in rivals), default=0)
        # A raise that nobody has the chips to answer is a call, with its excess returned.
        raises = min(total, reach) > self._price
        self._pay(player, total)
        self._act(player, *(("cbr", total) if raises else ("cc", None)))

    def deal(self, cards: Cards) -> None:
        self._board += cards
        self._actions.append((self._line, None, f"db {_written(cards)}", None))
        for player in self.players.values():
            player.bet = 0

    def show(self, player: SitePlayer, cards: Cards) -> None:
        player.shown += tuple(card for card in cards if card not in player.shown)

    @property
    def order(self) -> list[SitePlayer]:
        """Those dealt in, from the button's left."""
        players = [one for one in self.players.values() if one.acted or one.paid]
        if len(players) < 2 or "big" not in self._posters or not self.big_blind:
            raise Refusal("the hand has no players or no big blind")
        big = self._posters["big"]
        first = big if len(players) == 2 else self._posters.get("small", big)
        button = first.place - 1 if self.button is None else self.button
        return sorted(players, key=lambda one: (one.place <= button, one.place))

    def history(self, seat: int | None = None) -> PhhHand:
        """The hero's cards are known from the deal, and so are any that this seat shows.

        If the file has a hero's cards but no name for them, they are taken to be this seat's.
        """
        order = self.order
        viewer = dict(enumerate(order)).get(-1 if seat is None else seat)
        amounts = [self.small_blind, self.big_blind, *(total or 0 for *_, total in self._actions)]
        amounts += [n for one in order for n in (one.stack, one.dead, one.blind, one.paid, one.won)]
        decimals = CENTS if any(amount % 10**CENTS for amount in amounts) else 0

        def chips(amounts: Iterable[int]) -> tuple[int, ...]:
            return tuple(amount // 10 ** (CENTS - decimals) for amount in amounts)

        posting = [order[seat] for seat in blind_seats(tuple(range(len(order))))]
        lines, actions = zip(*self._as_phh(order, viewer), strict=True)
        small, big = chips((self.small_blind, self.big_blind))
        return PhhHand(
            antes=chips(one.dead for one in posting),
            trim_antes=all(one.dead for one in order) and any(map(self._antes_all, order)),
            blinds=chips(-one.blind if one.newcomer else one.blind for one in posting),
            min_bet=big,
            stacks=chips(map(self._playing, order)),
            actions=actions,
            decimals=decimals,
            seats=tuple(Seat(name=one.name) for one in order),
            site=SiteFacts(
                lines,
                blinds=(small, big),
                aside=chips(one.stack - self._playing(one) for one in order),
                pay=partial(self._settle, order, 10 ** (CENTS - decimals)),
            ),
        )

    @property
    def _price(self) -> int:
        return max(max(one.bet, 0 if self._board else one.blind) for one in self.players.values())

    def _playing(self, player: SitePlayer) -> int:
        return min(player.stack, self.cap or player.stack)

    def _antes_all(self, player: SitePlayer) -> bool:
        return player.dead == player.stack

    def _pay(self, player: SitePlayer, total: int) -> None:
        player.paid += total - player.bet
        player.bet = total

    def _act(self, player: SitePlayer, move: str, total: int | None = None) -> None:
        player.acted = True
        self._actions.append((self._line, player, move, total))

    def _as_phh(self, order: Sequence[SitePlayer], viewer: SitePlayer | None) -> Iterator[Line]:
        names = {id(player): f"p{number}" for number, player in enumerate(order, 1)}
        first = self._actions[0][0] if self._actions else self._line
        for player in order:
            known = player.shown if player is viewer else ()
            if player is (self.hero or viewer):
                known = self.hero_cards or known
            hole = _written(known) if len(known) == HOLE else UNKNOWN_CARD * HOLE
            yield first, f"d dh {names[id(player)]} {hole}"
        for line, mover, move, total in self._actions:
            amount = write_chips(total, CENTS) if total else ""
            yield line, f"{names[id(mover)] if mover else 'd'} {move} {amount}"
        left = [player for player in order if not player.folded]
        for player in left if len(left) > 1 and len(self._board) == HAND_SIZE else ():
            shown = _written(player.shown) if len(player.shown) == HOLE else ""
            yield self._line, f"{names[id(player)]} sm {shown}"

    def _settle(
        self,
        order: Sequence[SitePlayer],
        chip: int,
        events: Sequence[Event],
        awards: Sequence[PotWon],
    ) -> tuple[PotWon, ...]:
        """The engine's awards, changed to what the site paid. `chip` is in cents."""
        paid, due = Counter[int](), Counter[int]()
        for event in events:
            if isinstance(event, Acted | Returned):
                paid[event.seat] += event.paid if isinstance(event, Acted) else -event.chips
        for award in awards:
            due.update(dict(award.shares))
        for seat, player in enumerate(order):
            if player.paid != paid[seat] * chip:
                raise Refusal("the bets of {name} don't add up", name=shorten(player.name))
        won = {seat: player.won // chip for seat, player in enumerate(order) if player.won}
        pot = due.total() * chip if self.pot is None else self.pot
        shared = self.rake is None or sum(won.values()) * chip + self.rake == pot
        # The site's word on the size of the pot stands, unless that is more than was bet.
        if not won or not shared or pot > due.total() * chip:
            raise Refusal("what is paid out doesn't match the pot")
        if self.run_twice or self.cashed_out:
            return (PotWon(0, tuple(won.items()), None, awards[0].contenders),)
        # Sites differ in who gets an odd chip.
        if won.keys() != due.keys() or any(won[one] > due[one] + len(order) for one in won):
            raise Refusal("the pot goes to a hand that doesn't win it")
        return tuple(_scaled(awards, due, won))


def _scaled(awards: Sequence[PotWon], due: Counter[int], won: dict[int, int]) -> Iterator[PotWon]:
    """Each winner's rake is spread over their pots."""
    for award in awards:
        shares = {seat: chips * won[seat] // due[seat] for seat, chips in award.shares if chips}
        due = due - Counter(dict(award.shares))
        won = {seat: chips - shares.get(seat, 0) for seat, chips in won.items()}
        yield replace(award, shares=tuple(shares.items()))


def _written(cards: Cards) -> str:
    return "".join(map(str, cards))
