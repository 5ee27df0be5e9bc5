"""After a kill: whether every file opens, what is missing, and whether each result counts once."""

from collections import Counter

from tapete.core.game import Game
from tapete.saves.club.ratings import load_ratings
from tapete.saves.club.tables import finished_table, load_tables
from tapete.saves.files import read_toml
from tapete.saves.games.unfinished import load_unfinished, read_record
from tapete.saves.history.finish import finished_file
from tapete.saves.history.pages import newest_first
from tapete.saves.history.totals import load_statistics
from tapete.saves.home import Damaged
from tapete.saves.repairs import take_repairs
from tests.proof.view_log import progress


class Audit:
    """Checks one player's folder, and compares it with what the check before found."""

    def __init__(self, home):
        self.home = home
        self.results = []  # oldest first
        self.games = {}  # by id, saved or finished

    def check(self):
        unfinished, statistics = load_unfinished(self.home), load_statistics(self.home)
        assert unfinished.damaged + statistics.damaged == (), "a file is damaged"
        assert take_repairs(self.home) == [], "a repair was needed"
        crashes = [file.read_text() for file in self.home.files("", "crash.log")]
        assert not crashes, f"it crashed: {crashes[0]}"
        for file in self.home.files("", "settings.toml") + self.home.files("ghosts", "*/*.toml"):
            read_toml(file)

        results = list(newest_first(self.home))[::-1]
        ids = {entry.id for entry in results}
        games = {save.id: save.game for save in unfinished.saves}
        assert results[: len(self.results)] == self.results, "a result was lost"
        assert len(ids) == len(results), "a result was counted twice"
        assert not ids & games.keys(), "a game is both counted and unfinished"
        kept = {file.stem for file in self.home.files("finished", "*/*.toml")}
        assert ids == kept, "the results and the finished records differ"
        finished = {game: totals.finished for game, totals in statistics.games.items()}
        assert finished == Counter(entry.game for entry in results), "the totals are wrong"

        for entry in results[len(self.results) :]:
            if not entry.shared:
                game = games[entry.id] = Game(read_record(finished_file(self.home, entry.id)))
                assert (game.result(0).won, game.result(0).score) == (entry.won, entry.score)
        assert self.games.keys() <= games.keys() | ids, "a game was lost"
        self.games |= games
        self.results = results


def shared_games(room):
    """Each table and its game, by code."""
    tables = list(load_tables(room))
    assert not any(isinstance(table, Damaged) for table in tables), "a table is damaged"
    finished = [finished_table(room, file.stem) for file in room.files("finished", "*/*.toml")]
    tables += [(stored, Game(stored.record)) for stored in finished]
    return {stored.terms.code: (stored, game) for stored, game in tables}


def check_shared_results(room, audits):
    """Each finished table is counted once for each person who sat at it. It is rated once too,
    unless the winner's history says that it was not, as when it was given up at the start.
    A cash game is never rated, and has a result for each sitting.
    """
    tables = [finished_table(room, file.stem) for file in room.files("finished", "*/*.toml")]
    ids = sorted(table.record.id for table in tables if not table.record.options.get("cash"))
    unrated = {entry.id for audit in audits for entry in audit.results if not entry.ranked}
    rated = [id for id in ids if id not in unrated]
    assert sorted(load_ratings(room).counted) == rated, "the ratings are wrong"
    for audit in audits:
        assert (
            sorted(entry.id for entry in audit.results if entry.shared and not entry.is_cash) == ids
        )


def missing(log, game_id, game, seat=0):
    """The logged views of a seat that are ahead of the game as it is on disk."""
    reached = progress(game.view(seat)) if game else -1
    shown = (line for line in log if (line["game"], line["seat"]) == (game_id, seat))
    return [line for line in shown if line["progress"] > reached]
