import pytest

from tapete.client.games.snake.scene import SnakeScene
from tapete.client.scene import Seating
from tapete.core.clocked_table import ClockedTable
from tapete.core.record import Seat
from tests.core.snake.steering import snake, views

KEYS = dict(zip(["snake.up", "snake.left", "snake.down", "snake.right"], "↑←↓→", strict=True))
KEYS |= {f"{action}2": key for action, key in zip(KEYS, "wasd", strict=True)}
KEYS["snake.go"] = "Space"
YOU, HARD = Seat(), Seat(bot="hard")


class Run:
    def __init__(self, *seats, game=None, keys=KEYS, shared=False, **options):
        self.table = ClockedTable(game or snake(snakes=len(seats), **options), seats)
        seating = Seating(seats, self.table.mine[:1] if shared else self.table.mine, shared)
        self.table.watch(0, lambda view: setattr(self, "scene", SnakeScene(view, seating, keys)))

    def beat(self, times, *turns):
        self.table.start()
        for seat, heading in enumerate(turns):
            self.table.play(seat, f"0 {heading}")
        for _ in range(times):
            self.table.beat()
        return self.scene


def said(words):
    return list(map(str, words))


@pytest.mark.parametrize(
    ("seats", "keys", "prompt"),
    [
        ([YOU], {}, "Press an arrow to start"),
        ([YOU], {"snake.up": "i"}, "Press Space to start"),
        ([YOU, HARD], {}, "You are ██  Press an arrow to start"),
        ([YOU, YOU], {}, "↑←↓→ ██  wasd ══  Press Space to start"),
    ],
)
def test_the_start_says_who_is_who_and_what_to_press(seats, keys, prompt):
    assert said(Run(*seats, keys=KEYS | keys).scene.prompts) == [prompt]


def test_a_pause_names_its_key_except_at_a_shared_table():
    for shared, words in ((False, "Press Space to go on"), (True, "Waiting for the players")):
        run = Run(YOU, HARD, shared=shared)
        assert said(run.beat(1).stoppage) == ["2", "Get ready · You are ██"]
        run.table.pause()
        assert said(run.scene.stoppage) == ["Paused", words]


def test_a_bonus_shows_its_time_left():
    game = snake(wrap=True, seed="7")
    next(view for view in views(game) if view.bonus)
    run = Run(YOU, game=game)
    assert (run.scene.bonus_time, run.beat(3).bonus_time) == ("", "Bonus 30 ━━━━━━━━━━  6 s")
    assert run.beat(30).bonus_time == "Bonus 30 ━━━━━·····  3 s"


def test_the_figures_of_a_snake_alone():
    scene = Run(YOU, goal=30, rising=True).scene
    scene = SnakeScene(scene.view, scene.seating, best=20)
    assert said(scene.figures(10)) == [
        "Score 0 of 30",
        "Best 20",
        "Ghost 10",
        "Length 3",
        "Speed 10",
    ]


def test_a_crash_is_told_while_the_bots_finish_the_round_quickly():
    run = Run(YOU, HARD, HARD, seed="7")
    crashed = run.beat(3 + 4 + 10, "up")
    assert said(crashed.prompts) == ["You ran off the edge"]
    assert run.beat(1).view.tick == crashed.view.tick + 6


def test_two_people_are_told_who_takes_each_round_and_the_game():
    run = Run(YOU, YOU, rounds=2)
    assert said(run.beat(7, "down", "down").stoppage) == ["Round 1", "██ Player 1 takes the round"]
    assert run.beat(20).details == "Round 2, first to 2 · Open field"
    run.table.play(1, "0 up")
    headline, role, standings = run.beat(19).ending
    assert (headline, role) == ("Player 1 wins", "accent")
    assert said(standings) == ["██ Player 1: 2   ══ Player 2: 0"]


def test_bots_of_one_level_have_names_of_their_own():
    scene = Run(YOU, HARD, HARD, Seat(name="Ana"), shared=True).scene
    assert list(map(scene.name, range(4))) == ["You", "Mamba", "Coral", "Ana"]
    assert Run(YOU, HARD, rounds=1, seed="7").beat(17, "up").ending.headline == "Mamba wins"


def test_with_no_keys_the_turns_are_offered_and_the_rounds_are_logged():
    run = Run(YOU, YOU, keys={})
    assert [(offer.move, offer.label) for offer in run.scene.offers] == [
        ("0 up", "Up"),
        ("0 down", "Down"),
    ]
    assert str(run.scene.turn) == "Player 1 ██  Player 2 ══  Tap or swipe to start"
    assert said(run.beat(7, "down", "down").log(0)) == ["██ Player 1 takes the round"]


def test_the_second_keys_steer_the_first_snake_unless_two_are_playing():
    alone, together = Run(YOU, HARD).scene, Run(YOU, YOU).scene
    assert [scene.steered_by(p) for scene in (alone, together) for p in (0, 1)] == [0, 0, 0, 1]


def test_a_tap_turns_the_snake_to_that_side_but_not_when_it_ends_a_pause():
    run = Run(YOU)
    assert [run.scene.tapped(*tap) for tap in ((9, 0), (9, -2), (-4, 1))] == ["right", "up", "down"]
    assert run.beat(4, "up").tapped(-4, 1) == "left"
    run.table.pause()
    assert run.scene.tapped(-4, 1) == "up"
