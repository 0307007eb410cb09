"""Who ought to have won what, worked out simply from games' records. It imports none of the tables' code."""

from collections import Counter, defaultdict

from gatitos import Game


def exploded(view):
    return [event["seat"] for event in view["events"] if event["type"] == "explode"]


def places_in(view, names, placeless, gone):
    """By name. `placeless` left while they were alive, and `gone` left at any time before the end."""
    best_first = [names[seat] for seat in (view["winner"], *exploded(view)[::-1])]
    placed = [name for name in best_first if name not in placeless]
    winners = [name for name in placed if name not in gone][:1]
    others = [name for name in placed if name not in winners]
    return dict.fromkeys(winners, 1) | {name: place for place, name in enumerate(others, 2)}


def only_best(merits):
    best = [name for name, merit in merits.items() if merit == max(merits.values())]
    return best[0] if len(best) == 1 else None


class Match:
    """Its games hold no card that moves the pile."""

    def __init__(self, first_to):
        self.first_to = first_to
        self.places = defaultdict(list)
        self.feats = {"luckiest": Counter(), "most_nopes": Counter(), "best_trap": Counter()}
        self.gone = set()  # before it was decided

    def add(self, record, view, placeless):
        names = record["players"]
        for name, place in places_in(view, names, placeless, self.gone).items():
            self.places[name].append(place)
        pile = [(card, None) for card in record["start"]["deck"]]
        for number, move in enumerate(record["moves"]):
            name = names[move.get("seat", 0)]
            if move["do"] == "nope":
                self.feats["most_nopes"][name] += 1
            elif move["do"] == "insert":
                pile.insert(move["position"], ("kitten", name))
            elif move["do"] == "draw":
                card, hider = pile.pop(0)
                seen = Game.from_record(record | {"moves": record["moves"][:number]}).view(move["seat"])
                self.feats["luckiest"][name] += seen["risk"] - (card == "kitten")
                if hider not in (None, name):
                    self.feats["best_trap"][hider] += 1

    @property
    def champion(self):
        wins = {name: places.count(1) for name, places in self.places.items() if name not in self.gone}
        return only_best({name: count for name, count in wins.items() if count >= self.first_to})

    @property
    def awards(self):
        given = set()
        for kind, feats in self.feats.items() if self.champion else ():
            values = {name: round(value, 1) for name, value in feats.items() if name not in self.gone}
            given |= {
                (kind, name, value) for name, value in values.items() if value == max(values.values()) > 0
            }
        return given


class Cup:
    def __init__(self, is_knockout):
        self.is_knockout = is_knockout
        self.places = defaultdict(dict)  # by name and round
        self.points, self.wins = Counter(), Counter()
        self.reached = {}  # the latest knockout round, and how they did in it
        self.gone, self.dropped_out = set(), set()

    def add(self, number, advancing, view, names, placeless):
        places = places_in(view, names, placeless, self.gone)
        self.dropped_out |= placeless
        for name in names:
            place = places.get(name)
            self.places[name][number] = place
            if advancing is not None:
                self.reached[name] = number, -99 if place is None else 0 if place <= advancing else -place
            elif place is not None:
                self.points[name] += round(12 * (len(names) - place) / (len(names) - 1))
                self.wins[name] += place == 1

    def champion_of(self, entrants):
        there = set(entrants) - self.gone - (self.dropped_out if self.is_knockout else set())
        return only_best(
            {
                name: (self.points[name], self.wins[name], self.reached.get(name, (0, 0)))
                for name in there
                if any(self.places[name].values())
            }
        )
