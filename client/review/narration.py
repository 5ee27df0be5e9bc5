"""A review's figures, in words."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tapete.client.figures import exact_percent, percent
from tapete.client.games.spec import Describer
from tapete.client.i18n import N_, _, decimal, ngettext, say
from tapete.client.words import Words, joined, span
from tapete.core.engine import RESIGN, View
from tapete.core.message import Message
from tapete.core.review import Alternative, Decision, Grade, HandSummary, Leak, Review

# Each grade's name, the mark that chess gives it, and its colour.
GRADES = {
    Grade.GOOD: (N_("Good"), "✓", "good"),
    Grade.DOUBTFUL: (N_("Doubtful"), "?!", "accent"),
    Grade.MISTAKE: (N_("Mistake"), "?", "bad"),
    Grade.BLUNDER: (N_("Blunder"), "??", "bad"),
}
MISTAKE_MARK = "?"  # on the graph
GRAPH_TITLES = {
    "match": N_("Your chance of the match"),
    "game": N_("Could it still be won?"),
    "big_blinds": N_("Your stack"),
}


class Explanation(NamedTuple):
    lines: Sequence[Words]
    grid: Sequence[Words] = ()  # its lines must not wrap


def amount(value: float, unit: str, *, signed: bool = False) -> str:
    shown = round(value, 1 if unit == "big_blinds" else 3)
    sign = "-" if shown < 0 else "+" if signed and shown else ""
    if unit == "big_blinds":
        return sign + _("{count} BB").format(count=decimal(abs(value)))
    return sign + (exact_percent(abs(value)) if unit == "match" else percent(abs(value)))


def summary(review: Review) -> str:
    if review.unit == "game":
        return _what_lost(review)
    count = Counter(decision.grade for decision in review.decisions)
    words = {
        Grade.BLUNDER: ngettext("{count} blunder", "{count} blunders", count[Grade.BLUNDER]),
        Grade.MISTAKE: ngettext("{count} mistake", "{count} mistakes", count[Grade.MISTAKE]),
        Grade.DOUBTFUL: ngettext("{count} doubtful", "{count} doubtful", count[Grade.DOUBTFUL]),
        Grade.GOOD: ngettext("{count} good", "{count} good", count[Grade.GOOD]),
    }
    parts = [text.format(count=count[grade]) for grade, text in words.items() if count[grade]]
    parts = parts or [_("No decision could be graded")]
    if review.decisions and (review.ungraded or review.unit == "big_blinds"):
        total = len(review.decisions) + review.ungraded
        parts.append(_("{part} of {whole} graded").format(part=len(review.decisions), whole=total))
    if review.luck:
        luck = _("all-in luck {luck}") if review.unit == "big_blinds" else _("luck {luck}")
        parts.append(luck.format(luck=amount(review.luck, review.unit, signed=True)))
    return joined(*parts)


def why_ungraded(review: Review) -> str:
    """Empty if anything was graded, or if the summary already says it all."""
    if review.decisions or review.unit == "game":
        return ""
    if review.unit == "big_blinds":
        return _("Nothing was clear enough to grade, or the file doesn't tell your cards.")
    return _("You made no choice between moves.")


def _what_lost(review: Review) -> str:
    blamed = [decision.turn.played for decision in review.decisions if decision.loss]
    if blamed == [RESIGN]:
        return _("You gave up a game that could be won.")
    if blamed:
        return _("One move lost the game.")
    if (0, 0) in review.graph:
        return _("This deal could never be won.")
    return _("No move was proved to lose the game.")


def decision_line(decision: Decision, view: View, unit: str, describe: Describer) -> Words:
    _name, mark, role = GRADES[decision.grade]
    graded = decision.grade is not Grade.GOOD and unit != "game"
    return (
        span(f" {mark:<3}", role, bold=True)
        + describe.move(view, decision.turn.played)
        + span(f" {amount(-decision.loss, unit)}" if graded else "", role)
        + span(f" · {describe.place(view)}", "muted")
    )


def leak_title(leak: Leak, unit: str) -> str:
    """The figures come first, since a narrow list cuts the end off."""
    return f"{amount(-leak.loss, unit)} ({len(leak.decisions)}): {_(leak.kind)}"


def hand_line(hand: HandSummary, unit: str) -> Words:
    words = _("Hand {number}").format(number=hand.number)
    net = span(amount(hand.net, unit, signed=True), "good" if hand.net >= 0 else "bad")
    pot = _("pot {pot}").format(pot=amount(hand.pot, unit))
    return f" {words}: " + net + span(f" · {pot}", "muted")


def hand_result(hand: HandSummary) -> Words:
    """It spells out the unit that the list abbreviates."""
    if not hand.net:
        return _("You won nothing, and lost nothing.")
    words = _("You won {count} big blinds.") if hand.net > 0 else _("You lost {count} big blinds.")
    return span(words.format(count=decimal(abs(hand.net))), "good" if hand.net > 0 else "bad")


def verdict(decision: Decision, view: View, describe: Describer) -> Words:
    """In one line, for the replay."""
    name, _mark, role = GRADES[decision.grade]
    played = span(f"{_(name)}: ", role, bold=True) + describe.move(view, decision.turn.played)
    if decision.grade is Grade.GOOD:
        return played
    return played + f". {_('Better:')} " + describe.move(view, decision.best)


def graph_legend(has_marks: bool) -> Words:
    chosen = span("│", "lit") + f" {_('chosen')}"
    mistakes = span(MISTAKE_MARK, "on_accent", "accent", bold=True) + f" {_('your mistakes')}  "
    return mistakes + chosen if has_marks else chosen


def reason_lines(reasons: Sequence[Message]) -> list[Words]:
    """A paragraph, set apart from what comes before it."""
    return ["", " ".join(map(say, reasons))] if reasons else []


def main_moves(moves: Sequence[Alternative], played: str, most: int | None) -> list[Alternative]:
    """The best, the one that was played, and then those that an expert makes most often."""
    rest = sorted(moves[1:], key=lambda other: (other.move != played, -(other.share or 0)))
    kept = [*moves[:1], *rest][:most]
    return [each for each in moves if each in kept]


def alternative_lines(
    alternatives: Sequence[Alternative], played: str, view: View, unit: str, describe: Describer
) -> list[Words]:
    """A table with a heading. An arrow marks the move that was played, which comes straight
    after the best, so that the smallest window shows both.
    """
    rest = sorted(alternatives[1:], key=lambda other: other.move != played)
    alternatives = [*alternatives[:1], *rest]
    moves = [describe.move(view, other.move) for other in alternatives]
    value_title = _("worth") if unit == "big_blinds" else _("wins")
    share_title = _("expert") if any(other.share is not None for other in alternatives) else ""
    width = max((len(str(move)) for move in moves), default=0) + 3
    lines: list[Words] = [span(f"{'':{width}}{value_title:>8}{share_title:>9}", "muted")]
    for other, move in zip(alternatives, moves, strict=True):
        value = amount(other.value, unit, signed=unit == "big_blinds")
        share = "" if other.share is None else percent(round(other.share, 2))
        named = ("→ " if other.move == played else "  ") + move
        figures = " " * (width - len(str(named))) + f"{value:>8}{share:>9}"
        lines.append(span(named + figures, bold=other.move == played))
    return lines if alternatives else []
