"""What can be said of a card. The rules, bots, hints and clients read these, and not its name.

A new trait takes the next free number. The numbers are never stored.
"""

from typing import Final

# Families, in the order in which a hand is sorted. A card is of one, which gives it its colour.
RESCUE: Final = 0
DENIAL: Final = 1
ASSAULT: Final = 2
ESCAPE: Final = 3
FORESIGHT: Final = 4
DISORDER: Final = 5
THEFT: Final = 6
TRICK: Final = 7
JOKER: Final = 8
CAT: Final = 9
DANGER: Final = 10
FAMILIES: Final = (
    *("rescue", "denial", "assault", "escape", "foresight", "disorder"),
    *("theft", "trick", "joker", "cat", "danger"),
)

# What a play does.
DODGES: Final = 0  # ends a turn without drawing the top card
ATTACKS: Final = 1  # gives turns to a rival
ENDS_ALL_TURNS: Final = 2
TURNS_PLAY_ROUND: Final = 3
DRAWS_BOTTOM: Final = 4
DIGS: Final = 5  # may draw the second card
LOOKS: Final = 6
ARRANGES: Final = 7
BURIES: Final = 8
MIXES: Final = 9
SWAPS_ENDS: Final = 10
COVERS_TOP: Final = 11
RAISES_KITTENS: Final = 12
ROBS: Final = 13  # the stash answers it
COLLECTS: Final = 14  # asks round the table for cards
TAKES_TURNS: Final = 15  # gives turns to its own player
SPIES: Final = 16
BLINDS: Final = 17
TAKES_NEXT_DRAW: Final = 18
STRIKES: Final = 19  # costs a rival a Defuse
GUARDS: Final = 20
PICKS_VICTIM: Final = 21

# How the rules treat a card.
ALONE: Final = 22  # can be played by itself
NOW: Final = 23  # out of turn too
INSTANT: Final = 24  # opens no window, and can't be copied
COPIES: Final = 25
PAIRS: Final = 26  # makes sets in every edition
WILD: Final = 27  # stands for any card that PAIRS
UNPLAYABLE: Final = 28  # in a set too, and never taken back from the discard pile
SAVES: Final = 29  # is a Defuse
DENIES: Final = 30  # is a Nope
KITTEN: Final = 31  # has its effect when it is drawn
EXPLODES: Final = 32  # a kitten that a Defuse stops, and that can be held
FACE_UP: Final = 33  # shows on top of the pile
HOLDS_KITTEN: Final = 34
