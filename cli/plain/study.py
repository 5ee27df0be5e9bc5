"""Hearing a game again, and its review."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from tapete.cli.plain.console import Action, Back, Commands, Console, Quit
from tapete.cli.plain.sitting import Sitting
from tapete.cli.plain.starting import start
from tapete.client.background import with_progress
from tapete.client.games.registry import game_describer, game_title
from tapete.client.games.spec import Describer
from tapete.client.i18n import N_, _, decimal, say
from tapete.client.review import narration
from tapete.client.review.reviewed import Item, Reviewed, Subject
from tapete.client.scene import Seating
from tapete.client.setup import NewGame
from tapete.client.words import Words, fill
from tapete.core.engine import View
from tapete.core.game import Game
from tapete.core.replay import Replay
from tapete.core.review import Alternative, Decision, Grade
from tapete.saves.history.pages import Entry

MOST_ALTERNATIVES = 4


async def replay_each(console: Console, replays: Sequence[Replay]) -> None:
    for each in replays:
        with suppress(Back):
            await replay(console, each)


async def replay(console: Console, game: Replay) -> None:
    """It stops after each hand. Once input has ended, it tells all the rest."""
    sitting = Sitting(console, game.game, game.views[0], Seating(game.seats))
    console.say(f"{game_title(game.game)}.", *sitting.narrator.opening())
    step, goal = 0, game.jump(0, 1)
    while True:
        while step < min(goal, game.last):
            step += 1
            view = game.views[step]
            sitting.see(view)
            await asyncio.sleep(0)
        if step == game.last:
            break
        goals = [
            (_("Go on"), game.jump(step, 1)),
            (_("One move"), step + 1),
            (_("To the end"), game.last),
        ]
        try:
            goal = await console.choose("", goals, sitting.commands())
        except Quit:
            if not console.keyboard.ended:
                raise
            goal = game.last
    if sitting.scene.over:
        sitting.tell_ending(sitting.scene.ending)


async def review_entry(console: Console, entry: Entry) -> None:
    await review(console, Subject.of_entry(console.player, entry))


async def review_each(console: Console, replays: Sequence[Replay]) -> None:
    """Once input has ended, each still gets its summary."""
    for each in replays:
        try:
            await review(console, Subject.of_replay(each))
        except (Back, Quit) as leaving:
            if isinstance(leaving, Quit) and not console.keyboard.ended:
                raise


async def review(console: Console, subject: Subject) -> None:
    """The summary and the costliest decisions come unasked."""
    console.say(_("Going over your moves…"))
    reviewed = await with_progress(partial(subject.review, console.player.home))
    describe, sections = game_describer(subject.game), reviewed.sections()
    summary = reviewed.comparison or [narration.summary(reviewed.review)]
    console.tell(*summary, narration.why_ungraded(reviewed.review))
    for item in sections.get(_("Costliest"), ()):
        console.tell(*_details(reviewed, item, describe))
    options: list[tuple[Words, Action]] = [
        (title, partial(_browse, console, reviewed, items)) for title, items in sections.items()
    ]
    if not reviewed.replay.is_joined:
        options.append((_("Hear the game again"), partial(replay, console, reviewed.replay)))
    if options:
        await console.menu(_("Review"), lambda: options)


async def _browse(console: Console, reviewed: Reviewed, items: Sequence[Item]) -> None:
    describe = game_describer(reviewed.replay.game)
    options = [(_headline(reviewed, item, describe), item) for item in items]
    own: Commands = {}
    hint = "" if console.terse else _("Type retry to play on from here.")
    while True:
        item = await console.choose("", options, own, heard=True)
        console.tell(*_details(reviewed, item, describe))
        own = {}
        if isinstance(item, Decision) and reviewed.replay.record:
            own = {N_("retry"): partial(_retry, console, reviewed.replay, item)}
            console.say(hint)
            hint = ""


async def _retry(console: Console, game: Replay, decision: Decision, rest: str) -> None:
    text = _("You have seen what comes, so the game counts as played with help.")
    if await console.confirm(f"{_('Play on from here?')} {text}", _("Play"), _("Not now")):
        record = game.before(decision.turn.move)
        await start(console, NewGame(Game(record), record.seats))


def _headline(reviewed: Reviewed, item: Item, describe: Describer) -> Words:
    view = reviewed.view_of(item)
    if isinstance(item, Decision):
        return f"{describe.place(view)}. " + narration.verdict(item, view, describe) + "."
    return f"{describe.place(view)}. " + narration.hand_result(item)


def _details(reviewed: Reviewed, item: Item, describe: Describer) -> Iterator[Words]:
    view, unit = reviewed.view_of(item), reviewed.review.unit
    yield _headline(reviewed, item, describe)
    yield describe.position(view)
    if isinstance(item, Decision):
        yield from map(say, item.reasons)
        if item.grade is not Grade.GOOD and not item.reasons:
            yield _(item.kind)
        yield from alternatives(item.alternatives, item.turn.played, view, unit, describe)


def alternatives(
    moves: Sequence[Alternative], played: str, view: View, unit: str, describe: Describer
) -> Iterator[Words]:
    for other in narration.main_moves(moves, played, MOST_ALTERNATIVES):
        if unit == "big_blinds":
            text, value = _("{move}: worth {value} big blinds."), decimal(other.value)
        else:
            text, value = _("{move}: wins {value}."), narration.amount(other.value, unit)
        yield fill(text, move=describe.move(view, other.move), value=value)
