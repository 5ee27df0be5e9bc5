"""What there is to say of each seat: who, with how much, and what they last did."""

from dataclasses import dataclass, replace

from tapete.client.figures import ordinal
from tapete.client.games.poker.hand_names import CATEGORIES, arranged, holding_name
from tapete.client.games.poker.labels import LOUD, Names, action_name, exchange_name
from tapete.client.i18n import _, capital
from tapete.client.words import Words, span
from tapete.core.poker.evaluator import HAND_SIZE
from tapete.core.poker.events import ActionKind
from tapete.core.poker.hand import HOLE_CARDS
from tapete.core.poker.ledger import Account, Status
from tapete.core.poker.positions import TablePosition, positions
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
    position: TablePosition | None = None
    button: bool = False
    bet: str = ""  # the chips in front of it: its bet, or its winnings
    blinds: float = 0  # the same in big blinds


def seat_facts(view: PokerView, names: Names) -> list[SeatFacts]:
    return [_facts(view, names, seat) for seat in range(len(view.hands))]


def _facts(view: PokerView, names: Names, seat: int) -> SeatFacts:
    count, cards = view.exchanged[seat], arranged(view.hands[seat])
    exchange = exchange_name(count) if count is not None and view.draw else ""
    facts = SeatFacts(
        name=names.short(seat),
        stack=_rounds(view, seat) if isinstance(view, DuelView) else "",
        cards=cards,
        hidden=HOLE_CARDS.get(view.variant, HAND_SIZE) - len(cards),
        holding=capital(holding_name(view, seat)),
        to_move=seat in view.to_move,
        deed=exchange,
        exchange=exchange,
    )
    if not isinstance(view, ChipsView):
        return facts
    player = view.players[seat]
    won = sum(dict(award.shares).get(seat, 0) for award in view.awards)
    chips = won or player.bet
    return replace(
        facts,
        stack="" if player.place and not player.stack else names.amount(player.stack),
        hidden=facts.hidden if player.in_hand else 0,
        to_move=facts.to_move and not view.awards,
        deed=_deed(view, seat, names, won) or exchange,
        in_hand=player.in_hand,
        position=positions(view.order, view.recent).get(seat),
        button=seat == view.button,
        bet=names.amount(chips) if chips else "",
        blinds=chips / view.blinds[1],
    )


def _deed(view: ChipsView, seat: int, names: Names, won: int) -> Words:
    player = view.players[seat]
    if won:
        return span(f"+{names.amount(won)}", "on_accent", "good", bold=True)
    if view.cash and (seat not in view.order or view.cash.stalled):
        return _between_hands(view.cash.accounts[seat])
    if player.place is not None and player.place > 1:
        return _("Out: {place}").format(place=ordinal(player.place))
    if view.awards and player.all_in:
        return span(_("Out"), "on_accent", "bad")
    if view.awards and player.in_hand and (ranking := view.ranking(seat)):
        return _(CATEGORIES[ranking.category])
    if player.all_in:
        return span(_("All-in"), "on_accent", "bad", bold=True)
    if player.last is None or player.last.action is ActionKind.ANTE:
        return ""
    words = action_name(player.last)
    return span(words, "on_accent", "bad") if player.last.action in LOUD else words


def _between_hands(account: Account) -> str:
    if account.status in (Status.SITTING_OUT, Status.AWAY):
        return _("Rests")
    return _("Waits") if account.chips or account.rebuying else _("Out")


def _rounds(view: DuelView, seat: int) -> str:
    score = view.scores[seat]
    if view.rounds > MOST_PIPS:
        return _("{score} of {rounds}").format(score=score, rounds=view.rounds)
    return (" " if view.rounds <= 5 else "").join("●" * score + "○" * (view.rounds - score))
