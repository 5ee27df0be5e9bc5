from tapete.core.bots import bot_maker
from tapete.core.clock import Phase
from tapete.core.clocked_table import COUNT_SECONDS, ClockedTable
from tapete.core.record import Seat
from tests.core.snake.steering import snake


def seated(*seats, **options):
    saves, views = [], []
    game = snake(snakes=len(seats), wrap=True, **options)
    table = ClockedTable(game, seats, lambda game: saves.append(game.engine.tick))
    table.watch(0, views.append)
    return table, views, saves


def beat(table, times):
    for _ in range(times):
        table.beat()


def test_nothing_moves_until_the_clock_starts_and_a_pause_ends_on_a_countdown():
    table, views, saves = seated(Seat())
    beat(table, 2)
    assert (views[-1].tick, views[-1].phase, table.beat_seconds) == (0, Phase.READY, None)
    table.start(at_once=True)
    assert table.beat_seconds == 0.1
    beat(table, 2)
    table.pause()
    assert (views[-1].phase, saves) == (Phase.PAUSED, [2])
    table.start(at_once=True)
    assert table.beat_seconds == COUNT_SECONDS
    beat(table, 4)
    assert [(view.countdown, view.tick) for view in views[-5:]] == [
        (3, 2),
        (2, 2),
        (1, 2),
        (0, 2),
        (0, 3),
    ]


def test_a_turn_is_taken_on_the_next_tick_whatever_tick_it_names():
    table, _, _ = seated(Seat(), Seat())
    table.start(at_once=True)
    beat(table, 5)
    for seat, move in ((0, "1 down"), (0, "1 down"), (0, "1 up"), (0, "1 left"), (1, "900 up")):
        table.play(seat, move)
    assert table.record().moves == ("0 5 down", "0 5 left", "1 5 up")
    assert table.record().ticks == 5


def test_bots_and_stand_ins_steer_and_the_game_is_saved_every_three_seconds():
    table, _, saves = seated(Seat(), Seat(bot="hard"), seed="7")
    table.stand_in({0: bot_maker("snake", "hard")})
    table.start(at_once=True)
    beat(table, 70)
    assert {line[0] for line in table.record().moves} == {"0", "1"}
    assert saves == [30, 60]


def test_turns_that_a_stalled_connection_delivers_together_are_all_taken():
    table, views, _ = seated(Seat(), Seat())
    table.start(at_once=True)
    turns = ["down", "right"] * 4
    for turn in turns:
        table.play(0, f"0 {turn}")
    beat(table, len(turns))
    assert [view.own.heading for view in views[-len(turns) :]] == turns
