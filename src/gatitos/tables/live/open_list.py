"""The listed tables that a stranger could sit at now.

Only the node that holds a table knows whether anyone is there, so it tells the others, every tick. All the
rest is read from what is stored, so a table that has been unlisted is never shown by any node.
"""

from collections import defaultdict

from gatitos.engine.decks.rules import Rules
from gatitos.protocol.tables import OpenTable
from gatitos.tables.live.resources import Resources
from gatitos.tables.live.room import Room
from gatitos.tables.model.presence import LEASE_SECONDS
from gatitos.tables.model.table import read_state

MOST_SHOWN = 50


class OpenList:
    def __init__(self, resources: Resources, rooms: dict[str, Room]) -> None:
        self._resources = resources
        self._rooms = rooms
        self._heard_at: dict[str, float] = {}
        # This node's, by how many sit there, the longest waiting first. Some may have closed since.
        self._by_players: defaultdict[int, dict[str, None]] = defaultdict(dict)
        self._entries: dict[str, tuple[int, OpenTable | None]] = {}  # each with its table's version

    def hear_of(self, code: str) -> None:
        self._heard_at[code] = self._resources.clock.now()

    def tick(self) -> None:
        fresh = self._resources.clock.now() - LEASE_SECONDS
        self._heard_at = {code: moment for code, moment in self._heard_at.items() if moment > fresh}
        for code in self._fullest_here():
            self._resources.store.signal(["open", code])

    def forget(self, code: str) -> None:
        self._resources.listed.discard(code)
        for codes in self._by_players.values():
            codes.pop(code, None)

    def _fullest_here(self) -> list[str]:
        """Looks only at the tables that have changed, and at those that it gives or drops."""
        self._file_changed()
        found: list[str] = []
        for players in sorted(self._by_players, reverse=True):
            codes = self._by_players[players]
            closed: list[str] = []
            for code in codes:
                if len(found) == MOST_SHOWN:
                    break
                (found if _is_open(self._rooms[code]) else closed).append(code)
            for code in closed:
                del codes[code]
        return found

    def _file_changed(self) -> None:
        while self._resources.listed:
            code = self._resources.listed.pop()
            if room := self._rooms.get(code):
                codes = self._by_players[len(room.table.state.players)]
                if code not in codes:
                    self.forget(code)
                    codes[code] = None

    async def tables(self) -> list[OpenTable]:
        """The fullest first."""
        store, codes = self._resources.store, self._fullest_here()
        if store.shared:
            versions = await store.versions([*{*codes, *self._heard_at}])
        else:
            versions = {code: self._rooms[code].table.version for code in codes}
        entries = {code: self._entries.get(code, (0, None)) for code in versions}
        for code, version in versions.items():
            if entries[code][0] != version and (stored := await store.load_state(code)):
                entries[code] = stored.version, _entry(code, stored.text)
        self._entries = entries
        shown = [entry for _, entry in entries.values() if entry is not None]
        return sorted(shown, key=lambda entry: (-entry["players"], entry["code"]))[:MOST_SHOWN]


def _is_open(room: Room) -> bool:
    state = room.table.state
    has_room = not state.settings.locked and len(state.players) < room.table.rules.max_players
    return has_room and room.is_on_offer


def _entry(code: str, stored_state: str) -> OpenTable | None:
    state = read_state(stored_state)
    settings, rules = state.settings, Rules.from_dict(state.rules)
    host = next((player.name for player in state.players if player.id == state.host), None)
    if not settings.listed or settings.locked or state.round or len(state.players) >= rules.max_players:
        return None
    return {
        "code": code,
        "host": host,
        "players": len(state.players),
        "min_players": rules.min_players,
        "max_players": rules.max_players,
        "recipe": (rules.recipe.id or "own") if rules.recipe else None,
        "edition": rules.edition,
        "expansions": list(rules.expansions),
        "first_to": settings.first_to,
    }
