"""A pile whose order is partly known, and what each move makes of it.

A pile is a series of runs, top first. A run is a sorted tuple of cards that are equally likely to lie in
any order, so a card at a known place is a run of one. NO_CARD is a card that the seat hasn't seen, and that
is neither a kitten nor the card that holds one. A move with several outcomes gives each with its chance.
"""

from math import comb

from gatitos.engine.state.kinds import NO_CARD

Run = tuple[int, ...]
Pile = tuple[Run, ...]


def mixed(pile: Pile) -> Pile:
    """The same cards, in any order."""
    if len(pile) < 2:
        return pile
    return (tuple(sorted([card for run in pile for card in run])),)


def run_at(pile: Pile, position: int) -> int:
    """The index of the run that holds this position."""
    index = 0
    while position >= len(pile[index]):
        position -= len(pile[index])
        index += 1
    return index


def take(pile: Pile, position: int) -> list[tuple[int, Pile, float]]:
    """Each card that may be there, with the pile that it leaves."""
    index = run_at(pile, position)
    run, above, below = pile[index], pile[:index], pile[index + 1 :]
    if len(run) == 1:
        return [(run[0], above + below, 1.0)]
    outcomes = []
    first = 0
    while first < len(run):
        copies = run.count(run[first])
        rest: Pile = (run[:first] + run[first + 1 :],)
        outcomes.append((run[first], above + rest + below, copies / len(run)))
        first += copies
    return outcomes


def cut(pile: Pile, depth: int) -> list[tuple[Pile, Pile, float]]:
    """The top `depth` cards, and the rest."""
    index = 0
    while depth > 0 and depth >= len(pile[index]):
        depth -= len(pile[index])
        index += 1
    if depth == 0:
        return [(pile[:index], pile[index:], 1.0)]
    run = pile[index]
    splits = float(comb(len(run), depth))
    return [
        ((*pile[:index], upper), (lower, *pile[index + 1 :]), float(ways) / splits)
        for upper, lower, ways in _splits(run, depth)
    ]


def _splits(run: Run, count: int) -> list[tuple[Run, Run, int]]:
    """Each set of `count` of its cards, the others, and in how many ways they can be picked."""
    if count == 0:
        return [((), run, 1)]
    copies = run.count(run[0])
    splits = []
    for picked in range(max(0, count - (len(run) - copies)), min(count, copies) + 1):
        for upper, lower, ways in _splits(run[copies:], count - picked):
            splits.append((run[:picked] + upper, run[picked:copies] + lower, ways * comb(copies, picked)))
    return splits


def put(pile: Pile, position: int, card: int) -> list[tuple[Pile, float]]:
    return [((*above, (card,), *below), chance) for above, below, chance in cut(pile, position)]


def put_roughly(pile: Pile, position: int, card: int, most: int) -> list[tuple[Pile, float]]:
    """As `put`, unless that could have over `most` outcomes, as with scores of kittens. Then the card may
    be anywhere in the run that it went into, which rules nothing out.
    """
    index = 0
    depth = position
    while depth > 0 and depth >= len(pile[index]):
        depth -= len(pile[index])
        index += 1
    if depth > 0:
        run = pile[index]
        outcomes = 1
        for copies in sorted([run.count(kind) for kind in set(run)])[:-1]:
            outcomes *= min(copies, depth, len(run) - depth) + 1
        if outcomes > most:
            return [((*pile[:index], tuple(sorted([*run, card])), *pile[index + 1 :]), 1.0)]
    return put(pile, position, card)


def put_anywhere(pile: Pile, card: int) -> list[tuple[Pile, float]]:
    """Every place is as likely as any other.

    A run stays a run if the card may go anywhere in it, at either end too. Two long runs would both count
    the place between them, so the card above that place is first made a run of its own.
    """
    for index in range(len(pile) - 1):
        if len(pile[index]) > 1 and len(pile[index + 1]) > 1:
            above, below = pile[:index], pile[index + 1 :]
            return [
                (outcome, chance * further)
                for last, rest, chance in take((pile[index],), 0)
                for outcome, further in put_anywhere((*above, *rest, (last,), *below), card)
            ]
    places = sum([len(run) for run in pile]) + 1
    outcomes: list[tuple[Pile, float]] = []
    for index in range(len(pile) + 1):
        if index < len(pile) and len(pile[index]) > 1:
            longer = tuple(sorted([*pile[index], card]))
            outcomes.append(((*pile[:index], longer, *pile[index + 1 :]), len(longer) / places))
        elif index == 0 or len(pile[index - 1]) == 1:
            outcomes.append(((*pile[:index], (card,), *pile[index:]), 1 / places))
    return outcomes


def mix_top(pile: Pile, count: int) -> list[tuple[Pile, float]]:
    if count <= len(pile[0]):
        return [(pile, 1.0)]
    return [(mixed(above) + below, chance) for above, below, chance in cut(pile, count)]


def replace_top(pile: Pile, order: list[int]) -> list[tuple[Pile, float]]:
    top: Pile = tuple([(card,) for card in order])
    return [(top + below, chance) for _, below, chance in cut(pile, len(order))]


def with_on_top(run: Run, card: int, copies: int) -> Pile:
    """That many of this card, and the rest beneath in any order. The pile keeps its size in any case."""
    others = [other for other in run if other != card]
    rest = ([NO_CARD] * len(run) + others)[len(others) + copies :]
    return tuple([tuple(part) for part in ([card] * copies, rest) if part])


def swap_ends(pile: Pile, size: int) -> list[tuple[Pile, float]]:
    if len(pile) == 1:
        return [(pile, 1.0)]
    return [
        (((bottom,), *middle, (top,)), chance * further)
        for top, rest, chance in take(pile, 0)
        for bottom, middle, further in take(rest, size - 2)
    ]


def blurred(pile: Pile, depth: int, kept: int) -> Pile:
    """Forgets the order below the runs that end within `depth`, and all cards but the kinds in `kept`."""
    index = 0
    while index < len(pile) and len(pile[index]) <= depth:
        depth -= len(pile[index])
        index += 1
    return tuple(
        [
            tuple(sorted([card if kept >> card & 1 else NO_CARD for card in run]))
            for run in pile[:index] + mixed(pile[index:])
        ]
    )
