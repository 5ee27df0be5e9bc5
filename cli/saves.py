"""`tapete saves`"""

import argparse

from tapete.cli.arguments import add_json
from tapete.cli.output import name_damaged, name_repairs, print_json
from tapete.client.games.registry import describe_save, game_title
from tapete.client.i18n import _, ago, plain
from tapete.core.refusal import Refusal
from tapete.saves.games.ownership import delete_save
from tapete.saves.games.unfinished import Save, load_unfinished
from tapete.saves.home import Home


def add_arguments(parser: argparse.ArgumentParser) -> None:
    mode = parser.add_mutually_exclusive_group()
    add_json(mode)
    mode.add_argument("--delete", metavar="ID", help=_("delete one; if it was begun, it is a loss"))


def run(arguments: argparse.Namespace) -> int:
    home = Home.find()
    unfinished = load_unfinished(home)
    name_repairs(home)
    if arguments.delete is not None:
        if not arguments.delete.strip():
            raise Refusal("--delete needs a game's id")
        delete_save(home, unfinished.find(arguments.delete).file)
        return 0
    name_damaged(unfinished.damaged)
    if arguments.json:
        print_json([as_json(save) for save in unfinished.saves])
    elif not unfinished.saves:
        print(_("There are no unfinished games."))
    else:
        for save in unfinished.saves:
            title, when = game_title(save.game.name), ago(save.record.saved)
            print(f"{plain(save.id):12}  {title:10} {describe_save(save):44} {when}")
    return 0


def as_json(save: Save) -> dict[str, object]:
    moves = len(save.record.moves)
    return {"id": save.id, "game": save.game.name, "file": str(save.file), "moves": moves}
