"""A table that a host opens, and that friends and bots sit at."""

from gatitos.tables.modes.mode import Mode


class Friends(Mode):
    name = "friends"
