"""argparse's own words, in the player's language."""

import argparse

from tapete.client.i18n import N_, _, ngettext

# Those that Tapete's commands can come to, listed so that they reach the catalogues.
WORDS = (
    N_("usage: "),
    N_("options"),
    N_("positional arguments"),
    N_("show this help message and exit"),
    N_("%(prog)s: error: %(message)s\n"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("ambiguous option: %(option)s could match %(matches)s"),
    N_("expected one argument"),
    N_("expected at least one argument"),
    N_("ignored explicit argument %r"),
    N_("invalid %(type)s value: %(value)r"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("not allowed with argument %s"),
    N_("the following arguments are required: %s"),
    N_("unrecognized arguments: %s"),
)


def translate_argparse() -> None:
    """Left alone it asks gettext's global domain, which knows nothing of the settings."""
    vars(argparse).update(_=_, ngettext=ngettext)
