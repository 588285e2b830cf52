"""The address at which a phone reaches a Muster that is browsed on its own computer.

It is read from the system's lists of sockets and interfaces. Nothing is sent.
"""

import socket
import threading
from ipaddress import ip_address
from urllib.parse import urlsplit

import psutil
from cachetools import TTLCache, cached

EVERY_INTERFACE = "0.0.0.0"
# Networks of containers and virtual machines, which no phone is on.
VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox")


def is_this_computer(host: str) -> bool:
    """Whether a name or address means "this device" on whichever device opens it."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def is_local_link(url: str) -> bool:
    return is_this_computer(urlsplit(url).hostname or "")


def listens_on_network(port: int) -> bool:
    sockets = psutil.Process().net_connections("tcp4")
    return any(found.laddr == (EVERY_INTERFACE, port) for found in sockets)


def interface_addresses() -> list[str]:
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    addresses = []
    for name, entries in psutil.net_if_addrs().items():
        if name in up and not name.lower().startswith(VIRTUAL_INTERFACES):
            addresses += [entry.address for entry in entries if entry.family == socket.AF_INET]
    return addresses


@cached(TTLCache(maxsize=8, ttl=30), lock=threading.Lock())  # A laptop moves between networks.
def network_address(port: int) -> str | None:
    if not listens_on_network(port):
        return None
    addresses = map(ip_address, interface_addresses())
    usable = [str(found) for found in addresses if not (found.is_loopback or found.is_link_local)]
    # Wifi routers mostly hand out 192.168 addresses, and VPNs others.
    home_networks = [address for address in usable if address.startswith("192.168.")]
    return next(iter(home_networks or usable), None)
