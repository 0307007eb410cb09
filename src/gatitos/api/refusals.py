"""A refusal as a caller gets it: a status, a code, and words in their language."""

from gatitos.engine.errors import GatitosError, IllegalMoveError, MalformedError
from gatitos.locales.words import Words, locale_for
from gatitos.protocol.errors import Refusal
from gatitos.tables.live.resources import Counts

_CODES_BY_STATUS = {
    401: "token_needed bad_token",
    403: "host_only not_your_seat not_seated table_locked bad_pin bad_origin no_hints"
    " no_free_text table_closed listing_off quick_match_off organiser_only not_entered owner_only",
    404: "unknown_table unknown_game unknown_tournament no_such_player no_such_route",
    405: "wrong_method",
    408: "too_slow",
    410: "table_damaged game_damaged tournament_damaged",
    413: "body_too_large",
    429: "too_fast too_many_tables too_many_wrong_codes too_many_sockets too_many_spectators"
    " too_many_reviews server_full",
    500: "server_error",
    503: "storage_unavailable table_reloading server_stopping worker_failed cloudflared_missing"
    " tunnel_failed tunnel_silent",
}
_STATUS = {code: status for status, codes in _CODES_BY_STATUS.items() for code in codes.split()}


def status_of(error: GatitosError) -> int:
    by_kind = (
        400 if isinstance(error, MalformedError) else 422 if isinstance(error, IllegalMoveError) else 409
    )
    return _STATUS.get(error.code, by_kind)


def language_of(accept_language: str) -> str:
    """Browsers list their languages best first."""
    return next(filter(None, map(locale_for, accept_language.split(","))), "en")


def refuse(error: GatitosError, language: str, counts: Counts) -> Refusal:
    """Counts the refusal, and describes it."""
    status = status_of(error)
    counts["errors" if status == 500 else "refusals"] += 1
    counts["limits_hit"] += status in (413, 429)
    described: Refusal = {"code": error.code, "message": Words(language).error(error), "args": error.details}
    return described if error.move is None else {**described, "move": error.move}
