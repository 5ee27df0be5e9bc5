from tapete.client.result_facts import result_facts
from tapete.saves.home import Home
from tests.results import result, write_history


def test_a_win_with_help_is_no_part_of_a_streak():
    helped, own = result(opponent="hard", assisted=True), result(opponent="hard")
    write_history(Home.find(), [helped, own])
    assert "Your first win!" in result_facts(Home.find(), own)
    write_history(Home.find(), [result(opponent="hard"), helped, own])
    assert "2 wins in a row" in result_facts(Home.find(), own)
