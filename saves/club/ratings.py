"""A server's Elo ratings."""

from collections.abc import Mapping
from datetime import date
from itertools import permutations

from msgspec import Struct

from tapete.core.elo import FIRST_RATING, Standing, rated
from tapete.core.fields import write_fields
from tapete.core.record import FORMAT
from tapete.core.refusal import Refusal
from tapete.saves.club.accounts import ServerFolder
from tapete.saves.files import read_struct, write_toml

FILE = "ratings.toml"
REMEMBERED = 200
WINS_A_DAY = 3  # over the same person, so that a second key can't be farmed

RatingChanges = dict[str, tuple[float, float]]  # each account's rating, before and after


class Ratings(Struct):
    format: int = FORMAT
    counted: tuple[str, ...] = ()  # the latest games, so that a retry after a crash adds nothing
    games: dict[str, dict[str, float]] = {}  # by game, then by account
    day: date = date.min
    wins_that_day: dict[str, int] = {}  # by "GAME WINNER LOSER"


def load_ratings(folder: ServerFolder) -> Ratings:
    path = folder.path / FILE
    try:
        return read_struct(Ratings, path) if path.exists() else Ratings()
    except Refusal as cause:
        raise Refusal("{file}: {cause}", file=FILE, cause=cause) from None


def rate(
    folder: ServerFolder, game: str, game_id: str, standings: Mapping[str, Standing]
) -> RatingChanges | None:
    """None if the game is not rated, and no changes if it already was. Hold the folder's lock."""
    ratings = load_ratings(folder)
    if game_id in ratings.counted:
        return {}
    if ratings.day != date.today():
        ratings.day, ratings.wins_that_day = date.today(), {}
    wins = [
        f"{game} {winner} {loser}"
        for (winner, high), (loser, low) in permutations(standings.items(), 2)
        if high.place < low.place and high.team != low.team
    ]
    before = ratings.games.setdefault(game, {})
    after = {account: round(new, 2) for account, new in rated(before, standings).items()}
    if not after or (wins and all(ratings.wins_that_day.get(w, 0) >= WINS_A_DAY for w in wins)):
        return None
    changes = {account: (before.get(account, FIRST_RATING), after[account]) for account in after}
    before.update(after)
    ratings.wins_that_day |= {win: ratings.wins_that_day.get(win, 0) + 1 for win in wins}
    ratings.counted = (*ratings.counted, game_id)[-REMEMBERED:]
    write_toml(folder.path / FILE, write_fields(ratings))
    return changes


def merge_ratings(folder: ServerFolder, former: str, account: str) -> None:
    """The account keeps its ratings, and takes the former's where it has none. Hold the lock."""
    ratings = load_ratings(folder)
    if rated_in := [game for game in ratings.games.values() if former in game]:
        for game in rated_in:
            game.setdefault(account, game.pop(former))
        write_toml(folder.path / FILE, write_fields(ratings))
