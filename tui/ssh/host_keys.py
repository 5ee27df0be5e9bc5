"""The server's own key, and the file of keys that it lets in."""

import os
from pathlib import Path

import asyncssh

from tapete.core.refusal import Refusal
from tapete.saves.files import read_text


def load_host_key(path: Path) -> asyncssh.SSHKey:
    """Made on first start, and never readable by anyone else, even for a moment."""
    try:
        if not path.exists():
            draft = path.with_suffix(".draft")
            draft.unlink(missing_ok=True)
            with os.fdopen(
                os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb"
            ) as file:
                file.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise Refusal("{file}: {cause}", file=path, cause=error.strerror) from None
    except ValueError:
        raise Refusal("{file}: it is not an SSH private key", file=path) from None


def load_authorized_keys(path: Path) -> asyncssh.SSHAuthorizedKeys:
    try:
        return asyncssh.import_authorized_keys(read_text(path))
    except Refusal as cause:
        raise Refusal("{file}: {cause}", file=path, cause=cause) from None
    except ValueError:
        raise Refusal("{file}: it holds no SSH public key", file=path) from None
