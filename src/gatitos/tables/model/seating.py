"""Who sits where: joining, queueing, leaving and moving to another device."""

from typing import cast

from gatitos.bots.names import bot_name
from gatitos.bots.rivals import RIVALS
from gatitos.engine.errors import GatitosError
from gatitos.protocol.fields import AVATARS, BotLevel
from gatitos.protocol.requests import Profile
from gatitos.tables.keys import PIN_LENGTH, key_of, new_code, tidy_code
from gatitos.tables.model import scores
from gatitos.tables.model.table import Table
from gatitos.tables.modes import mode_of
from gatitos.tables.names import free_name, read_name
from gatitos.tables.state import Player, TableState

MAX_QUEUE = 10
PIN_SECONDS = 300


def add_person(
    table: Table, name: str, avatar: int | None, key: str, *, may_wait: bool = False, by_host: bool = False
) -> int | None:
    """Their seat, or None if they queue for the next game."""
    if table.state.settings.locked and table.state.players and not by_host:
        raise GatitosError("table_locked")
    waits = may_wait and table.status != "lobby"
    if not waits:
        _check_room(table)
    elif len(table.state.queue) >= MAX_QUEUE:
        raise GatitosError("queue_full", limit=MAX_QUEUE)
    state = table.edit()
    player = new_player(state, name, avatar, key=key)
    (state.queue if waits else state.players).append(player)
    _keep_a_host(state)
    return table.seat_of(player.id)


def add_bot(table: Table, level: str, name: str | None = None) -> int:
    """`level` may be a rival's id."""
    _check_room(table)
    state = table.edit()
    avatar = _free_avatar(state)
    if level in RIVALS:
        state.players.append(new_player(state, RIVALS[level].name, avatar, bot="normal"))
        state.players[-1].rival = level
    else:
        state.players.append(new_player(state, name or bot_name(avatar), avatar, bot=cast(BotLevel, level)))
    return len(state.players) - 1


def rename(table: Table, player: Player, profile: Profile) -> None:
    name, avatar = read_name(profile.name), profile.avatar
    if table.mode.is_part_of_a_contest:
        raise GatitosError("tournament_table")
    if table.status == "playing" and player not in table.state.queue:
        raise GatitosError("game_in_progress")
    player.name = _free_name(table.edit(), name, player)
    player.avatar = player.avatar if avatar is None else avatar


def one_of(players: list[Player], place: int, name: object) -> Player:
    """Places shift as people go, so a caller may add the name that it saw there."""
    if place >= len(players):
        raise GatitosError("no_such_player")
    if name not in (None, players[place].name):
        raise GatitosError("players_changed")
    return players[place]


def remove(table: Table, player: Player) -> None:
    if player.bot is not None and table.status == "playing":
        raise GatitosError("game_in_progress")
    state = table.edit()
    if not player.left:
        _note_leaving(table, player)
    player.key = player.pin_key = None
    if table.status == "lobby":
        reseat(table)
    _keep_a_host(state)
    if state.host is None:
        state.settings.paused = False  # nobody is left to end the pause


def _note_leaving(table: Table, player: Player) -> None:
    """Getting up from a tournament's table isn't leaving the tournament."""
    state, referee = table.state, table.referee
    is_decided = table.status == "over" and scores.champion(state) is not None
    player.left, player.left_at = True, referee.event_count if referee else 0
    player.gave_up = not table.mode.is_part_of_a_contest and not is_decided
    player.guesses = {}


def leave_queue(table: Table, player: Player) -> None:
    if player not in table.state.queue:
        raise GatitosError("not_queued")
    table.edit().queue.remove(player)
    _keep_a_host(table.state)


def reseat(table: Table) -> None:
    """Between games: clears the seats that were left, and seats the queue, in bots' places if need be."""
    state = table.edit()
    if not table.mode.is_part_of_a_contest:  # which knows its players by their seats
        state.players = [player for player in state.players if not player.left]
    while state.queue:
        if len(state.players) >= table.rules.max_players:
            bots = [player for player in state.players if player.bot is not None]
            if not bots:
                break
            state.players.remove(bots[-1])
        state.players.append(state.queue.pop(0))
    for player in state.players:
        player.hurried = False
    _keep_a_host(state)


def seats_for_the_queue(table: Table) -> int:
    """How many of those who wait will sit at the next game, as things stand."""
    return table.rules.max_players - sum(player.is_person for player in table.state.players)


def offer_seat(table: Table, player: Player, now: float) -> str:
    """A PIN with which another device can take over."""
    pin = new_code(PIN_LENGTH)
    table.edit()
    player.pin_key = key_of(pin)
    player.pin_expires = now + PIN_SECONDS
    return pin


def claim_seat(table: Table, pin: str, key: str, now: float) -> int | None:
    pin_key = key_of(tidy_code(pin))
    for player in (*table.state.players, *table.state.queue):
        if player.pin_key == pin_key and now < player.pin_expires:
            table.edit()
            player.key = key
            player.pin_key, player.device = None, 0
            return table.seat_of(player.id)
    raise GatitosError("bad_pin")


def new_player(
    state: TableState, name: str, avatar: int | None, *, bot: BotLevel | None = None, key: str | None = None
) -> Player:
    state.next_id += 1
    avatar = _free_avatar(state) if avatar is None else avatar
    return Player(state.next_id, _free_name(state, name), avatar, bot, key)


def _check_room(table: Table) -> None:
    if table.status == "playing":
        raise GatitosError("game_in_progress")
    players, most = table.state.players, table.rules.max_players
    # Seats left after a game stay until the next, so they have a limit too.
    if sum(not player.left for player in players) >= most or len(players) >= 2 * most:
        raise GatitosError("table_full", limit=most)


def _keep_a_host(state: TableState) -> None:
    """Someone in the queue hosts only when no person has a seat."""
    people = [player.id for player in state.players if player.is_person] or [one.id for one in state.queue]
    if mode_of(state).has_host and state.host not in people:
        state.host = people[0] if people else None


def _free_name(state: TableState, name: str, own: Player | None = None) -> str:
    others = (one for one in (*state.players, *state.queue) if not one.left and one is not own)
    return free_name(name, (one.name for one in others))


def _free_avatar(state: TableState) -> int:
    taken = [player.avatar for player in (*state.players, *state.queue)]
    return min(range(AVATARS), key=taken.count)
