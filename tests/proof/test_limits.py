"""Past a limit comes a refusal that names it, and play itself can never go past one."""

import asyncio

import pytest
import tomli_w

from tapete.core import shuffle
from tapete.core.cards import FRENCH, write_cards
from tapete.core.engine import RESIGN
from tapete.core.game import Game
from tapete.core.record import MAX_COUNT, MAX_DEALS, MAX_MOVES, MAX_TICKS, Record
from tapete.core.refusal import Refusal
from tapete.core.snake.maze_text import MAX_CHARACTERS, MAX_HEIGHT, MAX_WIDTH
from tapete.core.table import LocalTable, seat_alone
from tapete.saves.files import MAX_BYTES, read_toml, write_toml
from tapete.saves.games.ownership import Ownership
from tapete.saves.games.unfinished import Save, read_record
from tapete.saves.home import Home
from tests.core.snake.steering import maze_text, snake
from tests.games import played


def saved_and_resumed(game, seconds=0):
    home = Home.find()
    ownership = Ownership(home, Save.new(home, game, seat_alone(game)))
    ownership.write(ownership.snapshot(seconds))
    return Save.read(ownership.save.file)


def maze(*rows):
    return tomli_w.dumps({"maze": maze_text(*rows)})


PAST_A_LIMIT = {
    "size": ("#" * MAX_BYTES, "larger than 8 MB"),
    "nesting": ("moves = " + "[" * 17 + "]" * 17, "nested more than 16 deep"),
    "dotted keys": ("options = {a" + '."\\""' * 200_000 + " = 1}", "nested more than 16 deep"),
    "spaces": (" " * 2**20 + "x", "not valid TOML"),
    "digits": ("seed = 0x" + "f" * 5000, "a number of more than 200 digits"),
    "moves": ("moves = [" + "''," * (MAX_MOVES + 1) + "]", "“moves”.*at most 200000"),
    "deals": ("deals = [" + "''," * (MAX_DEALS + 1) + "]", "“deals”.*at most 10000"),
    "ticks": (f"ticks = {MAX_TICKS + 1}", "“ticks”.*from 0 to 1000000"),
    "seed": (f"seed = '{'7' * 201}'", "“seed”.*at most 200"),
    "maze's width": (maze("@" + "." * MAX_WIDTH), "at most 200 wide and 100 high"),
    "maze's height": (maze("@", *"." * MAX_HEIGHT), "at most 200 wide and 100 high"),
    "maze's text": (maze("." * MAX_CHARACTERS), "at most 50000 characters"),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_a_record_past_a_limit_is_refused_with_that_limit(tmp_path, limit):
    text, cause = PAST_A_LIMIT[limit]
    (tmp_path / "game.toml").write_text(f'game = "snake"\n{text}')
    with pytest.raises(Refusal, match=cause):
        Game(read_record(tmp_path / "game.toml"))


def test_the_longest_game_of_any_kind_fits_in_a_file():
    def size(line):
        return len(tomli_w.dumps({"a": [line] * 101})) - len(tomli_w.dumps({"a": [line] * 100}))

    # A round of bets comes before each exchange, so at most half the moves are discards.
    a_move = (size("0 discard As Kd Qh Jc Ts") + size("5 raise 6000000")) / 2
    poker = MAX_MOVES * a_move + MAX_DEALS * size(write_cards(FRENCH.cards))
    run = MAX_MOVES * size(f"{MAX_TICKS} right") + MAX_CHARACTERS * len("\\u0000")
    assert max(poker, run) < MAX_BYTES - 2**16


def test_a_file_that_could_not_be_read_back_is_never_written(tmp_path):
    write_toml(tmp_path / "file", {"text": "short"})
    with pytest.raises(OSError, match="too large"):
        write_toml(tmp_path / "file", {str(key): 10**199 for key in range(42_000)})
    assert read_toml(tmp_path / "file") == {"text": "short"}


def test_a_game_that_fills_its_record_can_still_be_undone_or_given_up(monkeypatch):
    monkeypatch.setattr("tapete.core.engine.MAX_MOVES", 4)
    game = played("solitaire", (), "sw", "sw", "sw")
    with pytest.raises(Refusal, match="as long as a record can hold"):
        game.play(0, "sw")
    game.undo()
    game.redo()
    game.play(0, RESIGN)
    assert len(Game(game.record()).record().moves) == 4


async def test_a_bot_makes_no_move_that_the_record_has_no_room_for(monkeypatch):
    monkeypatch.setattr("tapete.core.engine.MAX_MOVES", 3)
    game = played("truco", (), "0 truco")
    table = LocalTable(game, seat_alone(game))
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(table.run(), 0.1)
    table.play(0, RESIGN)
    assert game.record().moves == ("0 truco", "0 resign")


def test_deals_past_the_most_that_a_record_holds_come_from_its_seed(monkeypatch):
    monkeypatch.setattr(shuffle, "MAX_DEALS", 2)
    game = played("truco", (), "0 mazo", "1 mazo", "0 mazo", "1 mazo", seed="7")
    resumed = saved_and_resumed(game)
    assert len(resumed.record.deals) == 2
    assert resumed.game.view(0) == game.view(0)


def test_counts_stop_at_the_most_that_a_record_holds():
    game = Game(Record(game="solitaire", moves=("sw",), undos=MAX_COUNT, seconds=MAX_COUNT))
    game.undo()
    record = saved_and_resumed(game, seconds=1).record
    assert (record.undos, record.seconds) == (MAX_COUNT, MAX_COUNT)


def test_a_maze_with_a_dotted_floor_is_not_taken_for_a_deep_key():
    game = snake(maze=maze_text(" ." * 99, "..@" + " ." * 90), ticks=3, name="dots")
    assert saved_and_resumed(game).game.summary() == game.summary()
