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
    [
        """CREATE TABLE documents (
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            version BIGINT NOT NULL,
            active INTEGER NOT NULL,
            changed_at DOUBLE PRECISION NOT NULL,
            body TEXT NOT NULL,
            PRIMARY KEY (kind, name)
        )""",
        # They were rows of `tables`, under keys with a space, which no table's code has.
        """INSERT INTO documents
            SELECT 'tournament', substr(code, 12), version, CASE WHEN due IS NULL THEN 0 ELSE 1 END,
                changed_at, state
            FROM tables WHERE code LIKE 'tournament %'""",
        """INSERT INTO documents SELECT code, '', version, 0, changed_at, state
            FROM tables WHERE code LIKE '% %' AND code NOT LIKE 'tournament %'""",
        "DELETE FROM tables WHERE code LIKE '% %'",
        "CREATE INDEX active_documents ON documents (kind) WHERE active = 1",
        # Every move changes its table's row. Without the state, which seldom changes, many share a page.
        "CREATE TABLE states (code TEXT PRIMARY KEY, state TEXT NOT NULL)",
        "INSERT INTO states SELECT code, state FROM tables",
        """CREATE TABLE narrow_tables (
            code TEXT PRIMARY KEY,
            version BIGINT NOT NULL,
            passed INTEGER NOT NULL,
            since DOUBLE PRECISION NOT NULL,
            due DOUBLE PRECISION,
            changed_at DOUBLE PRECISION NOT NULL
        ) {clustered}""",
        "INSERT INTO narrow_tables SELECT code, version, passed, since, due, changed_at FROM tables",
        "DROP TABLE tables",
        "ALTER TABLE narrow_tables RENAME TO tables",
    ],
]

# Both stores run these, with `$` or `?` before each parameter's number.
LOAD_DOCUMENT = "SELECT version, body FROM documents WHERE kind = {0}1 AND name = {0}2"
ACTIVE_DOCUMENTS = "SELECT name FROM documents WHERE kind = {0}1 AND active = 1"
MAKE_DOCUMENT = "INSERT INTO documents VALUES ({0}1, {0}2, {0}3, {0}4, {0}5, {0}6) ON CONFLICT DO NOTHING"
CHANGE_DOCUMENT = (
    "UPDATE documents SET version = {0}3, active = {0}4, changed_at = {0}5, body = {0}6"
    " WHERE kind = {0}1 AND name = {0}2 AND version + 1 = {0}3"
)
COUNT_CHANGED = (
    "SELECT (SELECT count(*) FROM tables WHERE changed_at >= {0}1)"
    " + (SELECT count(*) FROM documents WHERE changed_at >= {0}1 AND name <> '')"
)


def statements_from(version: int, clustered: str = "") -> list[str]:
    """What brings a database of this version up to date."""
    if version > len(MIGRATIONS):
        raise GatitosError("database_too_new", found=version, known=len(MIGRATIONS))
    return [statement.format(clustered=clustered) for step in MIGRATIONS[version:] for statement in step]
