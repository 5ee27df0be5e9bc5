"""`tapete poker compare`, `equity` and `export`"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

import tomli_w

from tapete.cli.arguments import add_json
from tapete.cli.output import complain, print_columns, print_json
from tapete.client import figures
from tapete.client.figures import exact_percent
from tapete.client.games.poker.hand_names import hand_name, why
from tapete.client.games.poker.labels import seat_names
from tapete.client.i18n import _, capital, say
from tapete.core.game import Game
from tapete.core.poker.notation import read_board, read_cards, read_hands, read_holdem_hands
from tapete.core.poker.phh.export import export_hand
from tapete.core.poker.showdown import Cards, Ranking, judge, rank_hand
from tapete.core.poker.view import PokerView
from tapete.core.record import Record, Seat, first_person
from tapete.core.refusal import Refusal, shorten
from tapete.saves.files import read_text
from tapete.saves.games.unfinished import load_unfinished, read_record
from tapete.saves.history.finish import finished_file, read_finished
from tapete.saves.history.pages import newest_first
from tapete.saves.home import Home

SEPARATORS = ' \t,;|"'  # what a spreadsheet leaves of an empty cell


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    summary = _("say which hand wins, and why")
    compare = commands.add_parser("compare", help=summary, description=summary)
    compare.set_defaults(action=run_compare)
    compare.add_argument(
        "hands", nargs="*", metavar="HAND", help=_('five to seven cards, as "As Kd 10h 7,Clubs 2♠"')
    )
    compare.add_argument("--file", metavar="F", help=_("a file with one comparison a line"))
    compare.add_argument(
        "--board", metavar="CARDS", help=_("hold'em's shared cards; each hand is then two cards")
    )
    add_json(compare)

    summary = _("say what share of the pot each hand of hold'em wins")
    equity = commands.add_parser("equity", help=summary, description=summary)
    equity.set_defaults(action=run_equity)
    equity.add_argument(
        "hands", nargs="+", metavar="HAND", help=_("two cards, as AsKd, or a range, as QQ+,AKs")
    )
    equity.add_argument("--board", metavar="CARDS", help=_("three to five shared cards"))
    add_json(equity)

    summary = _("print a hand of hold'em that you played, as PHH")
    export = commands.add_parser("export", help=summary, description=summary)
    export.set_defaults(action=run_export)
    export.add_argument(
        "game", nargs="?", metavar="ID", help=_("a game's id or file; else your latest")
    )
    export.add_argument("--hand", type=int, metavar="N", help=_("else the last one finished"))
    export.add_argument("--seat", type=int, metavar="N", help=_("whose cards to include, from 0"))


def run(arguments: argparse.Namespace) -> int:
    status: int = arguments.action(arguments)
    return status


def run_compare(arguments: argparse.Namespace) -> int:
    if bool(arguments.hands) == (arguments.file is not None):
        raise Refusal("give the hands to compare, or else --file")
    try:
        board = () if arguments.board is None else read_board(arguments.board)
    except Refusal as cause:
        return refuse(cause, arguments.json)
    if arguments.hands:
        return compare(one_line(arguments.hands), board, None, arguments.json)
    try:
        lines = list(comparisons(read_text(Path(arguments.file))))
        if not lines:
            raise Refusal("it holds no hands")
    except Refusal as cause:
        return refuse(Refusal("{file}: {cause}", file=arguments.file, cause=cause), arguments.json)
    return max([compare(line, board, number, arguments.json) for number, line in lines])


def one_line(hands: list[str]) -> str:
    """Each argument is a hand, unless the shell has split the cards apart."""
    line = " ".join(hands)
    loose = "|" in line or len(hands) == 1 or all(map(is_one_card, hands))
    return line if loose else "|".join(hands)


def is_one_card(text: str) -> bool:
    """Or something mistyped, which is best named as a card."""
    try:
        return len(read_cards(text)) <= 1
    except Refusal:
        return len(text.split()) <= 1


def comparisons(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.split("\n"), 1):
        if cards := line.partition("#")[0].strip().strip(SEPARATORS):
            yield number, cards


def compare(line: str, board: Cards, number: int | None, as_json: bool) -> int:
    try:
        dealt = read_holdem_hands(line, board) if board else read_hands(line)
    except Refusal as cause:
        placed = Refusal("line {number}: {cause}", number=number, cause=cause)
        return refuse(cause if number is None else placed, as_json)
    hands = [rank_hand(cards) for cards in dealt]
    best = max(hand.strength for hand in hands)
    winners = [place for place, hand in enumerate(hands) if hand.strength == best]
    reason = why(judge(dict(enumerate(hands)))) if len(hands) > 1 else ""
    if as_json:
        categories = [hand.category.key for hand in hands]
        print_json({"categories": categories, "winners": winners, "why": reason})
    else:
        print(describe(hands, winners, reason), end="\n" if number is None else "\n\n")
    return 0


def describe(hands: list[Ranking], winners: list[int], reason: str) -> str:
    lines = [
        f"{place}  {' '.join(map(str, hand.cards))}  {capital(hand_name(hand))}"
        for place, hand in enumerate(hands, 1)
    ]
    if reason:
        outcome = _("Hand {numbers} wins.") if len(winners) == 1 else _("Hands {numbers} tie.")
        lines += [outcome.format(numbers=", ".join(str(place + 1) for place in winners)), reason]
    return "\n".join(lines)


def run_equity(arguments: argparse.Namespace) -> int:
    # These load numpy, which the other commands do without.
    from tapete.core.poker.equity import SAMPLES, equities
    from tapete.core.poker.starting_hands import read_range

    try:
        board = read_board(arguments.board) if arguments.board else ()
        found = equities([read_range(hand) for hand in arguments.hands], board)
    except Refusal as cause:
        return refuse(cause, arguments.json)
    if arguments.json:
        print_json({"equities": [round(share, 6) for share in found.shares], "exact": found.exact})
        return 0
    hands = (" ".join(hand.split()) for hand in arguments.hands)
    shares = (exact_percent(share).rjust(6) for share in found.shares)
    print_columns(zip(hands, shares, strict=True))
    if not found.exact:
        print(_("Estimated from {count} random deals.").format(count=figures.number(SAMPLES)))
    return 0


def refuse(refusal: Refusal, as_json: bool) -> int:
    if as_json:
        print_json({"error": say(refusal)})
    else:
        print(f"tapete: {say(refusal)}", file=sys.stderr)
    return 1


def run_export(arguments: argparse.Namespace) -> int:
    file = find_game(Home.find(), arguments.game)
    try:
        print(tomli_w.dumps(export(read_record(file), arguments.seat, arguments.hand)), end="")
    except Refusal as cause:
        complain(file, cause)
        return 1
    return 0


def export(record: Record, seat: int | None, number: int | None) -> dict[str, object]:
    game = Game(record)
    if game.name != "poker":
        raise Refusal("only hold'em can be exported, and this is {variant}", variant=game.name)
    seats = record.seats if len(record.seats) == game.seats else (Seat(),) * game.seats
    if seat is None:
        seat = first_person(seats)
    return export_hand(game.view(seat).as_a(PokerView), seat_names(seats), number)


def find_game(home: Home, typed: str | None) -> Path:
    """A file, or else the latest game of hold'em, saved or finished, whose id starts so."""
    if typed and ("/" in typed or "." in typed):
        return Path(typed)
    start = (typed or "").strip().lower()
    games = [
        (save.record.saved.timestamp() if save.record.saved else 0, save.file)
        for save in load_unfinished(home).saves
        if save.id.lower().startswith(start) and (start or save.game.variant.startswith("holdem"))
    ]
    for entry in newest_first(home):
        if entry.id.lower().startswith(start) and (start or entry.variant.startswith("holdem")):
            if entry.shared and not start:
                continue
            read_finished(home, entry.id)  # which refuses one that has no moves here
            games.append((entry.finished.timestamp(), finished_file(home, entry.id)))
            break
    if games:
        return max(games)[1]
    if start:
        raise Refusal("there is no game “{id}”", id=shorten(start))
    raise Refusal("you have played no hold'em yet")
