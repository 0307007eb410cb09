"""The `gatitos` command, with deals that follow from its first argument."""

import runpy
import sys
from random import Random

from gatitos.tables.model import hosting

if __name__ == "__main__":
    dice = Random(sys.argv.pop(1))
    hosting.new_secret = lambda: dice.randbytes(32).hex()
    runpy.run_module("gatitos", run_name="__main__")
