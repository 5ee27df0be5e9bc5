"""Links, commands and QR codes that bring someone in."""

import pytest
import segno

from tapete.server.protocol import requests
from tapete.tui.online.invitation import HALVES, InvitationDialog, QrCode
from tapete.tui.online.waiting_room import WaitingRoom
from tests.fit import SIZES, UPRIGHT, assert_fits
from tests.tui.online.club import online, reaches


def modules_on_screen(seen):
    region = seen.screen.query_one(QrCode).region
    halves = {drawn: pair for pair, drawn in HALVES.items()}
    lines = [line[region.x : region.right] for line in seen.lines[region.y : region.bottom]]
    return [[halves[cell][half] for cell in line] for line in lines for half in (0, 1)]


@pytest.mark.parametrize("size", [*SIZES, UPRIGHT])
async def test_a_table_has_a_link_a_command_and_where_there_is_room_a_whole_qr_code(size):
    async with online(size=size, language="pt") as (_lobby, seen):
        server = seen.app.session.connection
        server.ask_for_table(requests.Open("truco", {}, "normal"))
        await reaches(seen, WaitingRoom)
        link = f"https://games.example.org/join/{server.table.state.code}"
        modules = [list(row) for row in segno.make_qr(link).matrix_iter(border=2)]
        assert link in seen.text
        assert "ssh -t -p 2222" in seen.text
        if size == SIZES[2]:
            assert modules_on_screen(seen)[: len(modules)] == modules
        await seen.press("i")
        await reaches(seen, InvitationDialog)
        await assert_fits(seen)
        if size != SIZES[0]:
            assert modules_on_screen(seen)[: len(modules)] == modules
        await seen.press("c")
        assert seen.app.clipboard == link
