"""Keeping in step with the other nodes. Only the time, and the loading of a table, are told to all of them.

A node that holds the same table answers, and from then on the two tell each other of its changes, of who is
present and of what is said. Signals are only hints: each tick finds what a lost one would have told.
"""

from collections.abc import Callable

from gatitos.storage.store import Signal
from gatitos.tables.live.resources import Resources
from gatitos.tables.live.room import Room

SILENT_PEER_SECONDS = 30
UNVISITED_SECONDS = 5


class Peers:
    def __init__(self, resources: Resources, rooms: dict[str, Room], let_go: Callable[[Room], None]) -> None:
        self._resources = resources
        self._rooms = rooms
        self._let_go = let_go
        self._announced_since = resources.uptime.back_since(resources.clock.now())

    def announce(self, code: str) -> None:
        self._resources.store.signal(["holds", code])

    def receive(self, node: str, signal: Signal) -> None:
        if signal[0] == "time":
            self._resources.clock.keep_up_with(signal[1])
            return
        kind, code, *details = signal
        room, store, now = self._rooms.get(code), self._resources.store, self._resources.clock.now()
        if room is not None and kind == "changed" and not room.is_wanted(now - UNVISITED_SECONDS):
            self._let_go(room)  # as the node that made a table does, once its players are routed elsewhere
            room = None
        if room is None:
            if kind not in ("holds", "drops"):
                store.signal(["drops", code], node)
        elif kind == "drops":
            room.peers.pop(node, None)
        else:
            room.peers[node] = now
            self._take(room, node, kind, details)

    def _take(self, room: Room, node: str, kind: str, details: Signal) -> None:
        if kind == "holds":
            self._resources.store.signal(["present", room.table.code, *room.presence.report()], node)
            self._resources.store.signal(["version", room.table.code, room.table.version], node)
        elif kind in ("changed", "version"):
            self._notice_version(room, *details)
        elif kind == "present":
            room.vouch_for(details)
        elif kind == "reaction":
            room.show_reaction(*details)
        elif kind == "talk":
            room.audience.tell_all(*details)

    def _notice_version(self, room: Room, version: int) -> None:
        if version > room.table.version:
            self._resources.in_background(room.refresh(version))

    async def tick(self) -> None:
        resources = self._resources
        resources.uptime.note_contact(unbroken=await resources.store.check_signals())
        now = resources.clock.now()
        resources.store.signal(["time", now])
        back_since = resources.uptime.back_since(now)
        for code, room in self._rooms.items():
            if back_since != self._announced_since:
                self.announce(code)
            if room.peers:
                room.peers = {node: at for node, at in room.peers.items() if at > now - SILENT_PEER_SECONDS}
                room.tell_peers("present", *room.presence.report())
        self._announced_since = back_since
        if self._rooms:
            for code, version in (await resources.store.versions(list(self._rooms))).items():
                if code in self._rooms:
                    self._notice_version(self._rooms[code], version)
