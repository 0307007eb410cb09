"""Carries a test's requests as a guest's, through the relay's code and Mosquitto to the browser's host."""

import asyncio
import json
from asyncio.subprocess import PIPE

from tests.site.carrier import TabSession
from tests.site.native import DeviceStorage
from tests.support.mosquitto import Broker, node_command


class RelayedSession(TabSession):
    """Only the host makes tables, so that request alone goes straight to it."""

    def __init__(self, clock, broker, bridge):
        super().__init__(DeviceStorage(), clock)
        self._broker, self._bridge = broker, bridge
        self._codes, self._socket_codes = [], {}
        self._listening = asyncio.create_task(self._listen())

    def only_through(self, code):
        self._codes, self._makes_tables = [code], False

    _makes_tables = True

    def carry(self, message, body=b""):
        if self._makes_tables and (message.get("method"), message.get("route")) == ("POST", "/tables"):
            return super().carry(message | {"id": -1 - message["id"]}, body)
        named = message.get("route") or message.get("code") or self._socket_codes[message["socket"]]
        code = next((code for code in self._codes if code in named), self._codes[-1])
        self._socket_codes[message.get("socket")] = code
        return self._tell_bridge(code=code, call=message | ({"body": body.decode()} if body else {}))

    def post(self, text):
        reply = json.loads(text)
        if reply.get("id", 0) >= 0:
            return self._tell_bridge(reply=reply)
        self._codes.append(json.loads(reply["body"])["code"])
        return super().post(json.dumps(reply | {"id": -1 - reply["id"]}))

    def _tell_bridge(self, **message):
        self._bridge.stdin.write(json.dumps(message).encode() + b"\n")

    async def _listen(self):
        async for line in self._bridge.stdout:
            message = json.loads(line)
            if call := message.get("call"):
                super().carry(call, call.pop("body", "").encode())
            else:
                super().post(json.dumps(message["reply"]))

    async def close(self):
        await super().close()
        self._listening.cancel()
        self._bridge.kill()
        await self._bridge.communicate()
        self._broker.kill()


async def relayed(clock, folder):
    command = node_command("bridge", folder)
    broker = Broker(folder)
    bridge = await asyncio.create_subprocess_exec(*command, broker.url, stdin=PIPE, stdout=PIPE, limit=2**24)
    return RelayedSession(clock, broker, bridge)
