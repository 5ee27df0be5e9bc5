"""Today's challenges, and finding the best move in one position."""

import asyncio
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from tapete.cli.plain.console import Action, Back, Console
from tapete.cli.plain.sitting import Sitting
from tapete.cli.plain.starting import resume_file, start
from tapete.cli.plain.study import alternatives
from tapete.client.games.registry import DAILIES, game_describer, narrator_of
from tapete.client.i18n import _, say
from tapete.client.review.problem import PosedProblem
from tapete.client.scene import Seating
from tapete.client.setup import NewGame
from tapete.client.today import narration
from tapete.client.today.challenges import open_blunder, open_challenge, unsolved_blunders
from tapete.client.words import joined
from tapete.core.game import Game
from tapete.core.refusal import Refusal
from tapete.core.table import seat_alone
from tapete.saves.history.daily import DailyLog


async def today(console: Console) -> None:
    player = console.player
    while True:
        await asyncio.to_thread(player.flush)
        day, log, blunders = date.today(), DailyLog(player.home), unsolved_blunders(player.home)
        results, streak = log.results(day), log.streak(day)
        options: list[tuple[str, Action]] = [
            (
                joined(_(daily.title), narration.outcome(results.get(game))),
                partial(_open, console, game, day),
            )
            for game, daily in DAILIES.items()
        ]
        if blunders:
            opening = partial(open_blunder, player, blunders)
            options.append(
                (narration.blunders_words(len(blunders)), partial(pose, console, opening))
            )
        title = joined(_("Today"), narration.streak_words(streak) if streak else "")
        await console.attempt(await console.choose(title, options))


async def _open(console: Console, game: str, day: date) -> None:
    narrator_of(game)
    found = await asyncio.to_thread(open_challenge, console.player, game, day)
    if isinstance(found, Path):
        await resume_file(console, found)
    elif isinstance(found, PosedProblem):
        await ProblemSitting(console, found).run()
    else:
        await start(console, NewGame(found))


async def pose(console: Console, make: Callable[[], PosedProblem]) -> None:
    await ProblemSitting(console, await asyncio.to_thread(make)).run()


class ProblemSitting(Sitting):
    def __init__(self, console: Console, posed: PosedProblem) -> None:
        self._posed, problem = posed, posed.problem
        game = Game(problem.record)
        seats = problem.record.seats or seat_alone(game, "hard")
        seating = Seating(seats, (problem.seat,), problem=True)
        super().__init__(console, game.name, game.view(problem.seat), seating)
        self._solved = False
        console.say(f"{posed.title}. {_('Find the best move')}.", *self.narrator.opening())
        console.listed = []

    async def catch_up(self) -> None:
        if self._solved:
            raise Back

    async def send(self, move: str) -> None:
        problem, view, describe = self._posed.problem, self.scene.view, game_describer(self.game)
        game = Game(problem.record)
        game.play(problem.seat, move)
        move = game.read_move(game.record().moves[-1])[1]
        if all(problem.listed(move) != other.move for other in problem.alternatives):
            raise Refusal("that is not one of the moves here")
        self._solved = problem.is_solved_by(move)
        self._posed.answered(self._solved)
        if self._solved:
            others = alternatives(problem.alternatives, view, problem.unit, describe)
            self.console.tell(_("Right!"), *map(say, problem.reasons), *others)
        else:
            self.console.tell(describe.move(view, move) + " " + _("is not the best move here."))
