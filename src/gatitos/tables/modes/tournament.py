"""One table of a tournament's round."""

from gatitos.tables.modes.mode import Mode


class Tournament(Mode):
    name = "tournament"
    has_host = False
    gives_hints = False
    is_part_of_a_contest = True
