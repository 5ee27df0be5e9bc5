"""A tournament and the club's seasons, in words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from tapete.client.club.narration import game_words, pace_words
from tapete.client.figures import short_date, weekday
from tapete.client.games.registry import game_title
from tapete.client.i18n import N_, _, ngettext
from tapete.client.words import joined
from tapete.core.brackets import Pairing, fill_sides
from tapete.server.protocol.news import TournamentState

SYSTEMS = {"knockout": N_("Knockout"), "round_robin": N_("Round robin")}
LAST_ROUNDS = (N_("Final"), N_("Semi-finals"), N_("Quarter-finals"))


def title(state: TournamentState) -> str:
    return state.name or _("Tournament of {game}").format(game=game_title(state.game))


def dated_title(state: TournamentState) -> str:
    day = state.finished and short_date(state.finished.astimezone().date(), date.today())
    return joined(title(state), day or "")


def rules(state: TournamentState) -> str:
    return joined(game_words(state), pace_words(state))


def terms(state: TournamentState) -> str:
    return joined(_(SYSTEMS[state.system]), rules(state))


def names_words(names: Iterable[str]) -> str:
    *first, last = names
    return _("{ours} and {theirs}").format(ours=", ".join(first), theirs=last) if first else last


def side_words(state: TournamentState, side: int) -> str:
    names = state.entrants[side]
    return "/".join((*names, *[_("bot")] * (state.side_size - len(names)) * bool(state.rounds)))


def pairing_words(state: TournamentState, pairing: Pairing) -> str:
    return " – ".join(side_words(state, side) for side in pairing.players)


def champions_title(state: TournamentState) -> str:
    return ngettext("Champion!", "Champions!", len(state.champions or ()))


def status(state: TournamentState) -> str:
    if state.champions:
        words = ngettext("Champion: {names}", "Champions: {names}", len(state.champions))
        return words.format(names=names_words(state.champions))
    if state.rounds:
        return _("Being played") if state.champions is None else _("Over, with no champion")
    count = sum(map(len, state.entrants))
    words = ngettext("Sign-up: {count} player", "Sign-up: {count} players", count)
    return joined(words.format(count=count), _starting_time(state))


def _starting_time(state: TournamentState) -> str:
    if state.starts is None:
        return ""
    when = state.starts.astimezone()
    return f"{day_words(when.date())} {when:%H:%M}"


def day_words(day: date) -> str:
    today = date.today()
    return _("Today") if day == today else f"{weekday(day)} {short_date(day, today)}"


def has_games_left(state: TournamentState, side: int) -> bool:
    own = (pairing for pairing in state.pairings if side in pairing.sides)
    return side not in state.withdrawn and any(pairing.stage != "decided" for pairing in own)


def partner_request(state: TournamentState, asker: str) -> str:
    words = _("{name} asks to be your partner in “{tournament}”.")
    return words.format(name=asker, tournament=title(state))


def what_next(state: TournamentState, own: str) -> str:
    side = state.side_of(own)
    if not state.rounds:
        if asker := next((asker for asker, asked in state.asks.items() if asked == own), None):
            return _("{name} asks to be your partner.").format(name=asker)
        if own in state.asks:
            return _("Waiting for {name} to accept.").format(name=state.asks[own])
        if state.starts:
            return _("It begins by itself: {when}.").format(when=_starting_time(state))
        if state.organiser == own:
            return _("Others sign up from the lobby. Begin when they are all in.")
        return _("It begins when {name} says so.").format(name=state.organiser)
    if side is None or state.champions is not None:
        return status(state)
    if not has_games_left(state, side):
        return _("You have no games left. You can watch the others.")
    if state.table_of(own):
        return _("Your game is ready. Choose it to play.")
    return _("Your next game opens when your rival is free.")


def entrant_lines(state: TournamentState) -> Iterator[str]:
    for side, names in enumerate(state.entrants):
        lacking = len(names) < state.side_size and not state.rounds
        note = _("withdrew") if side in state.withdrawn else _("in the draw") * lacking
        yield joined(side_words(state, side), note)


def draw_words(state: TournamentState) -> str:
    """How the sides will be completed."""
    if state.rounds or state.side_size == 1:
        return ""
    bots = sum(state.side_size - len(side) for side in fill_sides(state.entrants, state.side_size))
    odd = ngettext(
        "As it stands, a bot fills {count} place.", "As it stands, bots fill {count} places.", bots
    )
    words = _("Those who come alone go into a draw.")
    return f"{words}\n{odd.format(count=bots) if bots else _('A bot fills only an odd place.')}"


def round_title(state: TournamentState, number: int) -> str:
    to_go = len(state.rounds) - 1 - number
    if state.system == "knockout" and to_go < len(LAST_ROUNDS):
        return _(LAST_ROUNDS[to_go])
    return _("Round {number}").format(number=number + 1)


def result_words(state: TournamentState, pairing: Pairing) -> str:
    """Who won a pairing of two sides, and how."""
    sides = sorted(pairing.players, key=lambda side: side != pairing.winner)
    ours, theirs = (names_words(state.entrants[side]) for side in sides)
    words = _("{ours} against {theirs}") if pairing.winner is None else _("{ours} beat {theirs}")
    words = words.format(ours=ours, theirs=theirs)
    if played := state.played.get(pairing.number):
        scores = dict(zip(pairing.players, played.scores, strict=False))
        words += ", " + "–".join(str(scores.get(side, 0)) for side in sides)
        return f"{words}, {_('given up')}" if played.given_up else words
    how = _("settled by the organiser") if pairing.number in state.settled else _("not played")
    return f"{words}, {how}" if pairing.stage == "decided" else words


def bracket_lines(state: TournamentState) -> Iterator[str]:
    yield from (f"{seed}: {line}." for seed, line in enumerate(entrant_lines(state), 1))
    for number, pairings in enumerate(state.rounds):
        for pairing in pairings:
            if len(pairing.players) == 2:
                yield f"{round_title(state, number)}: {result_words(state, pairing)}."


def games(state: TournamentState, own: str) -> Iterator[tuple[str, str]]:
    """A table's code or a finished game's id, and its words. The reader's own game comes first."""
    side = state.side_of(own)
    for pairing in sorted(state.pairings, key=lambda pairing: side not in pairing.players):
        if code := state.tables.get(pairing.number):
            verb = _("Play") if side in pairing.players else _("Watch")
            yield code, joined(verb, pairing_words(state, pairing))
    for pairing in reversed(state.pairings):
        if played := state.played.get(pairing.number):
            yield played.game_id, joined(_("Replay"), pairing_words(state, pairing))


def titles_words(count: int) -> str:
    return ngettext("{count} title", "{count} titles", count).format(count=count) if count else ""


class SeasonLine(NamedTuple):
    place: int
    name: str
    titles: int
    won: int
    played: int

    @property
    def words(self) -> str:
        record = _("won {won} of {played}").format(won=self.won, played=self.played)
        return joined(titles_words(self.titles), record)


def season(tournaments: Iterable[TournamentState], year: int) -> list[SeasonLine]:
    """Of the tournaments that began in that year: by titles, and then by pairings won."""
    titles, won, played = Counter[str](), Counter[str](), Counter[str]()
    for state in tournaments:
        if state.rounds and state.starts and state.starts.astimezone().year == year:
            titles.update(state.champions or ())
            for pairing in state.pairings:
                if pairing.stage == "decided" and len(pairing.players) == 2:
                    played.update(name for side in pairing.players for name in state.entrants[side])
                    won.update(() if pairing.winner is None else state.entrants[pairing.winner])
    scores = {name: (titles[name], won[name]) for name in played}
    ranking = sorted(scores.values(), reverse=True)
    return sorted(
        SeasonLine(ranking.index(score) + 1, name, *score, played[name])
        for name, score in scores.items()
    )
