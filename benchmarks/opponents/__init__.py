"""Four opponents that `hard` has never trained against and has no model of. Each plays from its view."""

from collections.abc import Callable

from benchmarks.opponents.bully import Bully
from benchmarks.opponents.exploiter import Exploiter
from benchmarks.opponents.miser import Miser
from benchmarks.opponents.searcher import Searcher
from gatitos.bots import Bot

OPPONENTS: dict[str, Callable[[int], Bot]] = {
    "bully": Bully,
    "miser": Miser,
    "searcher": Searcher,
    "exploiter": Exploiter,
}
