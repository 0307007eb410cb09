"""The real Mosquitto on loopback, with deploy/'s settings less TLS; and the relay's code, run by Node."""

import re
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from tests.support.programs import find_program, free_port

ROOT = Path(__file__).parents[2]


class Broker:
    def __init__(self, folder):
        self.port = free_port()
        self.url = f"ws://127.0.0.1:{self.port}"
        settings = re.sub(r"(?m)^(cert|key)file .*", "", (ROOT / "deploy/mosquitto.conf").read_text())
        settings = settings.replace("listener 1883", f"listener {free_port()}")
        settings = settings.replace("listener 8081", f"listener {self.port} 127.0.0.1\nsocket_domain ipv4")
        self._settings = Path(folder, f"mosquitto-{self.port}.conf")
        self._settings.write_text(settings)
        self.start()

    def start(self):
        command = [find_program("mosquitto"), "-c", self._settings]
        self._process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while self._process.poll() is None:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return
            time.sleep(0.02)
        raise RuntimeError("Mosquitto did not start")

    def kill(self):
        self._process.kill()
        self._process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


def node_command(script, folder):
    """For one of web/tests/relay/. It needs `npm ci` in web/."""
    esbuild = find_program(str(ROOT / "web/node_modules/.bin/esbuild"))
    built = Path(folder, f"{script}.cjs")
    source = ROOT / f"web/tests/relay/{script}.ts"
    subprocess.run(
        [esbuild, source, "--bundle", "--platform=node", "--log-level=error", f"--outfile={built}"],
        check=True,
    )
    return [find_program("node"), built]
