"""What is said at a slow table waits, in their inbox, for those who are away from it."""

from tapete.core.message import Message
from tapete.saves.club.inbox import Notice, WaitingLine
from tapete.server.clients import Client, Clients
from tapete.server.protocol.news import Announcement, ChatLine, Noted
from tapete.server.tables.directory import TableDirectory
from tapete.server.tables.shared_table import SharedTable


def keep_for_the_absent(clients: Clients, table: SharedTable, speaker: Client, text: str) -> None:
    if not table.terms.days or table.seat_of(speaker.account) is None:
        return
    code = table.terms.code
    people = filter(None, (*table.seating.people.values(), table.seating.challenged))
    absent = [who for who in people if not table.attendee(who.account)]
    for person in absent:
        for client in clients.of(person.account):
            if speaker.account not in client.muted:
                client.send(Notice("wrote", table.game.name, speaker.name, code))
        clients.keep_line(person.account, WaitingLine(code, speaker.account, speaker.name, text))
    if names := ", ".join(person.name for person in absent):
        speaker.send(Noted(Message("your line waits for {name}", name=names)))


def tell_what_waits(clients: Clients, tables: TableDirectory, client: Client) -> None:
    """For someone who has just connected. The lines of a table that has gone are told at once."""
    for code, last in {line.table: line for line in client.waiting_lines}.items():
        if table := tables.get(code):
            if last.account not in client.muted:
                client.send(Notice("wrote", table.game.name, last.name, code))
        elif lines := clients.take_lines(client, code):
            text = " ".join(f"{line.name}: {line.text}" for line in lines)
            client.send(Announcement(Message("said at your last table: {text}", text=text)))


def hand_over(clients: Clients, table: SharedTable, client: Client) -> None:
    if attendee := table.attendee(client.account):
        for line in clients.take_lines(client, table.terms.code):
            attendee.tell(ChatLine(line.name, line.text))
