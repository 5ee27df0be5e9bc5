"""A finished game, in words."""

import re
from datetime import date

from tapete.client import opponents
from tapete.client.figures import clock, number, ordinal, short_date, signed
from tapete.client.games.registry import LISTINGS, game_title
from tapete.client.i18n import _, plain
from tapete.client.words import joined
from tapete.core.daily import named_day
from tapete.core.engine import RESIGN
from tapete.saves.history.pages import PERSON, Entry

DEAL_NUMBER = re.compile("[0-9]{1,10}")  # any other seed means nothing to a player


def variant_name(game: str, variant: str) -> str:
    return plain(LISTINGS[game].variant_name(variant) if game in LISTINGS else variant)


def opponent_name(game: str, opponent: str) -> str:
    if opponent == PERSON:
        return _("People")
    return opponents.opponent_name(game, opponent) if game in LISTINGS else plain(opponent)


def against(entry: Entry, today: date) -> str:
    """The rivals, or for a game played alone its deal or its day."""
    if people := (*entry.beat, *entry.lost_to):
        return plain(", ".join(people))
    if entry.opponent:
        bots = entry.bots if entry.bots and entry.opponent != PERSON else [entry.opponent]
        return ", ".join(opponent_name(entry.game, bot) for bot in dict.fromkeys(bots))
    if day := named_day(entry.seed or ""):
        return _("Daily, {date}").format(date=short_date(day, today))
    return f"#{entry.seed}" if DEAL_NUMBER.fullmatch(entry.seed or "") else ""


def verdict(entry: Entry) -> tuple[str, str]:
    """How it ended, and in what colour."""
    if entry.big_blinds is not None:
        return f"{signed(entry.big_blinds)} bb", "muted"
    colour = "good" if entry.won else "bad"
    if entry.place and entry.players and entry.players > 2:
        return _("{place} of {count}").format(
            place=ordinal(entry.place), count=entry.players
        ), colour
    if entry.won:
        return _("Win"), colour
    if entry.game in LISTINGS and LISTINGS[entry.game].scored and not entry.opponent:
        return _("Run"), "muted"
    if entry.reason == RESIGN:
        return _("Gave up"), colour
    return ordinal(entry.place) if entry.place and not entry.players else _("Loss"), colour


def cells(entry: Entry, today: date) -> dict[str, str]:
    """By the names that the archive sorts by. `day` is a shorter `finished`."""
    day = entry.finished.date()
    rival = "" if entry.rival_score is None else f"-{entry.rival_score}"
    hour = f" {entry.finished:%H:%M}" if day.year == today.year else ""
    return {
        "day": short_date(day, day),
        "finished": short_date(day, today) + hour,
        "game": game_title(entry.game),
        "variant": variant_name(entry.game, entry.variant),
        "opponent": against(entry, today),
        "result": verdict(entry)[0] + "*" * entry.assisted,
        "score": "" if entry.place and not rival else number(entry.score) + rival,
        "seconds": clock(entry.seconds),
    }


def details(entry: Entry, today: date) -> str:
    """What a row may have no room for."""
    row = cells(entry, today)
    return joined(row["variant"], row["opponent"], row["seconds"], row["finished"])
