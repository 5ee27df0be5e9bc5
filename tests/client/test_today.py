import errno
import shutil
from datetime import date

from tapete.client.player import Player
from tapete.client.today.challenges import open_blunder, open_challenge, unsolved_blunders
from tapete.core.review import Grade
from tapete.saves import stored
from tapete.saves.history.daily import DailyLog
from tapete.saves.history.finish import finished_file
from tapete.saves.history.pages import newest_first
from tapete.saves.history.reviews import save_review
from tapete.saves.home import Home
from tests.games import played
from tests.results import finish_game
from tests.saves.test_reviews import review


def blunder_in_a_game(home):
    finish_game(home, played("truco", (), "0 truco", "0 resign", mano=0))
    entry = next(newest_first(home))
    save_review(home, entry, review((Grade.BLUNDER, 0.2)))
    return entry.id


def test_starting_afresh_leaves_no_blunder_of_a_game_that_is_gone():
    home = Home.find()
    blunder_in_a_game(home)
    for folder in ("history", "finished"):
        shutil.rmtree(home.path / folder)
    later = blunder_in_a_game(home)
    assert [old.game_id for old in unsolved_blunders(home)] == [later]


def test_a_damaged_game_does_not_hold_up_the_other_blunders():
    player = Player(home := Home.find())
    damaged = blunder_in_a_game(home)
    blunder_in_a_game(home)
    finished_file(home, damaged).write_text("[")
    open_blunder(player, unsolved_blunders(home)).answered(True)
    assert player.close()
    assert [old.game_id for old in unsolved_blunders(home)] == [damaged]


def test_answers_given_while_the_disk_is_full_are_warned_of_and_then_kept(monkeypatch):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    player = Player(Home.find())
    posed = open_challenge(player, "truco", date.today())
    with monkeypatch.context() as patch:
        patch.setattr(stored, "write_toml", full)
        posed.answered(False)
        posed.answered(True)
        assert not player.flush()
        assert player.disk_trouble.errno == errno.ENOSPC
    assert player.close()
    result = DailyLog(player.home).results(date.today())["truco"]
    assert (result.on_time, result.tries) == (True, 2)
