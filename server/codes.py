"""The secret codes that let a device into an account or a club."""

import secrets
from datetime import timedelta
from hashlib import sha256
from textwrap import wrap

from tapete.server.tables.directory import CODE_LETTERS

LINK_LETTERS = 8
INVITATION_LETTERS = 12
RECOVERY_LETTERS = 20  # 95 bits, so its hash needs no salt and needn't be slow
INVITATION_LIFE = timedelta(days=7)


def new_code(letters: int) -> str:
    return "-".join(wrap("".join(secrets.choice(CODE_LETTERS) for _ in range(letters)), 4))


def code_hash(typed: str) -> str:
    """Case, spaces and dashes make no difference."""
    return sha256("".join(filter(str.isalnum, typed.upper())).encode()).hexdigest()
