"""How a game of poker ended, in words."""

from tapete.client.figures import ordinal
from tapete.client.i18n import _
from tapete.client.scene import Ending
from tapete.client.words import joined
from tapete.core.engine import RESIGN
from tapete.core.poker.view import ChipsView, DuelView
from tapete.tui.games.poker.scene import Scene


def ending(scene: Scene, roomy: bool) -> Ending:
    view, result = scene.view, scene.view.result
    lines = []
    if isinstance(view, ChipsView):
        lines += _standings(view, scene)
    elif isinstance(view, DuelView):
        mine, theirs = view.scores[scene.near], view.scores[1 - scene.near]
        lines.append(_("Rounds: {mine} to {theirs}.").format(mine=mine, theirs=theirs))
    if result is None:
        return Ending(_("Game over"), "accent", lines)
    if result.reason == RESIGN:
        lines.append(_("Your rival gave up.") if result.won else _("You gave up."))
    elif result.place and roomy:
        dealt, won = result.tallies["hands"], result.tallies.get("hands_won", 0)
        lines.append(_("Hands dealt: {dealt}. Hands won: {won}.").format(dealt=dealt, won=won))
    if result.won:
        return Ending(_("You win!"), "good", lines)
    if result.place is None:
        return Ending(_("You lose"), "bad", lines)
    place = _("{place} of {count}").format(place=ordinal(result.place), count=len(view.hands))
    return Ending(place, "bad", lines)


def _standings(view: ChipsView, scene: Scene) -> list[str]:
    """Those still playing, by their chips, and then the places that are settled."""
    playing = [(p.stack + p.bet, seat) for seat, p in enumerate(view.players) if not p.place]
    placed = sorted((p.place, seat) for seat, p in enumerate(view.players) if p.place)
    entries = [
        f"{scene.name(s)} {scene.amount(chips)}" for chips, s in sorted(playing, reverse=True)
    ]
    entries += [f"{ordinal(place)} {scene.name(seat)}" for place, seat in placed]
    return [joined(*entries[at : at + 3]) for at in range(0, len(entries), 3)]
