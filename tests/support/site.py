"""The static site, built once for each state of the source, and a plain file server for it."""

import fcntl
import hashlib
import json
import os
import shutil
import tempfile
import threading
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from gatitos.engine.errors import GatitosError
from gatitos.site.builder.assembly import PAGE, assemble, build_site
from gatitos.site.builder.downloads import download
from gatitos.site.builder.folders import PACKAGE, read_all, write_site
from gatitos.site.builder.webassembly import engine_libraries

SUB_PATH = "/games/gatitos/"
KEPT_BUILDS = 4


def compiled_engine():
    """None without the tools for it, but in CI, where that is a failure."""
    try:
        return engine_libraries(download(), print)
    except GatitosError as error:
        if error.code != "site_needs_emscripten" or os.environ.get("CI"):
            raise
        return {}


@cache
def built_site():
    """Its folder, which every test shares: copy it to change it. One process builds, and the others wait."""
    digest = hashlib.sha256()
    for file in sorted(PACKAGE.rglob("*")):
        if file.is_file() and file.suffix not in (".pyc", ".so"):
            digest.update(file.relative_to(PACKAGE).as_posix().encode() + file.read_bytes())
    builds = Path(tempfile.gettempdir(), "gatitos-test-sites")
    builds.mkdir(exist_ok=True)
    folder = builds / digest.hexdigest()[:16]
    with (builds / ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            for old in sorted(builds.glob("[!.]*"), key=lambda path: path.stat().st_mtime)[:-KEPT_BUILDS]:
                shutil.rmtree(old)
            build_site(builds / "unfinished", compiled_engine(), relays=[])
            (builds / "unfinished").rename(folder)
    return folder


def site_with_relays(folder, relays):
    """The same build, for brokers that a test has started."""
    about = json.loads((built_site() / "site.json").read_text())
    runtime = read_all(built_site() / about["runtime"])
    write_site(folder, assemble(read_all(PAGE), runtime, about["engine"], relays))
    return folder


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]) if inside else "/nowhere")

    def log_message(self, *_):
        pass


class FileServer(ThreadingHTTPServer):
    """`url` is the site's home page. Its host is a secure context, as service workers need."""

    request_queue_size = 64

    def __init__(self, folder, port=0):
        super().__init__(("127.0.0.1", port), partial(_Files, directory=folder))
        self.folder = folder
        self.port = self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def handle_error(self, request, client_address):
        """Browsers hang up in the middle of files."""

    def stop(self):
        self.shutdown()
        self.server_close()


@contextmanager
def served_site(folder=None, port=0):
    server = FileServer(folder or built_site(), port)
    try:
        yield server
    finally:
        server.stop()
