import pytest
import segno

from gatitos.server import addresses
from gatitos.server.config import Config
from gatitos.server.qr import MARGIN, qr_drawing


def test_the_home_network_is_preferred_to_a_containers_bridge():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("eth1", "169.254.3.3"),
        ("wlan0", "10.1.1.7"),
    ]
    assert addresses.best_for_phones(adapters) == "10.1.1.7"
    assert addresses.best_for_phones(adapters[:1]) is None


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
    monkeypatch.setattr(addresses, "_network_address", lambda period: "192.168.1.7")
    assert addresses.link_base(config, "http", asked) == link


def test_the_qr_drawing_covers_the_dark_modules_and_no_others():
    link = "http://192.168.1.7:8642/t/CDFHJ"
    drawn = set()
    for run in qr_drawing(link)["path"].split("M")[1:]:
        x, y, width = map(int, run.partition("v")[0].replace("h", " ").split())
        drawn |= {(x - MARGIN + step, y - MARGIN) for step in range(width)}
    matrix = segno.make_qr(link, error="m").matrix
    assert drawn == {(x, y) for y, row in enumerate(matrix) for x, dark in enumerate(row) if dark}
