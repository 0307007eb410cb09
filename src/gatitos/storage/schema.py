"""The schema, as the steps that build it. Add a step for a change; never edit a released one."""

from gatitos.engine.errors import GatitosError

# Each statement is valid in SQLite and PostgreSQL, once {clustered} is filled in.
MIGRATIONS: list[list[str]] = [
    [
        """CREATE TABLE tables (
            code TEXT PRIMARY KEY,
            version BIGINT NOT NULL,
            passed INTEGER NOT NULL,
            since DOUBLE PRECISION NOT NULL,
            due DOUBLE PRECISION,
            changed_at DOUBLE PRECISION NOT NULL,
            state TEXT NOT NULL
        )""",
        """CREATE TABLE moves (
            code TEXT NOT NULL,
            seq BIGINT NOT NULL,
            move TEXT NOT NULL,
            PRIMARY KEY (code, seq)
        ) {clustered}""",
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            saved_at DOUBLE PRECISION NOT NULL,
            seats TEXT,
            record TEXT NOT NULL,
            review TEXT
        )""",
        "CREATE INDEX games_by_age ON games (saved_at)",
    ],
]


def statements_from(version: int, clustered: str = "") -> list[str]:
    """What brings a database of this version up to date."""
    if version > len(MIGRATIONS):
        raise GatitosError("database_too_new", found=version, known=len(MIGRATIONS))
    return [statement.format(clustered=clustered) for step in MIGRATIONS[version:] for statement in step]
