"""Bringing up to date a server's folder from before there were accounts with several keys."""

from collections import defaultdict
from contextlib import suppress

from msgspec.structs import replace

from tapete.core.refusal import Refusal
from tapete.saves.club import members_file
from tapete.saves.club.accounts import ServerFolder, is_guest
from tapete.saves.club.members import Members
from tapete.saves.club.tables import StoredTable
from tapete.saves.history.pages import Entry, HistoryPage, page_numbers, read_page, write_page
from tapete.saves.home import Home


def upgrade(folder: ServerFolder) -> None:
    """Its results name rivals only by nickname, so they get the accounts from their tables."""
    if (folder.path / members_file.FILE).exists():
        return
    games: dict[str, dict[str, StoredTable]] = defaultdict(dict)  # by account, then by id
    for file in folder.files("finished", "*/*.toml"):
        with suppress(Refusal):
            table = StoredTable.read(file)
            for account in table.people.values():
                games[account][file.stem] = table
    for account, tables in games.items():
        if not is_guest(account):
            _add_rivals(folder.home_of(account), tables)
    members_file.store_members(folder, Members())


def _add_rivals(home: Home, tables: dict[str, StoredTable]) -> None:
    def with_rivals(entry: Entry) -> Entry:
        if entry.id not in tables:
            return entry
        return replace(entry, rivals=tables[entry.id].accounts_of({*entry.beat, *entry.lost_to}))

    with home.lock():
        for number in page_numbers(home):
            page = read_page(home, number)
            if isinstance(page, HistoryPage) and any(entry.id in tables for entry in page.results):
                write_page(home, number, [with_rivals(entry) for entry in page.results])
