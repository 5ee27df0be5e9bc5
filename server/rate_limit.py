"""How often someone may do something."""

from collections import deque
from ipaddress import IPv6Address, IPv6Network, ip_address
from time import monotonic


class RateLimit:
    """A token bucket: so much a second, and up to `burst` at once."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = self._left = burst
        self._asked = monotonic()

    def spend(self, amount: float = 1) -> bool:
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._asked) * self._rate)
        self._asked = now
        if amount > self._left:
            return False
        self._left -= amount
        return True


class AddressLimit:
    """So many times from one address in any stretch of `seconds`, since a new key costs nothing."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most = most
        self._seconds = seconds
        self._times: deque[tuple[float, str]] = deque()

    def reached(self, address: str) -> bool:
        while self._times and monotonic() - self._times[0][0] > self._seconds:
            self._times.popleft()
        network = _network(address)
        return sum(other == network for _time, other in self._times) >= self._most

    def add(self, address: str) -> None:
        self._times.append((monotonic(), _network(address)))


def _network(address: str) -> str:
    """With IPv6, one home has a whole /64 of addresses."""
    parsed = ip_address(address)
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address
