"""Table codes, tokens and other random strings."""

import secrets
from hashlib import sha256

# No vowels, so that no code spells a word, and nothing that looks like something else, as VV does W.
ALPHABET = "CDFHJKMNPRTWXY34679"
CODE_LENGTH = 5
PIN_LENGTH = 6


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def tidy_code(typed: str) -> str:
    return "".join(typed.replace("-", " ").split()).upper()


def is_code(code: str) -> bool:
    return len(code) == CODE_LENGTH and code.isascii() and code.isalnum()


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_game_id() -> str:
    return secrets.token_hex(12)


def new_secret() -> str:
    return secrets.token_hex(32)


def key_of(token: str) -> str:
    """What is stored in place of a token."""
    return sha256(token.encode(errors="replace")).hexdigest()
