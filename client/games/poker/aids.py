"""What local play adds to the table: the odds, and remembering how chips are counted."""

from dataclasses import dataclass

from tapete.client.aids import Aids, Consent
from tapete.client.games.poker.hand_names import CATEGORIES, arranged
from tapete.client.games.poker.scene import PokerScene
from tapete.client.i18n import _
from tapete.client.words import SEPARATOR, Words, joined, span
from tapete.core.message import Share
from tapete.core.poker.advice import advise_exchange, chance_to_win
from tapete.core.poker.evaluator import HAND_SIZE
from tapete.core.poker.showdown import Cards
from tapete.core.poker.view import PokerView
from tapete.themes.cards import rank_name

RESULTS_SHOWN = 5
IN_BLINDS = "in_blinds"  # among the game's settings


@dataclass(frozen=True)
class Odds:
    summary: str  # the chance to win, and the best exchange if one is to come
    results: tuple[str, ...] = ()  # the hands that it is likeliest to end in
    keep: Cards = ()


class PokerAids(Aids):
    @property
    def in_blinds(self) -> bool:
        return self.player.remembered("poker").get(IN_BLINDS) is True

    def count_in_blinds(self, in_blinds: bool) -> None:
        if in_blinds != self.in_blinds:
            self.player.remember("poker", {IN_BLINDS: in_blinds})


def odds_consent() -> Consent:
    text = _("They show your chance to win. The game will count as played with help.")
    return Consent(_("Show the odds?"), text, _("Show them"))


def odds_position(scene: PokerScene) -> object:
    """All that the odds depend on, or None where there are none to show."""
    view = scene.view
    live = scene.in_hand and not scene.settled and not view.result
    return (view.hands, view.board, view.rivals, view.exchanged) if live else None


def odds_awaited() -> Odds:
    return Odds(_("Working out the odds…"))


def work_out(view: PokerView) -> Odds:
    """It takes a moment: keep it off the event loop."""
    if not view.may_exchange:
        return Odds(_to_win(chance_to_win(view)))
    advice = advise_exchange(view)
    likeliest = sorted(advice.results, key=lambda result: -result[1])[:RESULTS_SHOWN]
    results = tuple(f"{_(CATEGORIES[category])} {Share(p)}" for category, p in likeliest)
    return Odds(joined(_to_win(advice.chance), _best_move(advice.keep)), results, advice.keep)


def holding_wordings(scene: PokerScene, odds: Odds | None) -> list[Words]:
    """The near hand's name with any odds, and then the odds alone."""
    near = scene.seats[scene.near]
    if odds is None:
        return [near.holding if near.in_hand else ""]
    summary = span(odds.summary, "lit")
    return [near.holding + SEPARATOR + summary, summary]


def _to_win(chance: float) -> str:
    return _("To win: {chance}").format(chance=Share(chance))


def _best_move(keep: Cards) -> str:
    if len(keep) == HAND_SIZE:
        return _("Best: stand pat")
    ranks = " ".join(rank_name(card) for card in arranged(keep))
    return _("Best: keep {ranks}").format(ranks=ranks) if keep else _("Best: change all five")
