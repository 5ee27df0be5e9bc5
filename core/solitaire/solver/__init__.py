"""Whether a position can be won, knowing every card."""

from tapete.core.solitaire.solver.search import BUDGET, Answer, Verdict, solve

__all__ = ["BUDGET", "Answer", "Verdict", "solve"]
