"""A measurement, beside the peer or floor that was measured in the same run."""

from dataclasses import dataclass
from statistics import quantiles


@dataclass(frozen=True)
class Figure:
    what: str
    ours: float
    unit: str
    beside: str
    theirs: float
    at_most: float | None = None  # a target for the ratio
    at_least: float | None = None

    @property
    def ratio(self):
        return self.ours / self.theirs

    @property
    def short(self):
        too_high = self.at_most is not None and self.ratio > self.at_most
        return too_high or (self.at_least is not None and self.ratio < self.at_least)

    def row(self):
        target = f"≤ {self.at_most:g}" if self.at_most is not None else ""
        target = f"≥ {self.at_least:g}" if self.at_least is not None else target
        return (
            self.what,
            _amount(self.ours, self.unit),
            self.beside,
            _amount(self.theirs, self.unit),
            f"{self.ratio:.2f}",
            target + " (missed)" * self.short,
        )


def _amount(number, unit):
    whole = isinstance(number, int) or number >= 100
    return f"{number:,.{0 if whole else 1}f} {unit}".strip()


def p95(samples):
    return quantiles(samples, n=20)[-1]


def report(figures):
    """Print them as a Markdown table, and return an exit status: 1 if any target was missed."""
    figures = list(figures)
    rows = [("Figure", "Tapete", "Beside", "Theirs", "Ratio", "Target")]
    rows += [figure.row() for figure in figures]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    for row in rows:
        print("|", " | ".join(map(str.ljust, row, widths)), "|")
    return int(any(figure.short for figure in figures))
