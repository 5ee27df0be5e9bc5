"""What there is to say of each seat: who, with how much, and what they last did."""

from dataclasses import dataclass

from tapete.client.figures import ordinal
from tapete.client.games.poker.hand_names import CATEGORIES, arranged, capital, holding_name
from tapete.client.games.poker.labels import Names, action_name, exchange_name
from tapete.client.i18n import _
from tapete.client.words import Words, span
from tapete.core.poker.evaluator import HAND_SIZE
from tapete.core.poker.events import Action
from tapete.core.poker.hand import HOLE_CARDS
from tapete.core.poker.positions import Position, positions
from tapete.core.poker.showdown import Cards
from tapete.core.poker.view import ChipsView, DuelView, PokerView

MOST_PIPS = 10


@dataclass(frozen=True, kw_only=True)
class SeatFacts:
    name: str
    stack: str  # or, in the duel, the rounds taken
    cards: Cards  # those that can be seen
    hidden: int  # how many lie face down
    holding: str  # what the cards make
    to_move: bool
    deed: Words  # its last move in this round, or how the hand ended for it
    exchange: str
    in_hand: bool = True
    position: Position | None = None
    chips: int = 0  # in front of it: its bet, or its winnings
    bet: str = ""  # the same in figures


def seat_facts(view: PokerView, names: Names) -> list[SeatFacts]:
    return [_facts(view, names, seat) for seat in range(len(view.hands))]


def _facts(view: PokerView, names: Names, seat: int) -> SeatFacts:
    count, cards = view.exchanged[seat], arranged(view.hands[seat])
    exchange = exchange_name(count) if count is not None and view.draw else ""
    if isinstance(view, ChipsView):
        player = view.players[seat]
        won = sum(dict(award.shares).get(seat, 0) for award in view.awards)
        in_hand, chips, position = (
            player.in_hand,
            won or player.bet,
            positions(view.order, view.recent).get(seat),
        )
        stack, deed = names.amount(player.stack), _deed(view, seat, won) or exchange
        bet = "+" * bool(won) + names.amount(chips) if chips else ""
    else:
        in_hand, chips, position = True, 0, None
        stack, deed, bet = _rounds(view.as_a(DuelView), seat), exchange, ""
    return SeatFacts(
        name=names.short(seat),
        stack=stack,
        cards=cards,
        hidden=HOLE_CARDS.get(view.variant, HAND_SIZE) - len(cards) if in_hand else 0,
        holding=capital(holding_name(view, seat)),
        to_move=seat in view.to_move and not (isinstance(view, ChipsView) and view.awards),
        deed=deed,
        exchange=exchange if in_hand else "",
        in_hand=in_hand,
        position=position,
        chips=chips,
        bet=bet,
    )


def _deed(view: ChipsView, seat: int, won: int) -> Words:
    player = view.players[seat]
    if won:
        return span(_("Winner"), "good", bold=True)
    if player.place is not None and player.place > 1:
        return _("Out: {place}").format(place=ordinal(player.place))
    if view.awards and player.all_in:
        return span(_("Out"), "bad", bold=True)
    if view.awards and player.in_hand and (ranking := view.ranking(seat)):
        return _(CATEGORIES[ranking.category])
    if player.all_in:
        return span(_("All-in"), "bad", bold=True)
    if player.last is None or player.last.action is Action.ANTE:
        return ""
    loud = player.last.action in (Action.BET, Action.RAISE)
    return span(action_name(player.last), "bad" if loud else None, bold=loud)


def _rounds(view: DuelView, seat: int) -> str:
    score = view.scores[seat]
    if view.rounds > MOST_PIPS:
        return _("{score} of {rounds}").format(score=score, rounds=view.rounds)
    return (" " if view.rounds <= 5 else "").join("●" * score + "○" * (view.rounds - score))
