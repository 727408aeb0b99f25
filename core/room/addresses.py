"""The addresses at which this computer can be reached. They come from its interfaces: no other host is asked."""

import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address

import psutil

from core.errors import BadInput
from core.language import tr
from core.words import shortened

LOOPBACK = "127.0.0.1"
_MADE_BY_SOFTWARE = tuple(
    "br- bridge docker nordlynx tailscale tap tun utun vbox veth virbr virtualbox vmnet vmware vpn wg zerotier".split()
)


@dataclass(frozen=True)
class Network:
    """One of this computer's addresses, with the system's name for its interface."""

    name: str
    address: str


def own_networks() -> list[Network]:
    """Those that other devices may be on, the likeliest first."""
    statuses = psutil.net_if_stats()
    networks = [
        Network(name, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        if name not in statuses or statuses[name].isup
        for entry in entries
        if entry.family == socket.AF_INET and not IPv4Address(entry.address).is_loopback
    ]
    return sorted(networks, key=_doubts)


def likeliest_address() -> str:
    return next((network.address for network in own_networks()), LOOPBACK)


def checked_address(typed: str) -> str:
    """Names are not taken, because looking one up would ask another host."""
    try:
        return str(ip_address(LOOPBACK if typed.strip().lower() == "localhost" else typed.strip()))
    except ValueError:
        raise BadInput(tr('"{address}" is not an address such as 192.168.1.20', address=shortened(typed))) from None


def _doubts(network: Network) -> tuple[bool, ...]:
    address, words = IPv4Address(network.address), network.name.lower().split()
    is_virtual = any(word.startswith(_MADE_BY_SOFTWARE) for word in words)
    # An address that the computer gave itself shows that no router answered.
    return address.is_link_local, is_virtual, not address.is_private
