"""All that a data folder holds, read as the product reads it, in plain values."""

import json
import re
from pathlib import Path

import msgspec

from tapete.client.games.snake.maze_files import load_mazes
from tapete.client.games.snake.records import load_ghost
from tapete.core.fields import write_fields
from tapete.core.game import Game
from tapete.saves.club.accounts import ServerFolder
from tapete.saves.club.inbox import load_inbox
from tapete.saves.club.leaderboard import count_figures
from tapete.saves.club.members_file import load_members
from tapete.saves.club.ratings import load_ratings
from tapete.saves.club.tables import finished_table, load_invitations, load_tables
from tapete.saves.club.tournaments import load_tournaments
from tapete.saves.games.unfinished import load_unfinished, read_record
from tapete.saves.history.daily import DailyLog
from tapete.saves.history.finish import finished_file
from tapete.saves.history.pages import newest_first
from tapete.saves.history.practice import load_answers
from tapete.saves.history.reviews import load_reviews
from tapete.saves.history.totals import load_statistics
from tapete.saves.home import Damaged, Home
from tapete.saves.settings import load_settings
from tapete.saves.themes import own_themes, read_own_theme
from tapete.themes.theme import read_theme

FOLDER = Path(__file__).parents[1] / "fixtures" / "format-1"
FIGURES = ("played", "won", "streak", "points", "best_scores", "tallies")


def contents(folder):
    found = {"player": player(Home(folder)), "server": server(ServerFolder(folder / "server"))}
    return json.loads(json.dumps(found, default=str))


def later_contents(folder):
    """The files that `contents` doesn't read."""
    home, room = Home(folder), ServerFolder(folder / "server")
    days = {entry.finished.date() for entry in newest_first(home)}
    homes = {name: room.home_of(account) for account, name in room.nicknames().items()}
    found = {
        "reviews": {review.id: review for review in load_reviews(home)},
        "dailies": {str(day): DailyLog(home).results(day) for day in days},
        "practice": {" ".join(topic): each for topic, each in load_answers(home).items()},
        "members": load_members(room),
        "invitations": {each.terms.code: each for each, _game in load_invitations(room)},
        "tournaments": {each.id: each for each in load_tournaments(room)},
        "clocks": {each.record.id: each.stopped_clock for each, _game in load_tables(room)},
        "inboxes": {name: load_inbox(own) for name, own in homes.items()},
        "leaderboards": {
            name: count_figures(own).tallies.get("all") for name, own in homes.items()
        },
    }
    return msgspec.json.decode(msgspec.json.encode(found))


def like(found, expected):
    """What was found, without the fields that later versions have added."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: like(found[key], expected[key]) for key in expected if key in found}
    return found


def kinds(folder):
    """The files' paths, with a star for each id, digest, code, date or number."""
    files = (str(file.relative_to(folder)) for file in folder.rglob("*") if file.is_file())
    return {re.sub(r"(?<=/)([0-9a-f-]+|[0-9A-Z]{5})(?=[/.])", "*", file) for file in files}


def position(game):
    record = game.record()
    counts = {"moves": len(record.moves), "redo": len(record.redo), "assisted": game.assisted}
    return {"variant": game.variant, **game.summary(), **counts}


def seats(record):
    return [seat.bot or seat.name or "" for seat in record.seats]


def player(home):
    unfinished, mazes = load_unfinished(home), load_mazes(home)
    assert unfinished.damaged + mazes.damaged == ()
    ghosts = {
        f"{record.seed} in {variant}": (ghost.last.own.score, ghost.last.tick)
        for file in home.files("ghosts", "*/best.toml")
        for record in [read_record(file)]
        for variant in [Game(record).variant]
        if (ghost := load_ghost(home, variant)) and load_ghost(home, variant, record.seed)
    }
    return {
        "saves": {s.id: position(s.game) | {"seats": seats(s.record)} for s in unfinished.saves},
        "finished": {
            file.stem: position(Game(read_record(file)))
            for file in home.files("finished", "*/*.toml")
        },
        **results(home),
        "ghosts": ghosts,
        "settings": write_fields(load_settings(home)),
        "mazes": {
            name: (maze.name, maze.width, maze.height, maze.start, maze.fingerprint)
            for name, maze in mazes.mazes.items()
        },
        "themes": {
            name: (theme.title, theme.colours["table"], theme.colours["back"])
            for name in own_themes(home)
            for theme in [read_theme(read_own_theme(home, name))]
        },
    }


def results(home):
    statistics = load_statistics(home)
    assert statistics.damaged == ()
    return {
        "history": {entry.id: write_fields(entry) for entry in newest_first(home)},
        "statistics": {
            game: {figure: getattr(totals, figure) for figure in FIGURES}
            for game, totals in statistics.games.items()
        },
    }


def server(room):
    tables = list(load_tables(room))
    assert not any(isinstance(table, Damaged) for table in tables)
    finished = [finished_table(room, file.stem) for file in room.files("finished", "*/*.toml")]
    homes = {name: room.home_of(account) for account, name in room.nicknames().items()}
    return {
        "nicknames": room.nicknames(),
        "ratings": write_fields(load_ratings(room)),
        "tables": {stored.record.id: table(stored) for stored, _game in tables},
        "finished": {stored.record.id: table(stored) for stored in finished},
        "players": {
            name: results(home) | {"receipts": receipts(home)} for name, home in homes.items()
        },
    }


def table(stored):
    sitting = {"terms": write_fields(stored.terms), "people": stored.people}
    return position(Game(stored.record)) | sitting | {"seats": seats(stored.record)}


def receipts(home):
    records = (read_record(finished_file(home, entry.id)) for entry in newest_first(home))
    return {record.id: {"seats": seats(record), "seed": record.seed} for record in records}
