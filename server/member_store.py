"""The server's own copy of members.toml, which nothing else writes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from copy import deepcopy
from pathlib import Path

from msgspec.structs import replace

from tapete.core.refusal import Refusal
from tapete.saves.club.accounts import ServerFolder
from tapete.saves.club.members import Members
from tapete.saves.club.members_file import copy_beside, load_members, store_members
from tapete.saves.club.merge import finish_merges
from tapete.saves.club.upgrade import upgrade
from tapete.server.log import log


class MemberStore:
    def __init__(self, folder: ServerFolder) -> None:
        """Refuses a damaged file, since a server without it would let the banned back in."""
        self.folder = folder
        self.lock = asyncio.Lock()
        self.members = load_members(folder)
        try:
            upgrade(folder)
            self._catch_up()
            finish_merges(folder, self.members)
        except OSError as error:
            log("error the folder can't be brought up to date:", error)

    def _catch_up(self) -> None:
        """A restored backup must not undo a ban, or give an account back to a lost device."""
        if copy := copy_beside(self.folder):
            try:
                latest = load_members(copy)
            except Refusal as cause:
                log(f"warning the copy in {copy.path} is not in use:", cause)
                return
            if latest.revision > self.members.revision:
                log(f"restored the members, bans and devices are the newer ones of {copy.path}")
                self.members = latest
                store_members(self.folder, latest)

    def _store(self, members: Members) -> None:
        members.revision += 1
        store_members(self.folder, members)
        if copy := copy_beside(self.folder):
            try:
                copy.path.parent.mkdir(mode=0o700, exist_ok=True)
                store_members(copy, members)
            except OSError as error:
                log("warning the copy of the members can't be saved:", error)

    def set_privacy(self, private: bool, key_list: Path | None) -> None:
        """Before the server starts. With no list, the one that the folder knows stays."""
        path = str(key_list.absolute()) if key_list else self.members.key_list
        members = replace(self.members, private=private, key_list=path)
        if members != self.members:
            try:
                self._store(members)
            except OSError as error:
                raise Refusal("the server's disk is failing: {cause}", cause=error) from None
            self.members = members

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[Members]:
        """Yields a copy, which takes effect once it is on disk. A refusal changes nothing."""
        async with self.lock:
            members = deepcopy(self.members)
            try:
                yield members
                if members != self.members:
                    await asyncio.to_thread(self._store, members)
            except OSError as error:
                log("error the accounts can't be saved:", error)
                raise Refusal("the server's disk is failing") from None
            self.members = members
