"""The built files, as they go over the wire."""

import asyncio

import pytest
from yarl import URL


async def exchange(api, method, header):
    """The head of the answer, and every byte that follows it."""
    reader, writer = await asyncio.open_connection("127.0.0.1", URL(api.url).port)
    lines = [f"{method} /icon.svg HTTP/1.1", "Host: here", "Accept-Encoding: gzip", "Connection: close"]
    writer.write("\r\n".join([*lines, header, "", ""]).encode())
    head, _, rest = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    return head.decode(), rest


@pytest.mark.parametrize(
    ("method", "header", "status", "body"),
    [
        ("GET", "If-None-Match: *", 304, b""),
        ("GET", "If-Modified-Since: Fri, 01 Jan 2100 00:00:00 GMT", 304, b""),
        ("HEAD", "Accept: */*", 200, b""),
        ("GET", "Range: bytes=0-3", 206, b"<svg"),
    ],
)
async def test_only_a_whole_file_is_compressed(start_node, method, header, status, body):
    api = await start_node()
    head, rest = await exchange(api, method, header)
    assert (int(head.split()[1]), rest) == (status, body)
    assert "Content-Encoding: gzip" in (await exchange(api, "GET", "Accept: */*"))[0]
