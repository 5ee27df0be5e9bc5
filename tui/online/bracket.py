"""A tournament's results, drawn as text."""

from rich.cells import cell_len, set_cell_size
from textual.content import Content

from tapete.client.i18n import _
from tapete.core import brackets
from tapete.server.protocol.news import TournamentState
from tapete.tui.widgets.text import styled

LEAST_NAME = 5


def knockout_tree(state: TournamentState, own_name: str, width: int) -> Content:
    """Each round is a column, with a winner halfway between the two who played."""
    columns = [[side for pairing in each for side in pairing.sides] for each in state.rounds]
    columns.append([state.rounds[-1][0].winner])
    room = max((width + 3) // len(columns) - 3, LEAST_NAME)
    size = min(max(*map(cell_len, (*state.entrants, _("(bye)"))), LEAST_NAME, width // 10), room)
    rows = [Content() for _row in range(2 * len(columns[0]) - 1)]
    for depth, column in enumerate(columns):
        step, last = 2 ** (depth + 1), column is columns[-1]
        for y in range(len(rows)):
            place, offset = divmod(y - (step // 2 - 1), step)
            cell, line = Content(), " "
            if place >= 0 and not offset:
                entrant, line = column[place], "─"
                if entrant is not None:
                    name = state.entrants[entrant]
                    cell = styled(name, "accent" if name == own_name else None, bold=True)
                elif not depth:
                    cell = styled(_("(bye)"), "muted")
            cell = cell.truncate(size, ellipsis=True)
            if last:
                rows[y] += cell or styled(line * size, "muted")
            else:
                rest = (" " if cell else line).ljust(size + 1 - cell.cell_length, line)
                joint = _joint(place, offset, step)
                if joint == "├ " and columns[depth + 1][place // 2] is None:
                    joint = "├─"
                rows[y] += cell + styled(rest + joint, "muted")
    return Content("\n").join(rows)


def _joint(place: int, offset: int, step: int) -> str:
    """The two cells that link a column's pair of names to their winner in the next."""
    if place < 0:
        return "  "
    if place % 2:
        return "  " if offset else "┘ "
    return "┐ " if not offset else "├ " if offset == step // 2 else "│ "


def round_robin_table(state: TournamentState, own_name: str) -> Content:
    won = brackets.wins(state.rounds)
    decided = [p for pairings in state.rounds for p in pairings if p.stage == "decided"]
    size = max(map(cell_len, state.entrants))
    rows = []
    for entrant in sorted(range(len(state.entrants)), key=lambda entrant: -won[entrant]):
        name = state.entrants[entrant]
        played = sum(entrant in pairing.sides for pairing in decided)
        record = _("won {won} of {played}").format(won=won[entrant], played=played)
        colour = "accent" if name == own_name else None
        rows.append(styled(set_cell_size(name, size + 2), colour, bold=True) + record)
    return Content("\n").join(rows)
