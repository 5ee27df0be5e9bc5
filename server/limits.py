"""What one client may take from the server. Each limit is a flag of `tapete serve`."""

import resource
from contextlib import suppress
from dataclasses import dataclass, field, replace

from tapete.core.message import N_
from tapete.server.log import log

FILES_PER_PLAYER = 5
SPARE_FILES = 64  # for the server's own files, and for connections that are still logging in


def _limit(default: int, meaning: str) -> int:
    return field(default=default, metadata={"help": meaning})


@dataclass(frozen=True, kw_only=True)
class Limits:
    max_connections: int = _limit(100, N_("players connected at once"))
    max_per_address: int = _limit(50, N_("players connected from one address"))
    login_seconds: int = _limit(30, N_("time to log in"))
    idle_seconds: int = _limit(1800, N_("time without a key or a click"))
    stall_seconds: int = _limit(30, N_("time that a client may leave output unread"))
    max_columns: int = _limit(250, N_("the widest window that is drawn"))
    max_rows: int = _limit(80, N_("the tallest window that is drawn"))
    input_rate: int = _limit(8000, N_("bytes a second from one client"))
    memory_mb: int = _limit(400, N_("memory for one player's process"))
    max_saves: int = _limit(50, N_("unfinished games for one player"))
    max_storage_mb: int = _limit(200, N_("room on the disk for one account"))
    max_new_accounts: int = _limit(200, N_("new accounts from one address in a day"))
    max_tables: int = _limit(5, N_("seats at shared tables for one player"))
    grace_seconds: int = _limit(60, N_("time before a bot plays a dropped player's seat"))
    forfeit_seconds: int = _limit(300, N_("time that a rival may keep a table waiting"))
    link_seconds: int = _limit(600, N_("time to use a code that links a key"))
    warning_seconds: int = _limit(5, N_("time between the warning of a stop and the stop"))


def fit_open_file_limit(limits: Limits) -> Limits:
    """Raise the system's limit on open files as far as the players need, or else take fewer."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    needed = limits.max_connections * FILES_PER_PLAYER + SPARE_FILES
    if soft == resource.RLIM_INFINITY or soft >= needed:
        return limits
    with suppress(ValueError, OSError):
        raised = needed if hard == resource.RLIM_INFINITY else min(needed, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
        soft = raised
    most = max((soft - SPARE_FILES) // FILES_PER_PLAYER, 1)
    if most < limits.max_connections:
        log(f"warning the limit of {soft} open files leaves room for {most} players")
    return replace(limits, max_connections=most)
