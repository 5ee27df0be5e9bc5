from tapete.client.games.snake.records import keep_ghost, load_ghost
from tapete.saves.home import Home
from tests.core.snake.steering import play_until, snake, views

VARIANT = "open, speed 10"


def run(seed, score):
    game = snake(seed=seed)
    play_until(game, lambda view: view.own.score >= score)
    game.play(0, "resign")
    return game


def test_the_best_run_is_kept_for_each_seed_and_for_the_variant(home):
    home = Home(home)
    for seed, score in (("a", 20), ("../b", 40), ("a", 30), ("a", 10)):
        keep_ghost(home, run(seed, score).record())
    assert load_ghost(home, VARIANT, "a").last.own.score == 30
    assert load_ghost(home, VARIANT).record.seed == "../b"
    assert load_ghost(home, VARIANT, "c") is None
    assert load_ghost(home, "open, speed 7", "a") is None


def test_a_ghost_retraces_its_run_in_any_order_of_ticks(home):
    game = snake(seed="a")
    seen = list(views(game, ticks=90))
    keep_ghost(Home(home), game.record())
    ghost = load_ghost(Home(home), VARIANT, "a")
    for view in (*seen[:-1], seen[40], seen[3]):
        assert ghost.at(view.tick).own.body == view.own.body
    assert ghost.at(90) is None


def test_an_assisted_run_leaves_no_ghost(home):
    game = run("a", 10)
    game.assisted = True
    keep_ghost(Home(home), game.record())
    assert load_ghost(Home(home), VARIANT) is None


def test_a_damaged_ghost_is_no_ghost(home):
    keep_ghost(Home(home), run("a", 10).record())
    first, second = home.glob("ghosts/*/*.toml")
    first.write_text("not = [toml")
    second.write_text('game = "solitaire"')
    assert load_ghost(Home(home), VARIANT) is load_ghost(Home(home), VARIANT, "a") is None
