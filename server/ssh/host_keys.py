"""The server's own keys."""

import os
from pathlib import Path

import asyncssh

from tapete.core.refusal import Refusal
from tapete.saves.files import sync_to_disk

# Some phones' clients don't know Ed25519.
ALGORITHMS = {"host_key": "ssh-ed25519", "host_key_ecdsa": "ecdsa-sha2-nistp256"}


def load_host_keys(folder: Path) -> list[asyncssh.SSHKey]:
    """Each is made the first time that it is missing."""
    return [_load(folder / name, algorithm) for name, algorithm in ALGORITHMS.items()]


def _load(path: Path, algorithm: str) -> asyncssh.SSHKey:
    try:
        if not path.exists():
            _write_privately(path, asyncssh.generate_private_key(algorithm).export_private_key())
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise Refusal("{file}: {cause}", file=path, cause=error.strerror) from None
    except ValueError:
        raise Refusal("{file}: it is not an SSH private key", file=path) from None


def _write_privately(path: Path, data: bytes) -> None:
    """The file is never readable by anyone else, even for a moment."""
    draft = path.with_suffix(".draft")
    draft.unlink(missing_ok=True)
    with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
        file.write(data)
        file.flush()
        sync_to_disk(file.fileno())
    draft.replace(path)
