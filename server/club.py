"""How a server presents itself."""

from dataclasses import dataclass

from tapete.saves.club.accounts import NEWCOMER_LOGIN

MAX_NAME = 30
MAX_WELCOME = 300


@dataclass(frozen=True, kw_only=True)
class Club:
    name: str = ""
    welcome: str = ""
    public_host: str | None = None
    private: bool = False
    web_url: str = ""  # if it serves browsers

    def link(self, path: str) -> str:
        """Empty, if the club serves no browsers."""
        return self.web_url and f"{self.web_url}/{path}"

    def ssh_address(self, address: str, port: int, newcomer: bool = False) -> str:
        """What follows `ssh` in a command that reaches the server at that address."""
        host = self.public_host or ("localhost" if address in {"127.0.0.1", "::1"} else address)
        login = f"{NEWCOMER_LOGIN}@" if newcomer and self.private else ""
        return f"-p {port} {login}{host}"
