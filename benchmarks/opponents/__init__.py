"""Four opponents that `hard` has never trained against and has no model of. Each plays from its view."""

from opponents.bully import Bully
from opponents.exploiter import Exploiter
from opponents.miser import Miser
from opponents.searcher import Searcher

OPPONENTS = {"bully": Bully, "miser": Miser, "searcher": Searcher, "exploiter": Exploiter}
