import aiohttp
import pytest

from tests.support.postgres import running_postgres


def pytest_collection_modifyitems(items):
    for item in items:
        on_postgres = "postgres" in item.fixturenames or "[postgres" in item.name
        if on_postgres or "[relay" in item.name or item.path.parent.name == "browser":
            item.add_marker("slow")


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """What `--db` takes, for each store in turn."""
    if request.param == "sqlite":
        return str(tmp_path / "gatitos.db")
    return request.getfixturevalue("postgres").new_database()
