"""The method of docs/fairness.md, written again from that page. It imports nothing of Gatitos."""

from hashlib import sha256
from itertools import count

ORDER = (  # noqa: SIM905
    "defuse nope attack targeted skip reverse bottom future alter shuffle favor feral "
    "tabby calico siamese tuxedo sphynx kitten imploding"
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


def deal(seed, counts, players, hand_size, classic):
    def copies(cards):
        return [card for card in cards for _ in range(counts.get(card, 0))]

    pick = picker(seed, 0)
    spare = ["defuse"] * (counts["defuse"] - players)
    stack = ([] if classic else spare) + copies(ORDER[1:-2])
    shuffle(stack, pick)
    hands = [["defuse"] + [stack.pop() for _ in range(hand_size)] for _ in range(players)]
    stack += (spare if classic else []) + copies(ORDER[-2:])
    shuffle(stack, pick)
    hands = [sorted(hand, key=ORDER.index) for hand in hands]
    return {"hands": hands, "deck": stack[::-1], "turn": pick(players)}


def shuffled(seed, move, deck):
    stack = deck[::-1]
    shuffle(stack, picker(seed, move))
    return stack[::-1]


def stolen(seed, move, hand):
    return sorted(hand, key=ORDER.index)[picker(seed, move)(len(hand))]
