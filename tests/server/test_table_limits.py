"""The limits on what one player may ask of the lobby."""

from tapete.server.protocol import requests
from tests.server.people import arrive, serving


async def test_table_codes_cannot_be_guessed_quickly(folder):
    async with serving(folder) as lobby:
        [ana] = await arrive(lobby, "ana")
        refusals = await ana.does(*(requests.Join(f"B{number:04}") for number in range(200)))
    assert 20 <= refusals.count("there is no table") < 40
    assert refusals.endswith("too many codes at once; wait a moment")


async def test_an_account_that_has_filled_its_room_opens_no_table(folder):
    async with serving(folder, max_storage_mb=1) as lobby:
        [ana] = await arrive(lobby, "ana")
        home = folder.home_of(ana.account).path
        home.mkdir(parents=True, exist_ok=True)
        (home / "filling").write_bytes(bytes(2**20))
        assert "fill the 1 MB" in await ana.does(requests.Open("truco", {}, "easy"))
        (home / "filling").unlink()
        assert await ana.does(requests.Open("truco", {}, "easy")) == ""
