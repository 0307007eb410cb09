class Careful:
    def choose(self, view):
        def worth(move):
            if move.get("cards") in (["skip"], ["attack"]):
                return 2 if view["risk"] > 0.2 else -1  # dodge a risky draw
            if move["do"] == "give":
                return -1 if move["card"] == "defuse" else 0
            return 1 if "target" in move else 0  # rob whoever can be robbed

        return max(view["legal"], key=worth)  # on a tie, the first: draw, or pass
