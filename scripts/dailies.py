"""Make the challenges of days to come, with today's strategy and solver.

    python -m scripts.dailies truco --from 2027-02-01 --to 2027-12-31

Earlier days keep what they offer. Start after the day on which the data will be released, since
players of the last release have their own until then. A Truco problem takes about 0.2 s.
"""

import argparse
from datetime import date, timedelta
from pathlib import Path

from tapete.core.daily import FILE, FIRST_DAY, daily_name
from tapete.core.solitaire.daily import daily_deal, daily_variant, find_daily_seed
from tapete.core.truco.daily import daily_problem, problem_line
from tapete.core.truco.review.problem import problem

CORE = Path(__file__).parents[1] / "core"
OFFERED = {
    "truco": lambda day: problem_line(daily_problem(day)),
    "solitaire": lambda day: daily_deal(day).seed,
}
MADE = {
    "truco": lambda day: problem_line(problem(daily_name(day))),
    "solitaire": lambda day: find_daily_seed(day, daily_variant(day)),
}


def remake(game: str, first: date, last: date) -> str:
    """The game's whole file. Days after `last` stay too."""
    # Somewhere on Earth it is already tomorrow.
    if first <= date.today() + timedelta(1):
        raise SystemExit(f"{first} may have been played already; start from a later day")
    stored = len((CORE / game / FILE).read_text().splitlines())
    days = [FIRST_DAY + timedelta(n) for n in range(max(stored, (last - FIRST_DAY).days + 1))]
    return "".join(f"{d} {(MADE if first <= d <= last else OFFERED)[game](d)}\n" for d in days)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=MADE)
    parser.add_argument("--from", dest="first", type=date.fromisoformat, required=True)
    parser.add_argument("--to", dest="last", type=date.fromisoformat, required=True)
    asked = parser.parse_args()
    (CORE / asked.game / FILE).write_text(remake(asked.game, asked.first, asked.last))


if __name__ == "__main__":
    main()
