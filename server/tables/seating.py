"""Who has which seat at a table."""

from tapete.core.refusal import Refusal
from tapete.saves.club.tables import Person


class SeatPlan:
    def __init__(self, size: int, people: dict[int, Person] | None = None) -> None:
        self.size = size
        self.people = people or {}  # by seat, longest there first
        self.challenged: Person | None = None  # a seat is kept for them

    @property
    def free(self) -> list[int]:
        return [seat for seat in range(self.size) if seat not in self.people]

    @property
    def host(self) -> int | None:
        return next(iter(self.people), None)

    def seat_of(self, account: str) -> int | None:
        """The latest, for someone who left a cash game and came back."""
        people = reversed(self.people.items())
        return next((seat for seat, who in people if who.account == account), None)

    def is_challenged(self, account: str) -> bool:
        return self.challenged is not None and self.challenged.account == account

    def has_room_for(self, account: str) -> bool:
        kept = self.challenged is not None and not self.is_challenged(account)
        return len(self.free) > kept

    def sit(self, person: Person, wanted: int | None = None) -> None:
        self.people[wanted if wanted in self.free else self.free[0]] = person
        if self.is_challenged(person.account):
            self.challenged = None

    def stand(self, account: str) -> None:
        self.people = {seat: who for seat, who in self.people.items() if who.account != account}

    def move(self, account: str, wanted: int) -> None:
        if wanted not in self.free:
            raise Refusal("that seat is not free")
        if (own := self.seat_of(account)) is not None:
            self.swap(own, wanted)

    def swap(self, one: int, other: int) -> None:
        if not {one, other} <= set(range(self.size)):
            raise Refusal("the seats go from 1 to {count}", count=self.size)
        new = {one: other, other: one}
        self.people = {new.get(seat, seat): who for seat, who in self.people.items()}
