"""Tables, people and notices, in words."""

from collections.abc import Iterator
from math import ceil
from time import time

from tapete.client.figures import clock
from tapete.client.games.registry import LISTINGS, game_title
from tapete.client.i18n import N_, _, ngettext
from tapete.client.words import joined
from tapete.saves.club.inbox import Notice, NoticeKind
from tapete.saves.club.leaderboard import Period
from tapete.server.protocol.news import DeviceFacts, Leader, Presence, TableState, TournamentState

DOING = {
    "nothing": N_("free to play"),
    "alone": N_("{game}, alone"),
    "waiting": N_("waits for {game}"),
    "playing": N_("plays {game}"),
    "watching": N_("watches {game}"),
}
NOTICES: dict[NoticeKind, str] = {
    "challenged": N_("{name} challenges you to {game}."),
    "declined": N_("{name} declined your challenge."),
    "sat_down": N_("{name} sat down at your {game} table."),
    "removed": N_("{name} removed you from their {game} table."),
    "your_turn": N_("It is your turn at {game}."),
    "table_ready": N_("Your tournament game against {name} is ready."),
    "won": N_("You won your game of {game} while you were away."),
    "lost": N_("You lost your game of {game} while you were away."),
    "forfeited": N_("You stayed away from your game of {game}, and lost it by forfeit."),
    "cashed_out": N_("Your {game} table has closed. Its ledger ends the replay in your history."),
    "champion": N_("The {game} tournament is over, and the title goes to {name}."),
    "withdrew": N_("{name} has withdrawn your side from the {game} tournament."),
    "wrote": N_("{name} has written at your {game} table."),
}


def game_words(state: TableState | TournamentState) -> str:
    return f"{game_title(state.game)}: {LISTINGS[state.game].variant_name(state.variant)}"


def people_words(state: TableState, but: str = "") -> str:
    names = (chair.name for chair in state.chairs if not chair.left)
    return ", ".join(name for name in names if name and name != but)


def table_status(state: TableState, own_name: str) -> str:
    """What the table is to whoever is reading the list."""
    if state.challenged == own_name:
        return _("Challenges you")
    if state.awaits_me:
        return _("Your turn") if state.stage == "playing" else _("Waiting for you")
    if state.seat is not None:
        return _("Your seat")
    if free := state.vacancies + sum(not (chair.name or chair.bot) for chair in state.chairs):
        return ngettext("{count} seat free", "{count} seats free", free).format(count=free)
    return _("Watch")


def days_words(days: int) -> str:
    return ngettext("{count} day a move", "{count} days a move", days).format(count=days)


def pace_words(state: TableState | TournamentState) -> str:
    if state.days:
        return days_words(state.days)
    return _("{count} s a move").format(count=state.clock) if state.clock else ""


def time_left(state: TableState, in_sentence: bool = False) -> str:
    if state.deadline is None:
        return ""
    seconds = max(ceil(state.deadline - time()), 0)
    if seconds > 3600:
        hours = _("{count} h") if in_sentence else _("{count} h left")
        return hours.format(count=round(seconds / 3600))
    return clock(min(seconds, state.clock) if state.stage == "playing" and state.clock else seconds)


def waiting_words(state: TableState) -> str:
    away = ", ".join(chair.name or "" for chair in state.chairs if chair.away)
    if state.seat is None and not state.tournament:
        return _("Every seat is taken, so you are watching.")
    if state.tournament:
        words = _("Waiting for {name}. Whoever is missing forfeits in {time}.")
        return words.format(name=away, time=time_left(state, in_sentence=True))
    if state.challenged:
        return _("Waiting for {name} to accept.").format(name=state.challenged)
    if state.seat == state.host:
        return _("Your seat is kept if you go elsewhere.")
    host = state.chairs[state.host or 0]
    return _("Waiting for {name} to start.").format(name=host.name)


def seat_lines(state: TableState) -> Iterator[str]:
    for seat, chair in enumerate(state.chairs):
        partner = (
            state.seat not in (None, seat) and state.teams[seat] == state.teams[state.seat or 0]
        )
        name = chair.name or (_("bot") if state.tournament else _("free"))
        who = joined(name, _("partner") * partner, _("away") * chair.away)
        yield _("Seat {number}: {who}.").format(number=seat + 1, who=who)


def _table_remarks(state: TableState, own_name: str) -> Iterator[str]:
    """What holds at a table beside its game, for a listener to be told as each begins."""
    for chair in state.chairs:
        if chair.name and chair.away and not state.days:
            words = _("a bot plays for {name}") if chair.bot else _("{name} is away")
            yield (_("{name} has left") if state.stage == "over" else words).format(name=chair.name)
    for seat in state.claimable:
        yield _("{name} is out of time. Type claim to win.").format(name=state.chairs[seat].name)
    yield from (_("watching: {name}").format(name=name) for name in state.spectators)
    yield from (rating_words(state), rematch_words(state, own_name))


def table_news(before: TableState, state: TableState, own_name: str) -> Iterator[str]:
    for seat, (was, chair) in enumerate(zip(before.chairs, state.chairs, strict=False)):
        back = was.away and was.name == chair.name and not (chair.away or chair.left)
        if back and not state.days and seat != state.seat:
            yield _("{name} is back").format(name=chair.name)
    known = {*_table_remarks(before, own_name)}
    yield from (remark for remark in _table_remarks(state, own_name) if remark not in known)


def doing_words(person: Presence | None) -> str:
    if person is None:
        return _("not connected")
    doing = _(DOING[person.doing]).format(game=person.game and game_title(person.game))
    return joined(doing, _("muted") if person.muted else "")


def notice_words(notice: Notice) -> str:
    return _(NOTICES[notice.kind]).format(name=notice.name, game=game_title(notice.game))


def rating_words(state: TableState) -> str:
    """What a finished game did to the reader's rating."""
    if state.seat is None or state.rated is None or state.cash:
        return ""
    if rating := state.chairs[state.seat].rating:
        before, after = map(round, rating)
        return _("Rating {rating} ({change})").format(rating=after, change=f"{after - before:+}")
    return _("Not rated")


def rematch_words(state: TableState, own_name: str) -> str:
    if own_name in state.rematch:
        return _("Waiting for the others to ask for a rematch.")
    return _("{name} wants a rematch.").format(name=state.rematch[0]) if state.rematch else ""


def empty_board_words(period: Period) -> str:
    if period == "today":
        return _("Nobody has finished today's daily game yet.")
    return _("Nobody has finished a game yet. The first place is free.")


def key_note(key: DeviceFacts) -> str:
    if key.in_use:
        return _("this device")
    return _("added {date}").format(date=key.added) if key.added else _("the first")


def link_words(minutes: int) -> str:
    text = _("Use this on your other device within {minutes} min. Give it to nobody else.")
    return text.format(minutes=minutes)


def recovery_words() -> str:
    return _(
        "Write this down: it is not shown again. If you lose your devices, use it on a new one, "
        "which takes their place."
    )


def standing_words(game: str, leader: Leader) -> str:
    tally = leader.tally
    if LISTINGS[game].scored and tally.best_score:
        record = _("best {score}").format(score=tally.best_score)
    else:
        record = _("won {won} of {played}").format(won=tally.won, played=tally.played)
    rating = _("rating {rating}").format(rating=round(leader.rating)) if leader.rating else ""
    return joined(rating, record)
