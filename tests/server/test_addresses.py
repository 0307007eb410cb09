import pytest
import segno

from gatitos.api.config import Config
from gatitos.api.qr import MARGIN, qr_drawing
from gatitos.hosts.http import addresses


def test_the_default_routes_address_is_preferred_to_a_virtual_adapters():
    found = ["127.0.0.1", "192.168.64.1", "169.254.3.3", "10.147.17.5", "10.1.1.7"]
    assert addresses.best_first(found, "10.1.1.7") == ["10.1.1.7", "192.168.64.1", "10.147.17.5"]
    assert addresses.best_first(found[:1], None) == []


async def test_the_host_may_pick_another_of_the_machines_addresses_and_no_other(start_node, monkeypatch):
    monkeypatch.setattr(addresses, "_network_addresses", lambda period: ["10.8.0.2", "10.1.1.7"])
    api = await start_node()
    api.app.config = Config("", port=80)
    host = await api.host()
    for asked, given in [("", "10.8.0.2"), ("10.1.1.7", "10.1.1.7"), ("example.org", "10.8.0.2")]:
        invitation = await host.get(f"/invite?address={asked}")
        assert invitation["link"] == f"http://{given}:80/t/{host.code}"
        assert invitation["addresses"] == ["10.8.0.2", "10.1.1.7"]
    from_a_phone = await api.call("GET", f"/api/tables/{host.code}/invite", headers={"Host": "10.1.1.7"})
    assert from_a_phone["addresses"] == []


@pytest.mark.parametrize(
    ("config", "asked", "link"),
    [
        (Config("", port=80), "localhost:80", "http://192.168.1.7:80"),
        (Config("", port=80), "[::1]:80", "http://192.168.1.7:80"),
        (Config(""), "salon.local:8642", "http://salon.local:8642"),
        (Config("", "127.0.0.1"), "localhost:8642", "http://localhost:8642"),
        (Config("", public_url="https://cats.example.org"), "salon.local", "https://cats.example.org"),
    ],
)
def test_a_link_is_one_that_another_device_can_open(monkeypatch, config, asked, link):
    monkeypatch.setattr(addresses, "_network_addresses", lambda period: ["192.168.1.7"])
    assert addresses.link_base(config, "http", asked) == link


def test_the_qr_drawing_covers_the_dark_modules_and_no_others():
    link = "http://192.168.1.7:8642/t/CDFHJ"
    drawn = set()
    for run in qr_drawing(link)["path"].split("M")[1:]:
        x, y, width = map(int, run.partition("v")[0].replace("h", " ").split())
        drawn |= {(x - MARGIN + step, y - MARGIN) for step in range(width)}
    matrix = segno.make_qr(link, error="m").matrix
    assert drawn == {(x, y) for y, row in enumerate(matrix) for x, dark in enumerate(row) if dark}
