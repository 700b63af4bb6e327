"""Where the host listens, and the address that phones are given."""

import errno
import ipaddress
import re
import socket
from contextlib import suppress
from dataclasses import dataclass

from companion.problems import Problem

PORT = 3333
_NOWHERE = "203.0.113.1"  # kept for documentation, so no network has a route of its own to it
_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtual|tun|tap|wg|tailscale|zt|vpn", re.IGNORECASE
)


@dataclass(frozen=True)
class ListenOptions:
    """What the user asked for."""

    bind: str | None = None
    port: int | None = None
    new: bool = False


def listen(listen_on: ListenOptions, last_port: int | None) -> socket.socket:
    """Given the choice, it takes the last port again, since that is where the phones will look."""
    host = (listen_on.bind or "0.0.0.0").strip("[]")
    ports = (
        [listen_on.port]
        if listen_on.port
        else [*filter(None, [last_port, PORT if listen_on.port is None else None]), 0]
    )
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports[:-1]:
        with suppress(OSError, TypeError):
            return socket.create_server((host, port), family=family)
    try:
        return socket.create_server((host, ports[-1]), family=family)
    except (OSError, TypeError) as error:
        causes = {
            errno.EADDRINUSE: f"Port {ports[-1]} is in use. Choose another with --port.",
            errno.EACCES: f"Port {ports[-1]} is not yours to use. Choose one above 1023 with --port.",
        }
        cause = causes.get(getattr(error, "errno", 0), "That is not one of this computer's addresses. Check --bind.")
        raise Problem(f"Could not listen on {host}. {cause}") from None


class Invitation:
    """The address that phones are given, out of those that reach this computer."""

    def __init__(self, listener: socket.socket, code: str) -> None:
        host, port = listener.getsockname()[:2]
        hosts = _own_addresses() if ipaddress.ip_address(host).is_unspecified else [host]
        self._code = code
        self._show([f"http://{f'[{each}]' if ':' in each else each}:{port}/" for each in hosts])

    def switch(self) -> None:
        self._show([*self.urls[1:], self.urls[0]])

    def _show(self, urls: list[str]) -> None:
        import segno

        self.urls = urls  # the one in use first
        self.link = f"{urls[0]}#{self._code}"
        self.qr = segno.make_qr(self.link, error="l")
        self.picture = self.qr.svg_data_uri(scale=8, light="white")


def _default_route() -> str | None:
    """This computer's address on it. Connecting a UDP socket only looks the route up, and sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect((_NOWHERE, 9))
        return str(probe.getsockname()[0])
    return None


def _own_addresses() -> list[str]:
    import ifaddr

    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), ipaddress.ip_address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    found.sort(key=lambda each: (each[0], each[1].is_link_local, not each[1].is_private, -int(each[1])))
    addresses = [str(address) for _, address in found if not address.is_loopback]
    route = _default_route()
    return sorted(addresses, key=lambda each: each != route) or ["127.0.0.1"]
