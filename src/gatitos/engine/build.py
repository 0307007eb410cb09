"""Whether this install was compiled. It is all or nothing, so one module tells."""

from gatitos.engine import cards

IS_COMPILED = not str(cards.__file__).endswith((".py", ".pyc"))
