import logging

import asyncssh
import pytest

from tapete.saves.club.accounts import key_account
from tapete.server.ssh.authorized_keys import AuthorizedKeys

ANA, BETO = (asyncssh.generate_private_key("ssh-ed25519").convert_to_public() for _ in range(2))


def line(key):
    return key.export_public_key().decode().strip()


@pytest.fixture
def listed(tmp_path, caplog):
    """A file whose second line is given, after one for Beto."""
    caplog.set_level(logging.INFO, "tapete")

    def load(second, encoding="utf-8"):
        (tmp_path / "keys").write_bytes(f"{line(BETO)}\r\n{second}\r\n".encode(encoding))
        return AuthorizedKeys(tmp_path / "keys")

    return load


@pytest.mark.parametrize(
    ("options", "admitted", "terminal"),
    [
        ("", True, True),
        ('from="127.0.0.*,!127.0.0.9"', True, True),
        ('FROM="10.0.0.0/8"', False, None),
        ('expiry-time="20200101"', False, None),
        ('expiry-time="29990101",no-X11-forwarding', True, True),
        ('environment="A=b c,\\"d"', True, True),
        ("restrict", True, False),
        ("restrict,pty", True, True),
    ],
)
def test_options_mean_what_they_mean_to_sshd(listed, caplog, options, admitted, terminal):
    found = listed(f"{options} {line(ANA)} ana's \"laptop").access(
        key_account(ANA.public_data), "127.0.0.1"
    )
    assert (found is not None, found and found == "everything") == (admitted, terminal)
    assert caplog.text == ""


@pytest.mark.parametrize(
    "options",
    [
        "@revoked",
        'frm="10.0.0.1"',
        "from=127.0.0.1",
        'from="*",from="*"',
        'from="127.0.0.1',
        'expiry-time="soon"',
        'command="tapete"',
        "cert-authority",
        "verify-required",
        "a stray line",
    ],
)
def test_a_line_that_cannot_be_honoured_admits_nobody_and_is_named_once(listed, caplog, options):
    keys = listed(f"{options} {line(ANA)}")
    assert keys.access(key_account(ANA.public_data), "127.0.0.1") is None
    assert keys.access(key_account(BETO.public_data), "127.0.0.1")
    assert caplog.text.count("line 2 admits nobody") == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_file_reads_however_it_was_saved(listed, encoding):
    keys = listed(f"{line(ANA)} Begoña", encoding)
    assert keys.access(key_account(ANA.public_data), "127.0.0.1")
    assert keys.access(key_account(BETO.public_data), "127.0.0.1")
