"""The player's own choices for solitaire, as they are kept in the settings."""

from collections.abc import Mapping
from typing import Any

from tapete.core.solitaire.variants import Family, Variant

CLICK_MOVES = "click_moves"


def safe_up_key(rules: Variant) -> str:
    return f"safe_up_{rules.family.name.lower()}"


def safe_up(rules: Variant, chosen: Mapping[str, Any]) -> bool:
    """Whether safe cards go up by themselves. Players of Klondike and FreeCell expect it."""
    return chosen.get(safe_up_key(rules), rules.family is not Family.SPANISH) is True
