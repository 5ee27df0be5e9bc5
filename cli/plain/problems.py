"""Today's challenges, practice, and finding the best move in one position."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from tapete.cli.plain.console import Action, Console
from tapete.cli.plain.sitting import Sitting
from tapete.cli.plain.starting import resume_file, start
from tapete.cli.plain.study import alternatives
from tapete.client.games.registry import DAILIES, game_describer, game_title, narrator_of
from tapete.client.i18n import _, say
from tapete.client.review.practice import Drill, load_drills
from tapete.client.review.problem import PosedProblem, why_no_answer
from tapete.client.scene import Seating
from tapete.client.setup import NewGame
from tapete.client.today import narration
from tapete.client.today.challenges import open_blunder, open_challenge, unsolved_blunders
from tapete.client.words import joined
from tapete.core.game import Game
from tapete.core.message import Message
from tapete.core.table import seat_alone
from tapete.saves.history.daily import DailyLog
from tapete.server.players.priority import think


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
        await ProblemSitting(console, found).solve()
    else:
        await start(console, NewGame(found))


async def pose(console: Console, make: Callable[[], PosedProblem]) -> None:
    await ProblemSitting(console, await think(make)).solve()


async def practice(console: Console) -> None:
    drills = await asyncio.to_thread(load_drills, console.player)

    def options() -> list[tuple[str, Action]]:
        return [
            (
                joined(f"{game_title(topic.game)}: {topic.title}", drill.score),
                partial(_drill, console, drill),
            )
            for topic, drill in drills.items()
        ]

    await console.menu(_("Practice"), options)


async def _drill(console: Console, drill: Drill) -> None:
    while True:
        await pose(console, drill.next_problem)
        if not await console.confirm(f"{drill.score}.", _("Next"), _("Done")):
            return


class _Solved(Exception):
    pass


class ProblemSitting(Sitting):
    def __init__(self, console: Console, posed: PosedProblem) -> None:
        self._posed, problem = posed, posed.problem
        self._heard: set[Message] = set()  # a reason is told only once
        game = Game(problem.record)
        seats = problem.record.seats or seat_alone(game, "hard")
        seating = Seating(seats, (problem.seat,), problem=True)
        super().__init__(console, game.name, game.view(problem.seat), seating)
        console.say(f"{posed.title}. {_('Find the best move')}.", *self.narrator.opening())
        console.listed = []

    async def solve(self) -> None:
        with suppress(_Solved):
            await self.run()

    async def send(self, move: str) -> None:
        problem, view, describe = self._posed.problem, self.scene.view, game_describer(self.game)
        game = Game(problem.record)
        game.play(problem.seat, move)
        move = game.read_move(game.record().moves[-1])[1]  # as the record spells it
        if reason := why_no_answer(problem, move):
            return self.console.say(reason)
        right = problem.is_solved_by(move)
        self._posed.answered(right)
        reasons = [say(each) for each in problem.reasons_against(move) if each not in self._heard]
        self._heard.update(problem.reasons_against(move))
        if not right:
            verdict = describe.move(view, move) + " " + _("is not the best move here.")
            return self.console.tell(verdict, *reasons)
        others = alternatives(
            problem.alternatives, problem.listed(move), view, problem.unit, describe
        )
        self.console.tell(_("Right!"), *reasons, *others)
        raise _Solved
