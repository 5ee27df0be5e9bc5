"""A command-line parser whose help and errors are in the player's language."""

import argparse
import re
from collections.abc import Iterable
from typing import Any, NoReturn

from tapete.client.i18n import N_, _

HEADINGS = (N_("options"), N_("positional arguments"))
# argparse hands over an error only as finished English. One that isn't here is shown as it is.
ERRORS = (
    N_("argument {name}: {cause}"),
    N_("ambiguous option: {option} could match {matches}"),
    N_("expected one argument"),
    N_("expected at least one argument"),
    N_("ignored explicit argument {value}"),
    N_("invalid int value: {value}"),
    N_("invalid choice: {value} (choose from {choices})"),
    N_("not allowed with argument {name}"),
    N_("the following arguments are required: {names}"),
    N_("unrecognized arguments: {words}"),
)


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(formatter_class=_Formatter, add_help=False, **options)
        self.add_argument("-h", "--help", action="help", help=_("show this help message and exit"))

    def error(self, message: str) -> NoReturn:
        line = _("{command}: error: {cause}").format(command=self.prog, cause=_translated(message))
        self.exit(2, f"{self.format_usage()}{line}\n")


class _Formatter(argparse.HelpFormatter):
    def add_usage(
        self,
        usage: str | None,
        actions: Iterable[argparse.Action],
        groups: Iterable[Any],
        prefix: str | None = None,
    ) -> None:
        super().add_usage(usage, actions, groups, _("usage: ") if prefix is None else prefix)

    def start_section(self, heading: str | None) -> None:
        super().start_section(_(heading) if heading in HEADINGS else heading)


def _translated(error: str) -> str:
    for template in ERRORS:
        pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>.*?)", re.escape(template))
        if match := re.fullmatch(pattern, error):
            facts = match.groupdict()
            return _(template).format(**facts | {"cause": _translated(facts.get("cause", ""))})
    return error
