"""Links from a Muster that is browsed on its own computer. Its interfaces are made up."""

import socket
from types import SimpleNamespace

import psutil
import pytest
from fastapi.testclient import TestClient

from app.web import network

INTERFACES = {
    "lo": "127.0.0.1",
    "docker0": "192.168.200.1",
    "unplugged": "192.168.0.9",
    "vpn": "10.8.0.2",
    "wifi": "192.168.1.20",
}
NO_ADDRESS = "A phone can't open"


@pytest.fixture
def computer(monkeypatch):
    def set_up(listening_at, interfaces=INTERFACES):
        sockets = [SimpleNamespace(laddr=(listening_at, 8000))]
        states = {name: SimpleNamespace(isup=name != "unplugged") for name in interfaces}
        addresses = {
            name: [SimpleNamespace(family=socket.AF_INET, address=address)]
            for name, address in interfaces.items()
        }
        monkeypatch.setattr(psutil.Process, "net_connections", lambda *_: sockets)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)

    network.network_address.cache_clear()
    yield set_up
    network.network_address.cache_clear()


def pages_with_links(app, site, **headers):
    browser = TestClient(app, base_url=site, headers=headers)
    editor = browser.post("/rosters", data={"team": "ratlings", "start": "ready-made"}).url
    pages = [browser.get(editor.join("share")), browser.get("/device")]
    pages += [browser.post(editor.join("play")), browser.get(editor.join("print"))]
    return [page.text for page in pages]


@pytest.mark.parametrize("site", ["http://127.0.0.1:8000", "http://localhost:8000"])
def test_links_use_the_wifi_address(owner, computer, site):
    computer("0.0.0.0")
    *link_pages, print_page = pages_with_links(owner.app, site, origin=site)
    for page in link_pages:
        assert 'value="http://192.168.1.20:8000/' in page
        assert "QR code of the link" in page
    assert NO_ADDRESS not in print_page


@pytest.mark.parametrize(
    ("listening_at", "interfaces"),
    [("127.0.0.1", INTERFACES), ("0.0.0.0", {"lo": "127.0.0.1", "wifi": "169.254.3.4"})],
)
def test_with_no_such_address_pages_say_why(owner, computer, listening_at, interfaces):
    computer(listening_at, interfaces)
    for page in pages_with_links(owner.app, "http://127.0.0.1:8000"):
        assert NO_ADDRESS in page
        assert "QR code of the link" not in page


def test_a_containers_own_address_is_not_handed_out(owner, computer):
    computer("0.0.0.0", {"eth0": "172.17.0.2"})
    share, *_ = pages_with_links(owner.app, "http://172.17.0.2:8000", host="localhost:8000")
    assert NO_ADDRESS in share


def test_a_real_loopback_socket_is_not_on_the_network(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
        assert not network.listens_on_network(port)
        monkeypatch.setattr(network, "EVERY_INTERFACE", "127.0.0.1")
        assert network.listens_on_network(port)
