"""What a browser is asked before it can play, and taking its answers."""

import asyncio
from typing import Literal

from msgspec import Struct

from tapete.core.message import Message
from tapete.core.names import read_name
from tapete.core.refusal import Refusal
from tapete.server.sessions.peer import Peer
from tapete.server.sessions.services import Services

Question = Literal["code", "nickname", "confirmation", ""]


class Answers(Struct):
    nickname: str = ""
    code: str = ""  # an invitation, a link code or a recovery code
    confirmed: bool = False


async def next_question(services: Services, peer: Peer) -> Question:
    peer = services.admission.identify(peer)
    if not services.admission.access(peer.device, peer.address):
        return "code"
    return "" if peer.account in await asyncio.to_thread(services.folder.nicknames) else "nickname"


async def take_answers(services: Services, peer: Peer, answers: Answers) -> Message | None:
    """Returns a warning, if the code is to be confirmed."""
    if not peer.device:
        raise Refusal("this browser must allow cookies, which are how the club knows you")
    nickname = answers.nickname and read_name(answers.nickname)  # before a code is spent
    if answers.code:
        accounts, peer = services.accounts, services.admission.identify(peer)
        using = accounts.use_code(peer, answers.code, confirmed=answers.confirmed)
        if (answer := await asyncio.shield(using)).needs_confirming:
            return answer.words
        await accounts.settled()
    if nickname and await next_question(services, peer) == "nickname":
        peer = services.admission.identify(peer)
        services.admission.admit(peer)
        try:
            await asyncio.to_thread(services.folder.rename, peer.account, nickname)
        except OSError as error:
            raise Refusal("the name can't be saved: {cause}", cause=error.strerror) from None
    return None
