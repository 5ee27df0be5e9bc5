from tapete.cli.plain.study import alternatives
from tapete.client.games.registry import game_describer
from tapete.client.spoken import spoken
from tapete.core.review import Alternative
from tests.core.truco.test_rules import truco


def test_a_position_tells_the_tricks_and_a_last_card_that_is_already_laid():
    game = truco("3o 4c 5b 4e 2c 1o", "0 3o, 1 4e, 0 4c, 1 2c, 1 1o, 0 truco")
    said = spoken(game_describer("truco").position(game.view(1)))
    assert said == "Ace of coins. 0 to 0, 1st lost, 2nd won, facing Truco"


def test_plain_lines_list_the_move_that_was_played_however_bad():
    view = truco("3o 4c 5b 4e 2c 1o", "0 envido").view(1)
    moves = [Alternative(move, 0.5 - rank / 100) for rank, move in enumerate(view.legal)]
    lines = alternatives(moves, view.legal[-1], view, "match", game_describer("truco"))
    assert spoken(list(lines)[-1]).endswith(f"wins {100 * moves[-1].value:.1f}%.")
