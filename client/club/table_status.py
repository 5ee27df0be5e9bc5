"""What a shared table adds to its game's scene: who is awaited, the clock, and forfeits."""

from collections.abc import Iterator
from time import time
from typing import Any

from tapete.client.club.narration import time_left
from tapete.client.i18n import _
from tapete.client.pacing import PACES, paced
from tapete.client.scene import Ending, Scene
from tapete.client.words import Spans, span
from tapete.core.registry import SPECS
from tapete.server.protocol import news

LONGEST_PAUSE = 4.0  # others are waiting
HURRY_SECONDS = 10
ALARM, CLOCK, QUIET = ("on_accent", "bad"), ("text", "panel_raised"), ("muted", "panel")


def pause(state: news.TableState, scene: Scene[Any], pace: str) -> float:
    """A person takes their own time to move, and needs no pretended thought."""
    if not PACES[pace] or any(state.chairs[seat].bot is None for seat in scene.view.to_move):
        return 0.0
    return min(paced(scene.pause, pace), LONGEST_PAUSE)


def may_claim(state: news.TableState, scene: Scene[Any]) -> bool:
    return bool(state.claimable) and scene.may_give_up


def may_ask_for_rematch(state: news.TableState) -> bool:
    return state.allows_rematch and state.seat is not None


def status(state: news.TableState, scene: Scene[Any]) -> str:
    """Why play is held up, in place of the game's own prompt."""
    clocked = SPECS[state.game].clocked
    if scene.behind:
        return ""
    if clocked and scene.can_act and state.chairs[state.seat or 0].bot:
        return _("A bot steers for you. Turn to take over.")
    if state.paused and (clocked or not scene.awaited):
        names = ", ".join(chair.name or "" for chair in state.chairs if chair.away)
        return _("Waiting for {name} to come back.").format(name=names)
    awaited = [state.chairs[seat] for seat in scene.view.to_move]
    if not awaited or scene.awaited:
        return ""
    if may_claim(state, scene) and not awaited[0].bot:
        name = state.chairs[state.claimable[0]].name
        by_key = _("{name} is out of time. Press ! to claim the game.")
        words = by_key if scene.keys else _("{name} is out of time. You may claim the game.")
        return words.format(name=name)
    if not all(chair.away and not (chair.bot or chair.sitting_out) for chair in awaited):
        return ""
    if state.days:
        return _("It is {name}'s turn. Come back later.").format(name=awaited[0].name)
    return _("Waiting for {name} to come back.").format(name=awaited[0].name)


def tags(state: news.TableState, own_turn: bool) -> Iterator[Spans]:
    """The most needed first."""
    if state.deadline:
        hurry = own_turn and state.deadline - time() <= HURRY_SECONDS
        yield span(time_left(state), *(ALARM if hurry else CLOCK))
    for chair in state.chairs:
        if chair.sitting_out:
            yield span(_("{name} sits out").format(name=chair.name), *ALARM)
        elif (chair.away or (chair.name and chair.bot)) and not state.days:
            words = _("a bot plays for {name}") if chair.bot else _("{name} is away")
            words = _("{name} has left") if state.stage == "over" else words
            yield span(words.format(name=chair.name), *ALARM)
    if state.seat is None:
        yield span(_("you are watching"), *QUIET)
    elif state.spectators:
        first, *more = state.spectators
        names = f"{first} +{len(more)}" if more else first
        yield span(_("watching: {name}").format(name=names), *QUIET)
    yield span(state.code, *QUIET)


def ending_by_forfeit(state: news.TableState) -> Ending | None:
    """The game's own ending knows nothing of who abandoned it."""
    if state.seat is None:
        return None
    own = state.chairs[state.seat]
    if own.forfeited:
        return Ending(_("Forfeit"), "bad", [_("You were away too long, or ran out of time.")])
    if own.won_by_forfeit:
        names = ", ".join(chair.name or "" for chair in state.chairs if chair.forfeited)
        return Ending(_("You win!"), "good", [_("{name} abandoned the game.").format(name=names)])
    return None
