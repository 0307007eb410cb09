"""A table for whoever is looking for a game, which starts by itself."""

from gatitos.tables.modes.mode import Mode

TURN_SECONDS = 30


class QuickMatch(Mode):
    name = "quick"
    has_host = False
    gathers_strangers = True
    fixed_seats = 4
