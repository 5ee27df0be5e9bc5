"""Histories made to order."""

from datetime import timedelta
from itertools import count, islice

from tapete.core.fields import write_fields
from tapete.core.record import FORMAT
from tapete.saves.files import write_toml
from tapete.saves.history import PAGE_SIZE, Entry, page_file
from tapete.saves.shelf import new_id, now


def result(game="truco", won=True, days_ago=0, **fields):
    usual = {
        "id": new_id(),
        "variant": "1v1-15",
        "finished": now() - timedelta(days=days_ago),
        "reason": "points",
        "score": 15,
    }
    return Entry(game=game, won=won, **usual | fields)


def write_history(home, results):
    """A page at a time, which is far quicker than finishing each game."""
    results = iter(results)
    for number in count():
        page = [write_fields(entry) for entry in islice(results, PAGE_SIZE)]
        if not page:
            return
        write_toml(page_file(home, number), {"format": FORMAT, "results": page})
