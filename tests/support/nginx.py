"""deploy/nginx.conf in a real nginx, with TLS."""

import socket
import ssl
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.programs import find_program, free_port

DEPLOY = Path(__file__).parents[2] / "deploy"
TEMPORARY = "".join(f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
# Debian's own, in what matters here.
MAIN = """daemon off; master_process off; pid nginx.pid; error_log error.log;
events {
    worker_connections 768;
}
"""


class Nginx:
    def __init__(self, folder, nodes):
        self.folder, self.port, self.plain_port = Path(folder), free_port(), free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=gatitos"
        certificate += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        command = [find_program("openssl"), *certificate.split()]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        self.trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        site = (DEPLOY / "nginx.conf").read_text()
        for ours, here in {
            "server 127.0.0.1:8642;": "".join(f"server 127.0.0.1:{node};" for node in nodes),
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/letsencrypt/live/cats.example.org": str(folder),
            "gatitos_addresses 1400": "gatitos_addresses 30000",  # here one address is everybody
        }.items():
            site = site.replace(ours, here)
        config = self.folder / "nginx.conf"
        config.write_text(f"{MAIN} http {{ access_log access.log; {TEMPORARY}\n{site} }}")
        subprocess.run(["sed", "-i", "-f", DEPLOY / "nginx-limits.sed", config], check=True)


@contextmanager
def running_nginx(folder, *nodes):
    nginx = Nginx(folder, nodes)
    command = [find_program("nginx"), "-p", folder, "-c", nginx.folder / "nginx.conf", "-e", "stderr"]
    with (nginx.folder / "stderr.log").open("w") as log, subprocess.Popen(command, stderr=log) as process:
        try:
            while process.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", nginx.port)):
                    break
                time.sleep(0.02)
            yield nginx
        finally:
            process.terminate()
