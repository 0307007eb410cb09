"""The built worker in Chromium, without the page."""

import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from gatitos import Game
from gatitos.tables.model import hosting
from tests.browser.chromium import chromium
from tests.site.native import DeviceStorage, Page
from tests.support.site import built_site, served_site

pytestmark = pytest.mark.slow

BOTS = ["easy", "normal", "random"]


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def start_worker(browser):
    with served_site() as host, browser.new_context() as context:

        def start(before="", touch_points=0):
            page = context.new_page()
            page.goto(host.url + "licenses.txt")
            page.add_script_tag(path=Path(__file__).with_name("driver.js"))
            (script,) = host.folder.glob("assets/main-*.js")
            if before:
                body = before + script.read_text(encoding="utf-8")
                page.route(
                    f"**/{script.name}",
                    lambda asked: asked.fulfill(body=body, content_type="text/javascript"),
                )
            assert page.evaluate(
                "given => startWorker(...given)", [f"assets/{script.name}", touch_points]
            ) == {"kind": "ready"}
            return page

        yield start


def problems(page):
    return page.evaluate("heard.filter(one => one.kind === 'storage').map(one => one.problem)")


async def play_natively():
    page = Page(DeviceStorage())
    await page.tab.open()
    try:
        return await page.finish(*await page.deal(*BOTS))
    finally:
        await page.close()


def test_two_workers_play_the_game_that_its_seed_gives_natively(start_worker, monkeypatch):
    first, second = start_worker(), start_worker()
    seat = first.evaluate("bots => deal(bots)", BOTS)
    first.evaluate("seat => { window.finished = finish(seat); }", seat)
    record = second.evaluate("seat => finish(seat)", seat)["record"]
    assert first.evaluate("finished")["record"] == record
    assert problems(first) == []

    monkeypatch.setattr(hosting, "new_secret", lambda: record["fairness"]["secret"])
    with ThreadPoolExecutor() as thread:  # Playwright has this one's event loop
        native = thread.submit(asyncio.run, play_natively()).result()["record"]
    assert len(record["moves"]) > 10
    assert (native["start"], native["moves"]) == (record["start"], record["moves"])


COUNTING_SEARCHES = """{
    self.searches = 0;
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (order) {
        self.searches += order.task?.name === 'thought';
        postMessage.call(this, order);
    };
}"""


def test_hard_and_hints_search_in_another_worker_once_it_is_ready(start_worker):
    if json.loads((built_site() / "site.json").read_text())["engine"] != "compiled":
        pytest.skip("the interpreted engine doesn't search")
    page = start_worker(COUNTING_SEARCHES)
    searches = partial(page.workers[0].evaluate, "self.searches")
    deadline = time.monotonic() + 120
    while not searches():
        assert time.monotonic() < deadline
        assert page.evaluate("async () => finish(await deal(['hard']))")["record"]["moves"]
    seat = page.evaluate("deal(['easy'])")
    hint = "({route, token}) => ask('GET', route + '/hint', token)"
    before = searches()
    while searches() == before:
        assert time.monotonic() < deadline
        status, answer = page.evaluate(hint, seat)
        time.sleep(0.5)
    assert (status, answer["move"]["seat"]) == (200, 0)


@pytest.mark.parametrize(
    ("problem", "method", "error"),
    [
        ("blocked", "IDBFactory.prototype.open", "SecurityError"),
        ("full", "IDBObjectStore.prototype.put", "QuotaExceededError"),
    ],
)
def test_without_storage_a_game_is_played_in_memory_and_the_page_is_told(
    start_worker, problem, method, error
):
    page = start_worker(f"{method} = () => {{ throw new DOMException('no', '{error}'); }};")
    game = page.evaluate("async () => finish(await deal(['easy']))")
    assert sum(seat["won"] for seat in game["seats"]) == 1
    assert problems(page) == [problem]


FAILING_OPENS = """{
    const open = IDBFactory.prototype.open;
    self.failures = %d;
    IDBFactory.prototype.open = function (...given) {
        if (self.failures-- > 0) throw new DOMException('no', 'UnknownError');
        return open.apply(this, given);
    };
}"""


def test_a_failed_open_loses_no_table_and_is_tried_again(start_worker):
    def look(page):
        return page.evaluate("code => ask('GET', `/tables/${code}`)", code)[0]

    _, seat = start_worker().evaluate("ask('POST', '/tables', undefined, {name: 'Ana'})")
    code = seat["code"]
    once = start_worker(FAILING_OPENS % 1)
    assert (look(once), problems(once)) == (200, [])
    for_a_while = start_worker(FAILING_OPENS % 10**6)
    assert look(for_a_while) == 503
    for_a_while.workers[0].evaluate("self.failures = 0")
    for_a_while.wait_for_function("heard.some(one => one.problem === null)")
    assert (look(for_a_while), problems(for_a_while)) == (200, ["blocked", None])


# An iPad says that it is a Mac. Each module that Pyodide builds with wasm-gc exports one of these names.
AS_A_MAC = """{
    Object.defineProperty(navigator, 'platform', {value: 'MacIntel'});
    self.usedGc = false;
    const note = (module) => {
        const names = WebAssembly.Module.exports(module).map((one) => one.name);
        self.usedGc ||= names.includes('trampoline_call') || names.includes('JsvError_Check');
        return module;
    };
    const { compile, Module } = WebAssembly;
    WebAssembly.compile = (bytes) => compile(bytes).then(note);
    WebAssembly.Module = new Proxy(Module, {construct: (_, given) => note(new Module(...given))});
}"""


@pytest.mark.parametrize(("touch_points", "uses_gc"), [(0, True), (5, False)], ids=["Mac", "iPad"])
def test_ios_is_kept_from_wasm_gc(start_worker, touch_points, uses_gc):
    page = start_worker(AS_A_MAC, touch_points)
    assert page.workers[0].evaluate("self.usedGc") is uses_gc
    game = page.evaluate("async () => finish(await deal(['easy']))")
    assert sum(seat["won"] for seat in game["seats"]) == 1


def test_the_trimmed_library_reads_a_record_in_every_encoding(start_worker):
    game = Game(["Inés", "Luis"], seed=1)
    text = json.dumps(game.record(), ensure_ascii=False)
    page = start_worker()
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32"):
        upload = "bytes => ask('POST', '/games', undefined, new Uint8Array(bytes).buffer)"
        status, saved = page.evaluate(upload, list(text.encode(encoding)))
        assert status == 201, saved
        _, replay = page.evaluate("id => ask('GET', `/games/${id}/replay`)", saved["id"])
        assert "Inés" in json.dumps(replay, ensure_ascii=False)
