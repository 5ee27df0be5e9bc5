"""Commands, processes and OpenSSH, for the tests that use the real ones."""

import json
import os
import socket
import subprocess
from pathlib import Path

from tests.terminal import TAPETE


def tapete(*arguments, **env):
    command = [TAPETE, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, text=True, stdin=subprocess.DEVNULL, env=os.environ | env
    )


def saved_moves(home):
    """How many moves each unfinished game has."""
    listed = json.loads(tapete("saves", "--json", TAPETE_HOME=str(home)).stdout)
    return [save["moves"] for save in listed]


def _processes():
    """Each living process's parent."""
    listing = subprocess.run(["ps", "-A", "-o", "pid=,ppid=,stat="], capture_output=True, text=True)
    rows = (line.split() for line in listing.stdout.splitlines())
    return {int(pid): int(parent) for pid, parent, state in rows if not state.startswith("Z")}


def descendants(pid):
    parents, found = _processes(), {pid}
    while more := {child for child, parent in parents.items() if parent in found} - found:
        found |= more
    return found - {pid}


def alive(pids):
    return set(pids) & set(_processes())


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def new_key(path):
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    return Path(path)


def ssh_command(port, key=None, *arguments, user="ana", flags=("-t",)):
    """OpenSSH on loopback, using none of this machine's own keys or settings."""
    options = {
        "StrictHostKeyChecking": "no",
        "UserKnownHostsFile": "/dev/null",
        "LogLevel": "ERROR",
        "IdentitiesOnly": "yes",
        "IdentityAgent": "none",
        "IdentityFile": key or "none",
    }
    settings = [f"-o{name}={value}" for name, value in options.items()]
    target = ["-p", str(port), "-l", user, "127.0.0.1"]
    return ["ssh", "-F", "/dev/null", *flags, *settings, *target, *arguments]
