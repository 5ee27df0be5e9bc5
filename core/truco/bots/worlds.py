"""Four players hide too much to count, so deal the unseen cards many times and play them out."""

from collections.abc import Sequence
from functools import cache
from random import Random

from tapete.core.truco.bots.ranges import Holding, clues_about, seen_elsewhere
from tapete.core.truco.bots.sense import NO_CARD, partner_senas, played_by
from tapete.core.truco.cards import Cards, strength
from tapete.core.truco.senas import Sena, true_senas
from tapete.core.truco.tricks import hand_winner, partner_of, round_from, team_of, trick_winner
from tapete.core.truco.view import TrucoView

WORLDS = 80
ATTEMPTS = 40 * WORLDS

World = dict[int, Holding]  # the other seats' cards

_true_senas = cache(true_senas)


def imagine(view: TrucoView, random: Random) -> list[World]:
    """Deals that fit all that this seat has seen and heard; never none."""
    assert view.seat is not None
    others = [seat for seat in view.active if seat != view.seat]
    fits = {seat: clues_about(view, seat).holdings(seen_elsewhere(view, seat)) for seat in others}
    if senas := partner_senas(view):
        partner = partner_of(view.seat)
        # A seña can be a mistake, and then there may be no hand that fits.
        fits[partner] = [h for h in fits[partner] if _told(h.cards, senas)] or fits[partner]
    worlds = []
    for _ in range(ATTEMPTS):
        world = {seat: random.choice(holdings) for seat, holdings in fits.items()}
        # Adding the hands' bits carries, and loses one, wherever two of them share a card.
        if sum(holding.bits for holding in world.values()).bit_count() == 3 * len(world):
            worlds.append(world)
            if len(worlds) == WORLDS:
                break
    return worlds or [world]


def _told(cards: Cards, senas: Sequence[Sena]) -> bool:
    """The señas are true, and if they speak of cards they don't leave out the best."""
    truth = _true_senas(cards)
    return all(sena in truth for sena in senas) and (truth[0] in senas or senas == (Sena.ENVIDO,))


def wins_hand(view: TrucoView, world: World, card: int) -> bool:
    """Whether our team takes the hand, if our next card is that one and everyone plays plainly."""
    assert view.seat is not None
    held = {view.seat: sorted(map(strength, view.cards))}
    for seat, holding in world.items():
        held[seat] = list(holding.strengths)
        for played in played_by(view, seat):
            held[seat].remove(strength(played))
    results = list(view.results)
    table = [(play.seat, strength(play.card)) for play in view.table]
    leader = table[0][0] if table else view.turn
    while (winner := hand_winner(results, team_of(view.mano))) is None:
        for seat in [seat for seat in round_from(leader, 4) if seat in held][len(table) :]:
            if seat == view.seat and card != NO_CARD:
                choice, card = card, NO_CARD
            else:
                choice = _plain_card(held[seat], seat, table, results)
            held[seat].remove(choice)
            table.append((seat, choice))
        taker = trick_winner(table)
        results.append(None if taker is None else team_of(taker))
        leader, table = leader if taker is None else taker, []
    return winner == view.team


def _plain_card(
    cards: list[int], seat: int, table: list[tuple[int, int]], results: list[int | None]
) -> int:
    if results and results[0] != team_of(seat) and len(table) < 2:
        return cards[-1]
    if not table:
        return cards[(len(cards) - 1) // 2]
    taker = trick_winner(table)
    if taker is not None and team_of(taker) == team_of(seat):
        return cards[0]
    top = max(height for _, height in table)
    return next((card for card in cards if card > top), cards[0])
