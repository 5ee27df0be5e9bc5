"""Who each snake is and what became of it, in sentences."""

from typing import Any

from textual.content import Content

from tapete.client.games.snake.names import points
from tapete.client.i18n import N_, _, plain
from tapete.client.opponents import opponent_name
from tapete.client.scene import Ending, Seating
from tapete.core.snake.campaign import CAMPAIGN, stage_number
from tapete.core.snake.view import Ending as Cause
from tapete.core.snake.view import SnakeView
from tapete.tui.games.snake.tiles import SKINS
from tapete.tui.widgets.text import styled

CAUSES: dict[str, str] = {
    Cause.WALL: N_("You hit a wall"),
    Cause.EDGE: N_("You ran off the edge"),
    Cause.BITE: N_("You bit yourself"),
    Cause.RIVAL: N_("You ran into a rival"),
    Cause.HEAD_ON: N_("You crashed head-on"),
    Cause.TIME: N_("Time is up"),
    Cause.GOAL: N_("Goal reached!"),
    Cause.FULL: N_("You filled the maze!"),
    Cause.RESIGNED: N_("You gave up"),
}


def swatch(seat: int) -> Content:
    """A piece of that snake's body."""
    skin = SKINS[seat]
    return styled(skin.pattern * 2, "ink", skin.body) if seat else styled("██", skin.body)


def seat_name(seating: Seating, seat: int) -> str:
    sitter = seating.seats[seat]
    if seating.mine == (seat,):
        return _("You")
    if sitter.name:
        return plain(sitter.name)
    if sitter.bot:
        return opponent_name("snake", sitter.bot)
    return _("Player {number}").format(number=seat + 1)


def round_result(view: SnakeView, seating: Seating) -> Content:
    winner = view.events[-1].winner
    if winner is None:
        return Content(_("Nobody takes the round"))
    words = _("You take the round") if seating.mine == (winner,) else _("{name} takes the round")
    return Content.assemble(swatch(winner), " ", words.format(name=seat_name(seating, winner)))


def ending_alone(view: SnakeView, beat_ghost: bool) -> Ending:
    assert view.outcome is not None
    facts = [points(view.own.score), _("Length {length}").format(length=len(view.own.body))]
    facts += [_("You beat your ghost!")] * beat_ghost
    role = "bad" if view.outcome.winner is None else "good"
    return Ending(_(CAUSES[view.outcome.reason]), role, [" · ".join(facts)])


def ending_with_rivals(view: SnakeView, seating: Seating) -> Ending:
    by_wins = sorted(range(len(view.snakes)), key=lambda seat: -view.snakes[seat].rounds_won)
    places = [
        swatch(seat) + f" {seat_name(seating, seat)}: {view.snakes[seat].rounds_won}"
        for seat in by_wins
    ]
    standings: list[Any] = [
        Content("   ").join(places[at : at + 2]) for at in range(0, len(places), 2)
    ]
    winner = view.outcome.winner if view.outcome else None
    if winner is None:
        return Ending(_(CAUSES[Cause.TIME if view.outcome else Cause.RESIGNED]), "bad", standings)
    if seating.mine != (winner,):
        headline = _("{name} wins").format(name=seat_name(seating, winner))
        if seating.seats[winner].bot:  # its level is no name: several may share it
            headline = _("A bot wins")
        return Ending(headline, "bad" if len(seating.mine) == 1 else "accent", standings)
    last_stage = stage_number(view.variant) == len(CAMPAIGN) and not seating.shared
    headline = _("You have finished the campaign!") if last_stage else _("You win!")
    return Ending(headline, "good", standings)
