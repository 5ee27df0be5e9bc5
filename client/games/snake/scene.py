"""A moment of Snake in words: the scores, what has stopped play, and how to steer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from tapete.client.games.snake.names import maze_title, points, variant_name
from tapete.client.i18n import N_, _
from tapete.client.opponents import seat_names
from tapete.client.scene import Ending, Offer, Scene
from tapete.client.words import SEPARATOR, Spans, Words, join, joined, span
from tapete.core.clock import Phase
from tapete.core.snake.campaign import CAMPAIGN, stage_number
from tapete.core.snake.ghost import Ghost, outruns
from tapete.core.snake.maze import Cell, Heading
from tapete.core.snake.view import Cause, RoundEnded, SnakeView
from tapete.themes.maze_tiles import SKINS

BONUS_BAR = 10
SHORTEST_SWIPE = 3  # columns, of which a row is two
BOT_NAMES = "Yarará", "Mamba", "Coral", "Boa"  # by seat, in every language
WAYS = {"up": N_("Up"), "left": N_("Left"), "down": N_("Down"), "right": N_("Right")}
CAUSES: dict[str, str] = {
    Cause.WALL: N_("You hit a wall"),
    Cause.EDGE: N_("You ran off the edge"),
    Cause.BITE: N_("You bit yourself"),
    Cause.RIVAL: N_("You ran into a rival"),
    Cause.HEAD_ON: N_("You crashed head-on"),
    Cause.TIME: N_("Time is up"),
    Cause.GOAL: N_("Goal reached!"),
    Cause.FULL: N_("You filled the maze!"),
    Cause.RESIGNED: N_("You gave up"),
}


class Stoppage(NamedTuple):
    """A pause, a countdown, or the end of a round."""

    headline: str = ""
    text: Words = ""


def swatch(seat: int) -> Spans:
    """A piece of that snake's body. Its pattern shows only where there is no colour."""
    skin = SKINS[seat]
    return span(skin.pattern * 2, skin.body, skin.body)


@dataclass(frozen=True, eq=False)
class SnakeScene(Scene[SnakeView]):
    ghost: Ghost | None = None
    best: int = 0  # the best score before this run

    @property
    def alone(self) -> bool:
        return len(self.view.snakes) == 1

    @property
    def situation(self) -> object:
        """All that the prompt, the stoppage and the keys depend on. Few ticks change it."""
        view, crashes = self.view, [snake.crash for snake in self.view.snakes]
        return view.phase, view.countdown, view.round, view.events, view.outcome, view.seat, crashes

    @property
    def pause(self) -> float:
        return 0.0

    def name(self, seat: int) -> str:
        if self.seating.mine == (seat,):
            return _("You")
        return seat_names("snake", self.seating.seats, self._nickname)[seat]

    def _nickname(self, seat: int) -> str:
        if self.seating.seats[seat].bot:
            return BOT_NAMES[seat]
        return _("Player {number}").format(number=seat + 1)

    # The scores

    @property
    def details(self) -> str:
        view = self.view
        title = maze_title(view.options.maze, view.maze)
        if self.alone:
            return variant_name(view.variant, title)
        words = _("Round {number}, first to {rounds}")
        return joined(words.format(number=view.round, rounds=view.options.rounds), title)

    def figures(self, ghost_score: int | None) -> list[Words]:
        """Of a snake alone, the most needed first."""
        view, score = self.view, self.view.own.score
        words = _("Score {score} of {goal}") if view.options.goal else _("Score {score}")
        own = words.format(score=score, goal=view.options.goal)
        figures: list[Words] = [span(own, "accent", bold=True)]
        if self.best:
            best = max(self.best, score)
            figures.append(span(_("Best {score}").format(score=best), "table_muted"))
        if ghost_score is not None:
            figures.append(span(_("Ghost {score}").format(score=ghost_score), "table_muted"))
        figures.append(_("Length {length}").format(length=len(view.own.body)))
        if view.options.rising:
            figures.append(_("Speed {speed}").format(speed=view.speed))
        return figures

    @property
    def bonus_time(self) -> str:
        view, bonus = self.view, self.view.bonus
        if not bonus or view.outcome or view.round_over or view.phase is not Phase.RUNNING:
            return ""
        # The bar goes by whole seconds too, since new words cost far more than a tick does.
        left, whole = (ceil((bonus.expires - t) / view.speed) for t in (view.tick, bonus.appeared))
        bar = ("━" * ceil(BONUS_BAR * left / whole)).ljust(BONUS_BAR, "·")
        words = _("Bonus {points} {bar} {seconds:>2} s")
        return words.format(points=bonus.points, bar=bar, seconds=left)

    # What is happening

    @property
    def news(self) -> Words:
        """Why the player's snake has stopped, while the others play on."""
        view = self.view
        crash = view.own.crash if self.can_act and len(self.seating.mine) == 1 else None
        watching = view.phase is Phase.RUNNING and not view.round_over
        return _(CAUSES[crash.cause]) if crash and watching else ""

    @property
    def turn(self) -> Words:
        if not self.can_act or self.view.phase is not Phase.READY or self.seating.shared:
            return ""
        if not self.keys:
            return join("  ", filter(None, (self._who_is_who, _("Tap or swipe to start"))))
        usual = self._steering_keys(0) == "↑←↓→" and len(self.seating.mine) == 1
        words = _("Press an arrow to start") if usual else _("Press {key} to start")
        return join("  ", filter(None, (self._who_is_who, words.format(key=self.key("snake.go")))))

    @property
    def stoppage(self) -> Stoppage:
        view, shared = self.view, self.seating.shared
        if self.over:
            return Stoppage()
        if view.phase is Phase.PAUSED:
            key = self.key("snake.go")
            go_on = _("Press {key} to go on").format(key=key) if key else _("Tap to go on")
            return Stoppage(_("Paused"), _("Waiting for the players") if shared else go_on)
        if view.phase is Phase.READY and shared:
            return Stoppage(_("Get ready"), self._who_is_who)
        if view.phase is Phase.COUNTING:
            ready: list[Words] = [_("Get ready"), self._who_is_who]
            return Stoppage(str(view.countdown), join(SEPARATOR, filter(None, ready)))
        if view.round_over:
            result = self._round_result(view.events[-1])
            return Stoppage(_("Round {number}").format(number=view.round), result)
        return Stoppage()

    @property
    def watched_cell(self) -> Cell:
        """What no panel may cover: the player's head, or the crash that ended the round."""
        crashes = [(s.crash.tick, s.body.head) for s in self.view.snakes if s.crash]
        if crashes and self.view.round_over:
            return max(crashes, key=lambda crash: crash[0])[1]
        return self.view.own.body.head

    def log(self, start: int) -> Iterable[Words]:
        return map(self._round_result, self.view.events[start:])

    def _round_result(self, ended: RoundEnded) -> Words:
        winner = ended.winner
        if winner is None:
            return _("Nobody takes the round")
        own = self.seating.mine == (winner,)
        words = _("You take the round") if own else _("{name} takes the round")
        return swatch(winner) + " " + words.format(name=self.name(winner))

    @property
    def _who_is_who(self) -> Spans:
        mine = () if self.alone else self.seating.mine
        keys = (self._steering_keys(n) or self.name(seat) for n, seat in enumerate(mine[:2]))
        labels = [_("You are")] if len(mine) == 1 else keys
        pairs = zip(labels, mine, strict=False)
        return join("  ", (f"{label} " + swatch(seat) for label, seat in pairs))

    def _steering_keys(self, player: int) -> str:
        return "".join(self.key(f"snake.{way}{'2' * player}") for way in WAYS)

    # Steering

    @property
    def offers(self) -> Sequence[Offer]:
        turns = {move: move.split()[1] for move in self.view.legal if self.can_act}
        return [Offer(move, _(WAYS[way]), f"snake.{way}") for move, way in turns.items()]

    def steered_by(self, player: int) -> int:
        """The second player's keys steer the first one's snake if there is no second player."""
        return self.seating.mine[:2][-1] if player else self.seating.mine[0]

    def tapped(self, across: int, down: int) -> Heading:
        """A tap that far from the head turns the snake to that side, unless it ends a pause."""
        heading = self.view.own.heading
        if self.view.phase is Phase.PAUSED:
            return heading
        if heading in (Heading.LEFT, Heading.RIGHT):
            return (Heading.DOWN if down > 0 else Heading.UP) if down else heading
        return (Heading.RIGHT if across > 0 else Heading.LEFT) if across else heading

    @staticmethod
    def swiped(across: int, down: int) -> Heading | None:
        """For a stroke of that many columns and rows, unless it is too short to be meant."""
        if max(abs(across), 2 * abs(down)) < SHORTEST_SWIPE:
            return None
        if abs(across) >= 2 * abs(down):
            return Heading.RIGHT if across > 0 else Heading.LEFT
        return Heading.DOWN if down > 0 else Heading.UP

    # The ending

    @property
    def ending(self) -> Ending:
        if not self.alone:
            return self._ending_with_rivals
        view = self.view
        assert view.outcome is not None
        facts = [points(view.own.score), _("Length {length}").format(length=len(view.own.body))]
        if self.ghost and outruns(view, self.ghost.last):
            facts.append(_("You beat your ghost!"))
        role = "bad" if view.outcome.winner is None else "good"
        return Ending(_(CAUSES[view.outcome.reason]), role, [joined(*facts)])

    @property
    def _ending_with_rivals(self) -> Ending:
        view, seating, lines = self.view, self.seating, self._standings
        winner = view.outcome.winner if view.outcome else None
        if winner is None:
            return Ending(_(CAUSES[Cause.TIME if view.outcome else Cause.RESIGNED]), "bad", lines)
        if seating.mine != (winner,):
            headline = _("{name} wins").format(name=self.name(winner))
            return Ending(headline, "bad" if len(seating.mine) == 1 else "accent", lines)
        last_stage = stage_number(view.variant) == len(CAMPAIGN) and not seating.shared
        headline = _("You have finished the campaign!") if last_stage else _("You win!")
        return Ending(headline, "good", lines)

    @property
    def _standings(self) -> Sequence[Words]:
        """Two to a line."""
        by_wins = sorted(enumerate(self.view.snakes), key=lambda each: -each[1].rounds_won)
        places = [swatch(seat) + f" {self.name(seat)}: {s.rounds_won}" for seat, s in by_wins]
        return [join("   ", places[at : at + 2]) for at in range(0, len(places), 2)]
