class Careful:
    def choose(self, view):
        def worth(move):
            if move.get("cards") in (["skip"], ["attack"]):
                return 1 if view["risk"] > 0.2 else -1  # dodge a risky draw
            if move["do"] == "give":
                return -1 if move["card"] == "defuse" else 0
            return 0 if move["do"] in ("draw", "pass") else -1

        return max(view["legal"], key=worth)
