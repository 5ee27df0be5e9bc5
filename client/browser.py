"""Telling a browser's page what it can't see in the output. Its side is server/web/static/."""

import json

from tapete.client.connection import Connection

APP_STATE = 7770  # the number of an escape sequence that no terminal uses


def page_state(server: Connection, in_lobby: bool = False, **more: object) -> str:
    """The escape sequence. Its path is where to come back to, after a reload or a cut."""
    path = "/lobby" if in_lobby else "/"
    if table := server.table:
        path = f"/join/{table.state.code}"
    elif autosave := server.player.autosave:
        path = f"/resume/{autosave.ownership.save.id}"
    return f"\x1b]{APP_STATE};{json.dumps({'path': path, **more})}\x1b\\"
