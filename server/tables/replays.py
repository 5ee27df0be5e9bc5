"""Replays of shared games. A player gets their own seat's views, and never the record."""

from collections.abc import Iterable

from tapete.core.engine import View
from tapete.core.refusal import Refusal
from tapete.core.replay import RecordedViews, Replay
from tapete.core.review import Turn
from tapete.saves.club.accounts import ServerFolder
from tapete.saves.club.members_file import load_members
from tapete.saves.club.table_results import LATER_STAY
from tapete.saves.club.tables import finished_table
from tapete.server.protocol.news import Seen


def recall(folder: ServerFolder, game_id: str, account: str) -> Replay:
    game_id, _, later_seat = game_id.partition(LATER_STAY)
    table = finished_table(folder, game_id)
    current = load_members(folder).current
    own = (seat for seat, who in table.people.items() if current(who) == account)
    seat = next((seat for seat in own if later_seat in ("", str(seat))), None)
    if seat is None and not table.terms.tournament:
        raise Refusal("you didn't play in that game")
    record = table.record
    recorded = RecordedViews(record, seat)
    views = SentViews(recorded[step] for step in range(len(recorded)))
    # Numbered afresh, since a gap in the record's numbers would betray a rival's seña.
    turns = [
        Turn(views.steps[turn.step], number, turn.played)
        for number, turn in enumerate(recorded.turns, 1)
    ]
    return Replay(record.game, record.seats, seat, views, turns=turns)


class SentViews:
    """One seat's views, with each event held once."""

    def __init__(self, views: Iterable[View]) -> None:
        self._seen: list[Seen] = []
        self.steps: list[int] = []  # where each of the views that were given now is
        last = None
        for view in views:
            if view != last:  # a step in which nothing changed would betray a rival's seña
                self._seen.append(Seen.after(last, view))
            self.steps.append(len(self._seen) - 1)
            last = view
        self._events = last.events if last else ()

    def __len__(self) -> int:
        return len(self._seen)

    def __getitem__(self, step: int) -> View:
        return self._seen[step].whole(self._events)
