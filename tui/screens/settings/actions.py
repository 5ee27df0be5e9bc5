"""The actions whose keys can be changed: each game's bindings that have an id."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from textual.binding import Binding

from tapete.core.refusal import Refusal
from tapete.core.registry import GAMES
from tapete.tui.keymap import Keymap, read_key, rebind, taken
from tapete.tui.listing import game_part, listing
from tapete.tui.screens.game import GameScreen
from tapete.tui.words import _


@dataclass(frozen=True)
class Actions:
    games: dict[str, list[Binding]]  # each game's bindings, with their standard keys

    @classmethod
    def load(cls) -> Self:
        """It imports every game's screen: keep it off the event loop."""
        return cls({game: game_part(game, "screen").standard_bindings() for game in GAMES})

    def pages(self) -> dict[str, list[str]]:
        """Binding ids under a title: each game's own, then those of them all."""
        common = _ids(GameScreen.standard_bindings())
        pages = {
            _(listing(game).title): [name for name in _ids(bindings) if name not in common]
            for game, bindings in self.games.items()
        }
        return {title: names for title, names in pages.items() if names} | {_("All games"): common}

    def keymap(self, chosen: Mapping[str, str]) -> Keymap:
        """Every game's together."""
        keymaps = [rebind(bindings, chosen) for bindings in self.games.values()]
        return Keymap(
            list(dict.fromkeys(binding for keymap in keymaps for binding in keymap.bindings)),
            {name: cause for keymap in keymaps for name, cause in keymap.refused.items()},
        )

    def change(self, chosen: Mapping[str, str], name: str, key: str | None) -> dict[str, str]:
        """The player's keys with one changed, or for None restored. A clash is refused."""
        standard = [binding.key for binding in self.keymap({}).bindings if binding.id == name]
        wanted = standard if key is None else [read_key(key)]
        others = {other: its_key for other, its_key in chosen.items() if other != name}
        changed = others if wanted == standard else others | {name: wanted[0]}
        for game, bindings in self.games.items():
            if clash := _new_clash(bindings, chosen, changed, name):
                title = _(listing(game).title)
                raise Refusal("in {game}, {clash}", game=title, clash=clash)
        return changed


def _ids(bindings: list[Binding]) -> list[str]:
    return list(dict.fromkeys(binding.id for binding in bindings if binding.id))


def _new_clash(
    defaults: list[Binding], before: Mapping[str, str], after: Mapping[str, str], name: str
) -> Refusal | None:
    """Told from the side of the action that moves, even if it is another that would give way."""
    old, new = rebind(defaults, before), rebind(defaults, after)
    if name in new.refused:
        return new.refused[name]
    wanted = {binding.key for binding in new.bindings if binding.id == name}
    holders = (b for b in old.bindings if b.key in wanted and b.id in new.refused)
    return next((taken(holder) for holder in holders if holder.id not in old.refused), None)
