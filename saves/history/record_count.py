"""How many records `finished/` holds, without listing them all each time."""

import os
from contextlib import suppress

from msgspec import Struct

from tapete.saves.home import Home


class RecordCount(Struct, forbid_unknown_fields=True):
    """For each folder in `finished/`, when it last changed and how many records it had then."""

    changed: dict[str, int] = {}
    records: dict[str, int] = {}

    def update(self, home: Home) -> int:
        """List the folders that have changed, and return the count of all."""
        changed, records = {}, {}
        with suppress(OSError), os.scandir(home.path / "finished") as folders:
            for folder in folders:
                with suppress(OSError):
                    name, time = folder.name, folder.stat().st_ctime_ns
                    if name.isprintable():  # or TOML could not hold it
                        known = self.changed.get(name) == time
                        records[name] = self.records[name] if known else _count(folder.path)
                        changed[name] = time
        self.changed, self.records = changed, records
        return sum(records.values())


def _count(folder: str) -> int:
    return sum(name.endswith(".toml") for name in os.listdir(folder))  # noqa: PTH208 (far quicker)
