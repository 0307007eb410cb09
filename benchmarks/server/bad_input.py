"""100,000 bad requests and frames. A 5xx, a dead socket or a changed table stops the run."""

import aiohttp

from benchmarks.server import load
from tests.support.bad_input import fuzz
from tests.support.client import Api


async def main(session: aiohttp.ClientSession) -> None:
    with load.gatitos() as process:
        answers = await fuzz(Api(session, process.url), count=100_000, seed=2)
    print(f"{answers.total():,} refused, with {len(answers)} different codes:", dict(answers.most_common()))


if __name__ == "__main__":
    load.run(main)
