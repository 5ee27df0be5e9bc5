from collections import Counter
from datetime import date
from random import Random

import pytest

from tapete.core.cards import SPANISH
from tapete.core.game import Game
from tapete.core.solitaire.deals import daily_seed, numbered_seed, winnable_seed
from tapete.core.solitaire.oracle import Oracle
from tapete.core.solitaire.position import HEIGHT, SUITS, Position, builds_on
from tapete.core.solitaire.position import VARIANTS as RULES
from tapete.core.solitaire.solver import Verdict, solve
from tests.core.solitaire.deals import (
    ALL_UP,
    DEAD_END,
    DRAW_ALL,
    IN_ORDER,
    LOST_SEED,
    VARIANTS,
    solitaire,
)


def can_be_won(start):
    """Every legal move from every position: no safe moves, no pruning."""
    seen, waiting = set(), [start]
    while waiting:
        position = waiting.pop()
        if position.won:
            return True
        for move in position.legal_moves():
            reached = position.after(move)
            key = reached._replace(piles=frozenset(reached.piles))
            if key not in seen:
                seen.add(key)
                waiting.append(reached)
    return False


def cards_down(foundations):
    return [c for c in SPANISH.cards if HEIGHT[c.rank] > foundations[SUITS.index(c.suit)]]


def buried_endgame(random, draw, passes):
    """Some twenty cards still down, with the low ones apt to be deep in the waste."""
    foundations = tuple(random.randint(3, 7) for _ in SUITS)
    cards = sorted(cards_down(foundations), key=lambda c: HEIGHT[c.rank] + random.uniform(0, 5))
    piles = [[cards.pop(random.randrange(4, len(cards)))] for _ in range(4)]
    for card in reversed(cards[4:]):
        pile = random.choice(piles)
        if builds_on(card, pile[-1]):
            pile.append(card)
            cards.remove(card)
    drawn = len(cards) - random.randint(0, 2)
    stock, waste, turns_left = tuple(cards[drawn:]), tuple(cards[:drawn]), random.randrange(passes)
    return Position(stock, waste, tuple(map(tuple, piles)), foundations, draw, turns_left)


def cramped_endgame(random, draw, passes):
    """With any number of passes, only piles that take next to nothing can lose a game."""
    foundations = tuple(random.choice((5, 5, 5, 5, 6)) for _ in SUITS)
    cards = cards_down(foundations)
    bases = [[card for card in cards if card.suit == suit][1] for suit in SUITS]
    talon = [card for card in cards if card not in bases]
    # Of several shuffles, the one that turns up the highest cards.
    shuffles = [random.sample(talon, len(talon)) for _ in range(12)]
    talon = max(shuffles, key=lambda stock: min(HEIGHT[c.rank] for c in stock[-draw::-draw]))
    return Position(tuple(talon), (), tuple((card,) for card in bases), foundations, draw, passes)


@pytest.mark.parametrize("variant", VARIANTS)
def test_on_small_endgames_it_agrees_with_an_unpruned_search(variant):
    random, verdicts = Random(variant), Counter()
    endgame = buried_endgame if RULES[variant].passes else cramped_endgame
    for _ in range(60):
        position = endgame(random, *RULES[variant])
        answer = solve(position)
        verdicts[answer.verdict] += 1
        if answer.verdict is Verdict.LOST:
            assert not can_be_won(position)
        else:
            for move in answer.moves:
                assert move in position.legal_moves()
                position = position.after(move)
            assert position.won
    assert min(verdicts[Verdict.LOST], verdicts[Verdict.WINNABLE]) >= 5


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_solution_replays_to_a_win(variant):
    wins = 0
    for seed in range(8):
        game = Game.new("solitaire", f"replay {seed}", {"variant": variant})
        answer = Oracle(10_000).answer(game.record())
        for move in answer.moves:
            game.play(0, move)
        assert game.view(0).won == (answer.verdict is Verdict.WINNABLE)
        wins += game.view(0).won
    assert wins >= 5


def test_out_of_budget_it_says_unknown_and_the_same_every_time():
    record = Game.new("solitaire", "1").record()
    answer = Oracle(100).answer(record)
    assert (answer.verdict, answer.moves) == (Verdict.UNKNOWN, ())
    assert 100 <= answer.positions < 125
    assert Oracle(100).answer(record) == answer


def test_a_search_can_be_stopped():
    def stop():
        raise InterruptedError

    oracle, record = Oracle(), solitaire(IN_ORDER).record()
    with pytest.raises(InterruptedError):
        oracle.answer(record, stop)
    assert oracle.answer(record).verdict is Verdict.WINNABLE


def test_a_game_that_is_over_has_its_verdict_too():
    won = Oracle().answer(solitaire(IN_ORDER, *ALL_UP).record())
    assert (won.verdict, won.moves) == (Verdict.WINNABLE, ())
    assert Oracle().answer(solitaire(IN_ORDER, "resign").record()).verdict is Verdict.LOST


def test_rewinding_stops_at_the_last_winnable_position():
    game = solitaire(DEAD_END, *DRAW_ALL)
    moves, sure = Oracle().rewind(game.record())
    assert sure
    for _ in range(moves):
        assert Oracle().answer(game.record()).verdict is Verdict.LOST
        game.undo()
    assert Oracle().answer(game.record()).verdict is Verdict.WINNABLE
    assert Oracle().rewind(game.record()) == (0, True)


def test_rewinding_admits_what_it_could_not_decide():
    assert Oracle(5).rewind(solitaire(IN_ORDER, "sw").record()) == (None, False)


def test_the_winnable_filter_chooses_among_seeds_and_leaves_their_deals_alone():
    assert winnable_seed([LOST_SEED, "1", "2"], {}) == "1"


def test_numbered_and_daily_deals_never_change():
    def opening(seed):
        return " ".join(Game.new("solitaire", seed).record().deals[0].split()[:6])

    assert opening(numbered_seed(1)) == "7o 4b 6o 1b 3b 1c"
    assert opening(daily_seed(date(2027, 1, 31))) == "4o 3o 2o 2b 10b 3e"
