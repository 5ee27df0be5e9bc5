"""Random lives of a private club, checked at every step against a plain account of the rules."""

import shutil
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count
from random import Random

import asyncssh
import pytest

from tapete.core.refusal import Refusal
from tapete.saves.club.accounts import ServerFolder, key_account
from tapete.saves.club.backup import write_archive
from tapete.saves.club.members import fingerprint
from tapete.server.admin.actions import AdminActions
from tapete.server.admin.protocol import SOCKET, Request
from tapete.server.club import Club
from tapete.server.frontend import Frontend
from tapete.server.limits import Limits
from tapete.server.protocol import requests
from tapete.server.server import Server
from tapete.server.sessions.peer import Peer

KEYS = [asyncssh.generate_private_key("ssh-ed25519") for _ in range(3)]
LISTED = [key_account(key.public_data) for key in KEYS]
DEVICES = [*LISTED, *(key_account(bytes([number])) for number in range(6))]
FRONTEND = Frontend(main=None, command=None, preload="", translate=lambda words, _: str(words))


@dataclass(eq=False)
class Account:
    has_place: bool = False
    banned: bool = False
    codes: dict = field(default_factory=dict)  # by kind: the code, and the device that made it


class Expected:
    def __init__(self):
        self.account = {device: Account(device in LISTED) for device in DEVICES}
        self.let_in_by = {device: [] for device in DEVICES}  # and who let that in, and so on
        self.invitations = set()  # that are open
        self.places = len(LISTED)

    def devices(self, account):
        return [device for device in DEVICES if self.account[device] is account]

    def may_play(self, device):
        return self.account[device].has_place and not self.account[device].banned

    def remove(self, account, devices):
        account.codes = {k: code for k, code in account.codes.items() if code[1] not in devices}
        for device in DEVICES:
            self.let_in_by[device] = [one for one in self.let_in_by[device] if one not in devices]
        for device in devices:
            self.account[device], self.let_in_by[device] = Account(), []

    def unlink(self, lost, by):
        def goes(device):
            chain = [device, *self.let_in_by[device]]
            return lost in chain and by not in chain[: chain.index(lost)]

        self.remove(self.account[by], list(filter(goes, DEVICES)))

    def use(self, code, device):
        """Returns what the code was, or None if it must be refused."""
        own = self.account[device]
        if code in self.invitations and not (own.has_place or own.banned):
            self.invitations.remove(code)
            own.has_place, self.places = True, self.places + 1
            return "invitation"
        for account in set(self.account.values()) - {own}:
            for kind, (known, maker) in account.codes.items():
                if known == code and not (own.banned or account.banned):
                    self._join(account, kind, maker, device)
                    return kind
        return None

    def _join(self, account, kind, maker, device):
        own, chain = self.account[device], [maker, *self.let_in_by[maker]]
        del account.codes[kind]
        if kind == "recovery":
            self.remove(account, self.devices(account))
            chain = []
        account.has_place |= own.has_place
        for each in self.devices(own):
            above = [*self.let_in_by[each], device]
            above = [] if each == device else above[: above.index(device) + 1]
            self.account[each], self.let_in_by[each] = account, above + chain


class Life:
    def __init__(self, folder, seed):
        self.random, self.expected, self.happened = Random(seed), Expected(), Counter()
        self.folder = ServerFolder(folder / "server")
        self.codes = ["BBBB-BBBB"]
        self.saved = None
        self.addresses = count(1)  # a new one each time, to stay clear of the limit on guesses
        listed = folder / "friends.txt"
        listed.write_bytes(b"".join(key.export_public_key() for key in KEYS))
        self.start(authorized_keys=listed)
        (self.folder.path / "host_key").touch()

    def start(self, **flags):
        self.services = Server(self.folder, Limits(), FRONTEND, Club(), **flags).services
        self.admin = AdminActions(self.services, ("localhost", 2222)).answer

    def peer(self, device):
        address = "10.0.{}.{}".format(*divmod(next(self.addresses) % 2**16, 256))
        peer = Peer(address=address, ssh_command="", newcomer_address="", device=device, login="x")
        return self.services.admission.identify(peer)

    async def ask(self, device, question):
        with suppress(Refusal):
            answer = await self.services.accounts.answer(self.peer(device), question)
            await self.services.accounts.settled()
            return answer

    async def make_code(self, device):
        kind = self.random.choice(["link", "link", "recovery"])
        question = requests.NewLinkCode() if kind == "link" else requests.NewRecoveryCode()
        answer = await self.ask(device, question)
        assert bool(answer) == self.expected.may_play(device)
        if answer:
            self.expected.account[device].codes[kind] = answer.code, device
            self.codes.append(answer.code)

    async def use_code(self, device):
        code = self.random.choice(self.codes[-self.random.choice([1, 2, 4, 12]) :])
        kind = self.expected.use(code, device)
        assert bool(await self.ask(device, requests.UseCode(code, confirmed=True))) == bool(kind)
        self.happened[kind] += 1

    async def unlink(self, device):
        account = self.expected.account[device]
        lost = self.random.choice(self.expected.devices(account))
        allowed = lost != device and self.expected.may_play(device)
        assert bool(await self.ask(device, requests.RemoveDevice(fingerprint(lost)))) == allowed
        if allowed:
            before = {code for code, _maker in account.codes.values()}
            self.expected.unlink(lost, by=device)
            self.happened["unlink"] += 1
            for code in before - {code for code, _maker in account.codes.values()}:
                assert not await self.ask(lost, requests.UseCode(code, confirmed=True))
                self.happened["cancelled"] += 1

    async def invite(self, device):
        self.codes.append((await self.admin(Request("invite"))).code)
        self.expected.invitations.add(self.codes[-1])

    async def ban_or_unban(self, device):
        device = next((each for each in DEVICES if self.expected.account[each].banned), device)
        account = self.expected.account[device]
        name = self.folder.nicknames().get(self.peer(device).account)
        if name:
            assert not (
                await self.admin(Request("unban" if account.banned else "ban", name))
            ).refused
            account.banned = not account.banned
            self.happened["ban"] += 1

    async def back_up(self, device):
        snapshot = self.folder.path / SOCKET.with_name(
            (await self.admin(Request("backup"))).snapshot
        )
        write_archive(snapshot, self.folder.path.with_name("club.tar.gz"))
        shutil.rmtree(snapshot)
        self.saved = deepcopy(self.expected)

    async def restore(self, device):
        """With no list and no flag. Only another machine knows nothing of what came later."""
        if self.saved:
            self.folder.path.with_name("friends.txt").unlink(missing_ok=True)
            shutil.rmtree(self.folder.path)
            backup = self.folder.path.with_name("club.tar.gz")
            shutil.unpack_archive(backup, backup.parent, filter="data")
            if self.happened["restore"] % 2:
                shutil.rmtree(self.folder.path.with_name("server-members"), ignore_errors=True)
                self.expected = self.saved
            self.saved = None
            self.happened["restore"] += 1
        await self.restart(device)

    async def restart(self, device):
        self.start()
        self.services.lobby.roster.names = self.folder.nicknames()

    def check(self):
        admission, peers = self.services.admission, {each: self.peer(each) for each in DEVICES}
        for device, peer in peers.items():
            together = [other for other in DEVICES if peers[other].account == peer.account]
            assert together == self.expected.devices(self.expected.account[device])
            assert (admission.objection(peer) is None) == self.expected.may_play(device)
        admitted = {p.account for p in peers.values() if admission.access(p.device, p.address)}
        assert len(admitted) <= self.expected.places
        assert admission.objection(self.peer(key_account(b"a stranger")))


@pytest.mark.parametrize("seed", range(3))
async def test_a_removed_device_gets_nothing_and_one_place_is_one_account(tmp_path, seed):
    life = Life(tmp_path, seed)
    weights = {
        life.make_code: 12,
        life.use_code: 12,
        life.unlink: 8,
        life.invite: 1.5,
        life.ban_or_unban: 3,
        life.back_up: 1,
        life.restore: 1,
        life.restart: 0.5,
    }
    for step in life.random.choices(list(weights), list(weights.values()), k=250):
        members = list(filter(life.expected.may_play, DEVICES)) or DEVICES
        by_member = step != life.use_code and life.random.random() < 0.9
        await step(life.random.choice(members if by_member else DEVICES))
        life.check()
    assert {"link", "recovery", "invitation", "unlink", "cancelled", "ban", "restore"} <= {
        *life.happened
    }
