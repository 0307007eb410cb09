"""A connection to PostgreSQL gives all that its URL asks for, or isn't made."""

import shutil
import ssl
import subprocess
from pathlib import Path

import pytest

from gatitos import GatitosError
from gatitos.storage import open_store
from gatitos.storage.postgres_parameters import for_asyncpg
from tests.storage.test_store import query
from tests.support.postgres import running_postgres
from tests.support.programs import find_program

URL = "postgresql://ana@db.example.org/cats"
BINDING = "&sslmode=require&channel_binding=require"


def refusal_of(url):
    with pytest.raises(GatitosError) as refused:
        for_asyncpg(url)
    return refused.value.code, refused.value.details["parameter"]


@pytest.mark.parametrize(
    "parameter",
    [
        *("gssencmode=require", "require_auth=scram-sha-256", "requirepeer=postgres", "sslcertmode=require"),
        *("sslcrldir=/crls", "sslsni=0", "hostaddr=192.0.2.1", "load_balance_hosts=random", "pgbouncer=true"),
        *("requiressl=1", "gssdelegation=1", "channel_binding=required", "service=unknown"),
    ],
)
def test_what_cannot_be_honoured_is_refused_by_name(parameter):
    assert refusal_of(f"{URL}?{parameter}") == ("database_parameter", parameter)


def test_the_environment_and_a_service_ask_too(monkeypatch, tmp_path):
    monkeypatch.setenv("PGGSSENCMODE", "require")
    assert refusal_of(URL) == ("database_parameter", "gssencmode=require")
    (tmp_path / "services").write_text("[cats]\ngssencmode=disable\nchannel_binding=require\n")
    monkeypatch.setenv("PGSERVICEFILE", str(tmp_path / "services"))
    monkeypatch.setenv("PGSERVICE", "cats")
    arguments = for_asyncpg(URL)
    assert (arguments["dsn"], arguments["ssl"].check_hostname) == (f"{URL}?service=cats", True)


@pytest.mark.parametrize("start", [f"{URL}?sslmode=disable&", "postgresql:///cats?host=/run/postgresql&"])
def test_channel_binding_with_no_tls_is_refused(start):
    assert refusal_of(f"{start}channel_binding=require") == ("database_needs_tls", "channel_binding=require")


def test_the_systems_authorities_drop_no_other_parameter():
    arguments = for_asyncpg(f"{URL}?sslrootcert=system&ssl_min_protocol_version=TLSv1.3&connect_timeout=9")
    assert (arguments["ssl"].minimum_version, arguments["timeout"]) == (ssl.TLSVersion.TLSv1_3, 9)


async def test_a_url_as_a_hosted_database_hands_it_out_opens(postgres):
    extras = "&sslmode=prefer&connect_timeout=10&keepalives=1&gssencmode=disable&channel_binding=prefer"
    store = await open_store(postgres.new_database() + extras)
    assert await store.count_tables(0) == 0
    await store.close()


async def test_channel_binding_never_connects_in_plain_text(postgres):
    with pytest.raises(GatitosError, match="cannot open database") as refused:
        await open_store(postgres.new_database() + "&channel_binding=require")
    assert "rejected SSL" in refused.value.details["reason"]


@pytest.fixture
def with_tls():
    with running_postgres() as postgres:
        data = f"{postgres.folder}/data"
        making = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=gatitos"
        making += " -addext subjectAltName=IP:127.0.0.1 -keyout server.key -out server.crt"
        subprocess.run([find_program("openssl"), *making.split()], cwd=data, check=True, capture_output=True)
        shutil.chown(f"{data}/server.key", Path(data).owner())
        with Path(data, "postgresql.conf").open("a") as settings:
            settings.write("ssl = on\n")
        postgres.crash()
        postgres.start()
        yield postgres.new_database(), f"{data}/server.crt"


@pytest.mark.slow
async def test_channel_binding_connects_only_to_a_server_that_is_verified_in_full(with_tls, monkeypatch):
    url, certificate = with_tls
    trusted = f"{BINDING}&sslrootcert={certificate}"
    for doubtful in (url + BINDING, url.replace("127.0.0.1", "localhost") + trusted):
        with pytest.raises(GatitosError, match="cannot open database") as refused:
            await open_store(doubtful)
        assert "CERTIFICATE_VERIFY_FAILED" in refused.value.details["reason"]
    monkeypatch.setenv("SSL_CERT_FILE", certificate)
    for verified in (url + trusted, url + BINDING):
        store = await open_store(verified)
        assert set(await query(url + "&sslmode=require", "SELECT ssl FROM pg_stat_ssl")) == {(True,)}
        await store.close()
