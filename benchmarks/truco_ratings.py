"""The ratings of Truco's levels and characters, from matches of each against every other."""

import argparse
from collections import Counter
from itertools import combinations

from tapete.core.arena import Arena
from tapete.core.bots import bot_characters, bot_maker
from tapete.core.elo import expected_score

ANCHOR, ANCHORS_RATING = "normal", 1500


def fit(wins, played):
    """The ratings under which each bot would be expected to win as many matches as it did."""
    ratings = dict.fromkeys(wins, 0.0)
    for _ in range(200):
        for bot in ratings:
            chances = [expected_score(ratings[bot], ratings[r]) for r in ratings if r != bot]
            ratings[bot] += 400 * (wins[bot] / played - sum(chances)) / len(chances)
    return {bot: rating - ratings[ANCHOR] + ANCHORS_RATING for bot, rating in ratings.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100, help="for each pair")
    parser.add_argument("--seed", default="measure", help="use another when choosing settings")
    arguments = parser.parse_args()
    bots = ["easy", "normal", *bot_characters("truco")]  # `hard` is one of the characters
    wins = Counter(dict.fromkeys(bots, 0))
    for pair in combinations(bots, 2):
        makers = tuple(bot_maker("truco", bot) for bot in pair)
        arena = Arena("truco", makers, seed=f"{arguments.seed} {pair}")
        wins.update(pair[arena.winner(match)] for match in range(arguments.matches))
    played = arguments.matches * (len(bots) - 1)
    for bot, rating in fit(wins, arguments.matches).items():
        print(f"{bot:8}{rating:5.0f}  won {wins[bot]:,} of {played:,}")


if __name__ == "__main__":
    main()
