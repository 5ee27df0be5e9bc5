"""The rows of Snake's form, and the options and seats that their values stand for."""

from collections.abc import Mapping
from typing import Any

from tapete.client.fields import Choice, Field
from tapete.client.i18n import N_, _
from tapete.client.opponents import LEVELS
from tapete.core.record import Seat
from tapete.core.snake.options import MOST_SNAKES, Options
from tapete.core.table import USUAL_LEVEL

SPEEDS = {5: N_("Very slow"), 7: N_("Slow"), 10: N_("Normal"), 15: N_("Fast"), 20: N_("Very fast")}
SHARED_SPEED = 7  # A turn's trip over the network must take less than a tick.
RIVALS_GROWTH = 3  # Long snakes keep a round short.


def alone_fields() -> list[Field]:
    paces = [Choice(False, _("Keeps its speed")), Choice(True, _("Speeds up"))]
    return [_speed(Options().speed), Field("rising", _("As it grows"), paces), *_variety()]


def rival_fields(chosen: Mapping[str, Any], shared: bool) -> list[Field]:
    snakes = [Choice(count, str(count)) for count in range(2, MOST_SNAKES + 1)]
    people = [Choice(1, _("Just me")), Choice(2, _("Two, one keyboard"))]
    levels = [Choice(level, _(name)) for level, name in LEVELS.items()]
    rounds = [Choice(count, str(count)) for count in (1, 2, 3, 5, 10)]
    seats, players = Field("snakes", _("Snakes"), snakes), Field("people", _("Players"), people)
    has_bots = shared or seats.value(chosen) > players.value(chosen)
    return [
        seats,
        *([] if shared else [players]),
        *([Field("bot", _("Bots"), levels, USUAL_LEVEL)] if has_bots else []),
        _speed(SHARED_SPEED if shared else Options().speed),
        Field("rounds", _("Rounds to win"), rounds, Options().rounds),
        *_variety(),
    ]


def _speed(default: int) -> Field:
    speeds = [Choice(speed, f"{_(name)} ({speed})") for speed, name in SPEEDS.items()]
    return Field("speed", _("Speed"), speeds, default)


def _variety() -> list[Field]:
    return [
        Field("wrap", _("Edges"), [Choice(False, _("Deadly")), Choice(True, _("Wrap around"))]),
        Field("foods", _("Foods at once"), [Choice(count, str(count)) for count in (1, 3, 5, 10)]),
        Field("portals", _("Portals"), [Choice(False, _("No")), Choice(True, _("Yes"))]),
    ]


def chosen_options(values: Mapping[str, Any]) -> Options:
    options = {key: value for key, value in values.items() if key in Options.__struct_fields__}
    return Options(**options, growth=RIVALS_GROWTH if "snakes" in values else 1)


def chosen_seats(values: Mapping[str, Any]) -> tuple[Seat, ...]:
    people = values.get("people", 1)
    return (*[Seat()] * people, *[Seat(bot=values.get("bot"))] * (values.get("snakes", 1) - people))
