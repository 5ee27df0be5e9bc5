"""Finding a game's words by its name."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tapete.client.games.spec import Describer, GameClient, Listing
from tapete.client.i18n import _, plain
from tapete.client.opponents import against
from tapete.client.words import joined
from tapete.core.refusal import Refusal
from tapete.core.registry import GAMES
from tapete.saves.games.unfinished import Save

if TYPE_CHECKING:  # the menu starts without it
    from tapete.client.narrator import Narrator

LISTINGS: dict[str, Listing] = {
    game: import_module(f"{__package__}.{game}").LISTING for game in GAMES
}
DAILIES = {game: listing.daily for game, listing in LISTINGS.items() if listing.daily}


def game_client(game: str) -> GameClient:
    client: GameClient = import_module(f"{__package__}.{game}.game").CLIENT
    return client


def game_title(game: str) -> str:
    """A history may name a game that this release doesn't have."""
    return _(LISTINGS[game].title) if game in LISTINGS else plain(game)


def game_describer(game: str) -> Describer:
    describer = game_client(game).describer
    assert describer is not None
    return describer


def narrator_of(game: str) -> "type[Narrator[Any, Any]]":
    if narrator := game_client(game).narrator:
        return narrator
    raise Refusal(
        "{game} needs the screens: it can't be played in plain lines", game=game_title(game)
    )


def describe_save(save: Save) -> str:
    game = save.game.name
    standing = LISTINGS[game].standing(save.game.view(save.seat))
    return joined(standing, against(game, save.record.seats))
