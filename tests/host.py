"""A real `tapete serve` on loopback, and its clients. The benchmarks use it too."""

import os
import re
import subprocess
from contextlib import suppress
from pathlib import Path

import asyncssh

from tapete.core.refusal import Refusal
from tapete.saves.club.accounts import ServerFolder, key_account
from tapete.saves.club.members_file import load_members
from tests.machine import ssh_command, tapete
from tests.terminal import ENTER, TAPETE, Terminal, wait_for


class Host:
    PROGRAM = [TAPETE]

    def __init__(self, folder: Path, *flags, **popen):
        self.folder = folder
        self.room = ServerFolder(folder / "host" / "server")
        self._flags = list(map(str, flags))
        self._popen = popen
        self._log = folder / "server.log"
        self._terminals = []

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        for terminal in self._terminals:
            terminal.__exit__()
        self.process.terminate()
        try:
            self.process.wait(20)
        finally:
            self.process.kill()

    def start(self):
        environment = os.environ | {"TAPETE_HOME": str(self.room.path.parent)}
        with self._log.open("w") as log:
            command = [*self.PROGRAM, "serve", "--port", "0", "--warning-seconds", "1"]
            command += self._flags
            self.process = subprocess.Popen(command, stderr=log, env=environment, **self._popen)
        ready = wait_for(lambda: re.search(r"port (\d+)\n", self.log) or self.process.poll(), 60)
        assert self.process.poll() is None, self.log
        self.port = int(ready[1])

    def restart(self, *flags):
        """With these flags in place of the old ones."""
        self.process.terminate()
        self.process.wait(20)
        self._flags = list(map(str, flags))
        self.start()

    @property
    def log(self):
        return self._log.read_text()

    @property
    def web_port(self):
        return int(re.search(r"browsers come to port (\d+)", self.log)[1])

    @property
    def url(self):
        return f"http://127.0.0.1:{self.web_port}"

    def logs(self, words):
        wait_for(lambda: words in self.log)

    def key(self, name):
        """That person's key, made the first time."""
        path = self.folder / f"{name}.key"
        if not path.exists():
            key = asyncssh.generate_private_key("ssh-ed25519")
            path.touch(0o600)
            key.write_private_key(path)
            key.write_public_key(path.with_suffix(".pub"))
        return path

    def account(self, name):
        return key_account(asyncssh.read_private_key(self.key(name)).public_data)

    def fingerprint(self, name):
        listed = subprocess.check_output(["ssh-keygen", "-lf", self.key(name)], text=True)
        return listed.split()[1]

    def home(self, name):
        return self.room.home_of(self.account(name))

    def hurry(self, name, more=""):
        """Give that person settings with no pauses, and `more` of them as TOML."""
        self.home(name).path.mkdir(parents=True, exist_ok=True)
        settings = f'pace = "instant"\nmotion = false\n{more}'
        (self.home(name).path / "settings.toml").write_text(settings)

    def introduce(self, name, login=None):
        """Give that person a nickname, so that they are not asked for one."""
        with suppress(OSError, Refusal):
            self.room.register(
                load_members(self.room).account_of(self.account(name)), login or name
            )

    def ssh(self, name, *arguments, login=None, flags=("-t",), new=False, **terminal):
        """OpenSSH on a pty. A name of None has no key."""
        if name and not new:
            self.introduce(name, login)
        key = name and self.key(name)
        command = ssh_command(self.port, key, *arguments, user=login or name or "x", flags=flags)
        self._terminals.append(Terminal(*command, **terminal))
        return self._terminals[-1]

    def run(self, name, *words, login=None, stdin=b"", flags=("-T",)):
        """A command through OpenSSH, with no terminal."""
        user = login or name or "x"
        command = ssh_command(self.port, name and self.key(name), *words, user=user, flags=flags)
        done = subprocess.run(command, input=stdin, capture_output=True, timeout=120)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        return done

    def admin(self, *words):
        return tapete("admin", *words, TAPETE_HOME=str(self.room.path.parent))

    def open_table(self, client):
        """From the lobby, a table for two at Truco. Returns its code."""
        client.sees("Who is on")
        client.send("t")
        client.sees("New table")
        client.send(ENTER)
        return client.until(lambda: re.search(r"join (\w{5})", client.text))[1]

    def connect(self, name, **options):
        """asyncssh, using none of this machine's own keys or settings."""
        if name:
            self.introduce(name)
        options.setdefault("client_keys", [str(self.key(name))] if name else None)
        return asyncssh.connect(
            "127.0.0.1",
            self.port,
            username=name or "x",
            known_hosts=None,
            config=None,
            agent_path=None,
            encoding=None,
            **options,
        )


def together(terminals, condition, act=lambda terminal: None, seconds=120):
    """Keep every terminal reading, and acting, until each meets the condition."""

    def step():
        for terminal in terminals:
            while terminal.read(0.002):
                pass
        waiting = [terminal for terminal in terminals if not condition(terminal)]
        for terminal in waiting:
            act(terminal)
        return not waiting

    try:
        wait_for(step, seconds)
    except AssertionError:
        raise AssertionError("\n\n".join(terminal.text for terminal in terminals)) from None
