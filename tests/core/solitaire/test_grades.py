from collections import Counter

import pytest

from tapete.core.solitaire.deals import TOO_HARD_TO_FILTER, Deal, difficulty_of
from tapete.core.solitaire.grades import SCALES, grade
from tapete.core.solitaire.solver import keep_going
from tapete.core.solitaire.variants import VARIANTS
from tests.core.solitaire.deals import BURIED_ACES, IN_ORDER, solitaire


@pytest.mark.parametrize("variant", sorted(VARIANTS.keys() - set(TOO_HARD_TO_FILTER)))
def test_every_grade_is_soon_found_so_that_asking_for_one_ends(variant):
    found = Counter()
    while len(found) < 3:
        found[difficulty_of(Deal(variant, str(found.total() + 1)))] += 1
        assert found.total() < 30


def test_a_deck_in_order_is_easy_and_one_that_cannot_be_won_is_hard():
    for deck, difficulty in ((IN_ORDER, "easy"), (BURIED_ACES, "hard")):
        position = solitaire(deck, variant="draw_three").engine.position
        assert grade(position, SCALES["draw_three"], keep_going) == difficulty
