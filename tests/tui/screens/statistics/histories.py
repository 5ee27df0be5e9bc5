"""A history that fills every box of the statistics."""

import random

from tapete.client.games.poker.statistics import HABITS
from tapete.core.bots import bot_characters
from tapete.core.fields import write_fields
from tapete.core.poker.positions import TablePosition
from tapete.core.poker.tallies import PLAYED, RAISED
from tapete.core.solitaire.variants import VARIANTS
from tapete.saves.files import write_toml
from tapete.saves.history.reviews import FOLDER, ReviewSummary
from tests.results import result, write_history

MODES = {
    "truco": ["1v1-15", "1v1-30", "2v2-30-flor", "3v3-30-flor-chicos"],
    "poker": ["holdem", "draw"],
    "solitaire": list(VARIANTS),
    "snake": ["open, speed 10", "labyrinth, speed 14, rising, wrap, growth 3, goal 200"],
}
COUNTS = dict.fromkeys(("hands", "betting_hands", "envidos", "trucos", "bluffs", "foods"), 12)
PARTS = ("hands_won", "hands_played", "envidos_won", "trucos_won", "bluffs_won")
BY_POSITION = [habit.at(position) for habit in (PLAYED, RAISED) for position in TablePosition]
COUNTS |= {habit.chances: 12 for habit in (*HABITS, *BY_POSITION)}
PARTS += tuple(habit.done for habit in (*HABITS, *BY_POSITION))


def write_review(home, entry, loss, kinds=(), decisions=10):
    summary = ReviewSummary(
        id=entry.id,
        game=entry.game,
        finished=entry.finished,
        assisted=entry.assisted,
        unit="match" if entry.game == "truco" else "big_blinds",
        decisions=decisions,
        loss=loss,
        kinds=dict(kinds),
    )
    write_toml(home.path / FOLDER / f"{entry.id}.toml", write_fields(summary))


def write_full_history(home, size=120):
    chance, results = random.Random(1), []
    for number in range(size):
        game = list(MODES)[number % len(MODES)]
        won, rivals = chance.random() < 0.3 + number / size / 2, list(bot_characters(game))
        own = {"opponent": chance.choice(rivals[:6])} if rivals else {"seed": "daily-2026-03-14"}
        if game == "truco":
            own |= {"score": 15 if won else 9, "rival_score": 12 if won else 15}
        elif game == "poker":
            players = chance.choice([2, 4, 6])
            own |= {"players": players, "place": 1 if won else chance.randint(2, players)}
        else:
            own |= {"score": chance.randrange(40 + 3 * number)}
        entry = result(
            game,
            won,
            days_ago=size - number - chance.randrange(2),
            variant=chance.choice(MODES[game]),
            assisted=chance.random() < 0.1,
            seconds=chance.randrange(60, 4000),
            moves=chance.randrange(40, 200),
            tallies=COUNTS | {name: chance.randrange(12) for name in PARTS},
            **own,
        )
        results.append(entry)
        if rivals and number % 3 == 0:
            write_review(
                home, entry, 0.3 - number / size / 5, {"Betting too little on the envido": 0.1}
            )
    write_history(home, results)
