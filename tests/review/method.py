"""The method of docs/fairness.md, written again from that page. It imports nothing of Gatitos."""

from hashlib import sha256
from itertools import count

ORDER = (  # noqa: SIM905
    "defuse streaking zombie nope attack targeted atomic personal horde skip reverse bottom super_skip bury "
    "dig future alter future5 alter5 alter_now share clairvoyance shuffle swap garbage potluck grave "
    "shuffle_now favor claim feed mark curse barking tower clone feral tabby calico siamese tuxedo sphynx "
    "kitten imploding"
).split()


def seed_from(secret, entropy):
    return sha256(bytes.fromhex(secret) + ",".join(entropy).encode("ascii")).digest()


def picker(seed, move):
    picks = count()

    def pick(n):
        digest = sha256(seed + move.to_bytes(4, "big") + next(picks).to_bytes(4, "big")).digest()
        return int.from_bytes(digest, "big") % n

    return pick


def shuffle(stack, pick):
    for i in range(len(stack) - 1, 0, -1):
        j = pick(i + 1)
        stack[i], stack[j] = stack[j], stack[i]


def deal(seed, counts, players, hand_size, classic, method=1, extra=None):
    """`counts` leave out the `extra` Defuses."""

    def copies(cards):
        return [card for card in cards for _ in range(counts.get(card, 0))]

    pick = picker(seed, 0)
    defuse = "zombie" if "zombie" in counts else "defuse"
    first = [defuse] if defuse in counts else []
    spare = first * (counts.get(defuse, 0) - players)
    late = ["tower"] if method == 2 else []
    stack = ([] if classic else spare) + copies(card for card in ORDER[:-2] if card not in [defuse, *late])
    shuffle(stack, pick)
    hands = [first * (1 + more) + [stack.pop() for _ in range(hand_size)] for more in extra or [0] * players]
    stash = {"stash": sorted((stack.pop() for _ in range(6)), key=ORDER.index)} if "tower" in counts else {}
    stack += (spare if classic else []) + copies(late + ORDER[-2:])
    shuffle(stack, pick)
    hands = [sorted(hand, key=ORDER.index) for hand in hands]
    return {"hands": hands, "deck": stack[::-1], "turn": pick(players), **stash}


def shuffled(seed, move, deck, atomic=False):
    stack = deck[::-1]
    shuffle(stack, picker(seed, move))
    stack.reverse()
    return sorted(stack, key=lambda card: atomic and card != "kitten")


def stolen(seed, move, hand):
    return sorted(hand, key=ORDER.index)[picker(seed, move)(len(hand))]
