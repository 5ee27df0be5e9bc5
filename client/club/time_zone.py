"""A player's time zone, which decides when their day's challenges change."""

import os
import time
from functools import cache
from importlib.resources import files
from pathlib import Path
from zoneinfo import TZPATH, available_timezones

from tapete.server.players.context import BROWSER_ZONE

SERVERS_ZONE = os.environ.get("TZ")  # read before a player's process clears its environment


@cache
def zones() -> list[str]:
    """Those named after a place. In the likes of Etc/GMT+3, the sign is the wrong way round."""
    places = (zone for zone in available_timezones() if "/" in zone and zone[:4] != "Etc/")
    return ["UTC", *sorted(places)]


def use_time_zone(zone: str) -> None:
    """For the whole process. TZ may name any file, so only a known zone is put there."""
    zone = zone or os.environ.get(BROWSER_ZONE, "")
    chosen = f":{_zone_file(zone)}" if zone and zone in zones() else SERVERS_ZONE
    if chosen is None:
        os.environ.pop("TZ", None)
    else:
        os.environ["TZ"] = chosen
    time.tzset()


def _zone_file(zone: str) -> Path:
    """The one that ZoneInfo reads. Given a name, the C library would look only in the system's."""
    folders = (*TZPATH, str(files("tzdata") / "zoneinfo"))
    return next(file for folder in folders if (file := Path(folder, zone)).is_file())
