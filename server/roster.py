"""Who belongs to the club, on or not, and what each is called today."""

from tapete.core.refusal import Refusal, shorten
from tapete.saves.club.accounts import ServerFolder
from tapete.saves.club.members_file import load_members
from tapete.saves.club.tables import Person


class Roster:
    def __init__(self) -> None:
        self.names: dict[str, str] = {}  # by account
        self.banned: set[str] = set()  # these accounts are in no list
        self.merged: dict[str, str] = {}  # each former account, and the one that it is part of

    def load(self, folder: ServerFolder) -> None:
        members = load_members(folder)
        self.names, self.banned = folder.nicknames(), set(members.banned)
        self.merged = members.merged

    def members(self) -> list[Person]:
        return [Person(*each) for each in self.names.items() if each[0] not in self.banned]

    def named(self, name: str) -> Person:
        for person in self.members():
            if person.name == name:
                return person
        raise Refusal("nobody here is called {name}", name=shorten(name))

    def name_of(self, person: Person) -> str:
        """A stored name may have been changed since, and taken by someone else."""
        return self.names.get(self.merged.get(person.account, person.account), person.name)
