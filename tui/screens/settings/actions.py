"""The actions whose keys can be changed: each game's bindings that have an id."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from textual.binding import Binding

from tapete.client.games.registry import game_title
from tapete.client.i18n import _
from tapete.core.refusal import Refusal
from tapete.core.registry import GAMES
from tapete.tui.keymap import NO_KEY, Keymap, declared_bindings, read_key, rebind, taken
from tapete.tui.screens.game import GameScreen
from tapete.tui.screens.new_game import form_bindings
from tapete.tui.screens.play import PlayScreen, play_bindings
from tapete.tui.widgets.game_area import GameArea


@dataclass(frozen=True)
class Actions:
    screens: list[tuple[str, list[Binding]]]  # a game, and one of its screens' standard bindings

    @classmethod
    def load(cls) -> Self:
        return cls([(game, of(game)) for game in GAMES for of in (play_bindings, form_bindings)])

    def pages(self) -> dict[str, list[str]]:
        """Binding ids under a title: each game's own, then those of them all."""
        common = _ids(declared_bindings(GameScreen, PlayScreen, GameArea))
        pages: dict[str, list[str]] = {}
        for game, bindings in self.screens:
            names = pages.setdefault(game_title(game), [])
            names += [name for name in _ids(bindings) if name not in (*common, *names)]
        return {title: names for title, names in pages.items() if names} | {_("All games"): common}

    def keymap(self, chosen: Mapping[str, str]) -> Keymap:
        """Every game's together."""
        keymaps = [rebind(bindings, chosen) for _game, bindings in self.screens]
        return Keymap(
            list(dict.fromkeys(binding for keymap in keymaps for binding in keymap.bindings)),
            {name: cause for keymap in keymaps for name, cause in keymap.refused.items()},
        )

    def change(self, chosen: Mapping[str, str], name: str, key: str | None) -> dict[str, str]:
        """The player's keys with one changed, or for None restored. A clash is refused."""
        key = key and read_key(key)
        standard = {binding.key for binding in self.keymap({}).bindings if binding.id == name}
        others = {other: its_key for other, its_key in chosen.items() if other != name}
        changed = others if key is None or {key} == standard else others | {name: key}
        for game, bindings in self.screens:
            if clash := _new_clash(bindings, chosen, changed, name):
                title = game_title(game)
                raise Refusal("in {game}, {clash}", game=title, clash=clash)
        return changed


def _ids(bindings: list[Binding]) -> list[str]:
    """One with no description has an id only so that Textual's keymap can keep or drop its key."""
    return list(dict.fromkeys(b.id for b in bindings if b.id and b.description))


def _new_clash(
    defaults: list[Binding], before: Mapping[str, str], after: Mapping[str, str], name: str
) -> Refusal | None:
    """Told from the side of the action that moves, even if it is another that would give way."""
    old, new = rebind(defaults, before), rebind(defaults, after)
    if name in new.refused:
        return new.refused[name]
    wanted = {binding.key for binding in new.bindings if binding.id == name}
    # A spare key gives way to a stored choice, but a new choice may not take it.
    keyless = {binding.action for binding in new.bindings if binding.key == NO_KEY}
    refused = new.refused.keys() - old.refused.keys()
    losers = (b for b in old.bindings if b.id in refused or b.action in keyless)
    return next((taken(loser) for loser in losers if loser.key in wanted), None)
