"""What bots and the other people at a table are called."""

from collections import Counter
from collections.abc import Callable, Sequence

from tapete.client.i18n import N_, _, plain
from tapete.core.bots import bot_characters
from tapete.core.record import Seat

LEVELS = {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard")}
LEVEL_HINTS = {
    "easy": N_("Plays by whim. Good for learning the game."),
    "normal": N_("Plays its cards sensibly, and bets on what it holds."),
    "hard": N_("Bluffs, reads your bluffs, and plays to the score."),
}


def opponent_name(game: str, level: str) -> str:
    """Of a level or a character."""
    if level in LEVELS:
        return _(LEVELS[level])
    character = bot_characters(game).get(level)
    return character.name if character else plain(level)


def seat_names(game: str, seats: Sequence[Seat], nickname: Callable[[int], str]) -> tuple[str, ...]:
    """Each seat's own name; or else the game's `nickname` for it, if it has one; or else its
    bot's name. One that is there several times is numbered from its second.
    """
    names, seen = [], Counter[str]()
    for number, seat in enumerate(seats):
        name = plain(seat.name or "") or nickname(number) or opponent_name(game, seat.bot or "")
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} {seen[name]}")
    return tuple(names)


def against(game: str, seats: Sequence[Seat]) -> str:
    """Whom a game is against, or nothing if it is played alone."""
    levels = [seat.bot for seat in seats if seat.bot]
    if len(set(levels)) > 1:
        return _("against a mixed table")
    if levels:
        return _("against {level}").format(level=opponent_name(game, levels[0]))
    return _("between people") if len(seats) > 1 else ""
