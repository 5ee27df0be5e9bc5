"""The Truco problem of the day."""

from datetime import date
from itertools import starmap

from msgspec import json

from tapete.core.daily import stored_challenge
from tapete.core.record import Record
from tapete.core.review import Alternative, Problem

SOLVER = 0  # the seat of whoever solves it


def daily_problem(day: date) -> Problem:
    _stored_for, line = stored_challenge("tapete.core.truco", day)
    seed, options, moves, values = json.decode(line)
    record = Record(game="truco", seed=seed, options=options, moves=tuple(moves))
    alternatives = tuple(starmap(Alternative, values))
    return Problem(record, SOLVER, alternatives[0].move, alternatives)


def problem_line(problem: Problem) -> str:
    """What `daily_problem` reads back. The cards come from the seed."""
    record = problem.record
    values = [(a.move, round(a.value, 4), round(a.share or 0.0, 4)) for a in problem.alternatives]
    return json.encode((record.seed, record.options, record.moves, values)).decode()
