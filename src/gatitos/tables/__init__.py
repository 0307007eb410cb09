"""People round a game: seats, passes, clocks and stand-in bots. Knows no socket and no SQL."""
