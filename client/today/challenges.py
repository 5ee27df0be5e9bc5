"""Opening a day's challenge or an old blunder. It reads files: keep it off the event loop."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tapete.client.games.registry import DAILIES
from tapete.client.i18n import _
from tapete.client.player import Player
from tapete.client.review.problem import PosedProblem
from tapete.core.game import Game
from tapete.core.refusal import Refusal
from tapete.core.replay import Replay
from tapete.core.review import Alternative, Problem
from tapete.saves.history.daily import DailyResult, add_try, day_of
from tapete.saves.history.finish import finished_file, read_finished
from tapete.saves.history.reviews import Blunder, load_reviews, mark_solved
from tapete.saves.home import Home


class OldBlunder(NamedTuple):
    game_id: str
    blunder: Blunder


def open_challenge(player: Player, game: str, day: date) -> Path | Game | PosedProblem:
    """The save of a challenge that was left unfinished, or else a new one."""
    for save in player.unfinished().saves:
        if save.game.name == game and not save.record.assisted and day_of(save.record) == day:
            return save.file
    challenge = DAILIES[game].make(day)
    if isinstance(challenge, Game):
        return challenge

    def answered(right: bool) -> None:
        attempt = DailyResult(day=day, game=game, done=right, on_time=right and day == date.today())
        player.write_until_done(partial(add_try, player.home, attempt))

    return PosedProblem(_(DAILIES[game].title), _explained(challenge), answered)


def unsolved_blunders(home: Home) -> list[OldBlunder]:
    """The oldest first, of the games that are still kept."""
    return [
        OldBlunder(summary.id, blunder)
        for summary in load_reviews(home)
        for blunder in summary.blunders
        if not blunder.solved and finished_file(home, summary.id).exists()
    ]


def open_blunder(player: Player, blunders: Sequence[OldBlunder]) -> PosedProblem:
    """The first that opens, so that one damaged game doesn't hold up the rest."""
    for old in blunders[:-1]:
        with suppress(Refusal):
            return _pose(player, old)
    return _pose(player, blunders[-1])


def _pose(player: Player, old: OldBlunder) -> PosedProblem:
    blunder, tries = old.blunder, list[bool]()

    def answered(right: bool) -> None:
        """Only a first try counts, since with enough of them any move is found."""
        if right and not tries:
            player.write_until_done(partial(mark_solved, player.home, old.game_id, blunder.move))
        tries.append(right)

    replay = Replay.of(read_finished(player.home, old.game_id))
    alternatives = tuple(Alternative(*pair) for pair in blunder.values.items())
    problem = Problem(replay.before(blunder.move), replay.seat or 0, blunder.best, alternatives)
    return PosedProblem(_("Your blunder"), _explained(problem), answered)


def _explained(problem: Problem) -> Problem:
    game = Game(problem.record)
    return game.spec.explained(problem, game.view(problem.seat))
