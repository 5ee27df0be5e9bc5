"""A server's invitations, tournaments, slow tables and inboxes, as they were first written."""

import shutil
from pathlib import Path

from tapete.saves.club.accounts import ServerFolder, key_account
from tapete.saves.club.inbox import Notice, load_inbox
from tapete.saves.club.leaderboard import Tally, count_figures
from tapete.saves.club.members_file import load_members
from tapete.saves.club.tables import load_invitations, load_tables
from tapete.saves.club.tournaments import PairingResult, load_tournaments

SAMPLE = Path(__file__).parents[1] / "fixtures" / "club" / "server"


def test_they_open_whole(tmp_path):
    folder = ServerFolder(shutil.copytree(SAMPLE, tmp_path / "server"))
    [(invitation, game)] = load_invitations(folder)
    assert (game.name, invitation.terms.days, invitation.challenged.name) == ("poker", 3, "beto")
    [tournament] = load_tournaments(folder)
    assert [person.name for person in tournament.entrants] == ["ana", "beto", "caro"]
    assert tournament.decisions == (PairingResult(pairing=1, winner=2),)
    [(final, _game)] = load_tables(folder)
    assert (final.terms.tournament, final.terms.days) == (tournament.terms.code, 1)
    inbox = load_inbox(folder.home_of(key_account(b"caro")))
    assert (inbox.muted, inbox.notices) == ([key_account(b"ana")], [Notice("won", "truco", "beto")])
    figures = count_figures(folder.home_of(key_account(b"beto")))
    assert figures.tallies["all"] == {"truco": Tally(played=1)}


def test_a_tournament_of_pairs_waiting_chat_and_a_named_invitation_open_whole(tmp_path):
    folder = ServerFolder(shutil.copytree(SAMPLE.parents[1] / "pairs/server", tmp_path / "server"))
    played, coming = sorted(load_tournaments(folder), key=lambda tournament: tournament.name)
    names = [[who.name for who in side] for side in played.sides]
    assert (names, played.champions) == ([["ana", "beto"], ["caro", "dani"], ["eva"]], (0,))
    assert played.decisions == (
        PairingResult(1, 1, (), settled=True),
        PairingResult(2, 0, (3, 2), True),
    )
    assert [entrant.withdrawn for entrant in played.entrants] == [False, True, False]
    assert (coming.asks, coming.starts.hour) == ({key_account(b"ana"): key_account(b"eva")}, 21)
    assert [line.text for line in load_inbox(folder.home_of(key_account(b"eva"))).chat] == ["¿va?"]
    assert [each.name for each in load_members(folder).invitations.values()] == ["Tía Eli"]
