"""Starting the session that a client asks for."""

from tapete.server.sessions.channel import Channel, Opening
from tapete.server.sessions.command import CommandSession, command_words
from tapete.server.sessions.peer import Peer
from tapete.server.sessions.play import PlaySession
from tapete.server.sessions.services import Services

# The way in hands it all that the client does: `take_input`, `end_input`, `resize`,
# `pause_output` and `resume_output`, and at last `end`.
AnySession = PlaySession | CommandSession


def open_session(services: Services, peer: Peer, channel: Channel, opening: Opening) -> AnySession:
    """One that is refused tells the client why, and closes the channel."""
    kind = CommandSession if command_words(opening.command) else PlaySession
    session: AnySession = kind(services, services.admission.identify(peer), channel, opening)
    session.start()
    return session
