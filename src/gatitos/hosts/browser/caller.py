"""The page, as the API's caller, for itself or for a guest."""

from dataclasses import dataclass

from gatitos.api.application import Application
from gatitos.api.refusals import language_of
from gatitos.tables.keys import key_of

OWNER = "device"


@dataclass
class PageCaller:
    app: Application
    site: str
    token: str | None
    languages: str
    guest: str | None = None  # the public key of a friend who came through the relay

    def key(self) -> str | None:
        return None if self.token is None else key_of(self.token)

    def address(self) -> str:
        return self.guest or OWNER

    def language(self) -> str:
        return language_of(self.languages)

    def link(self, page: str, address: str | None = None) -> str:
        return f"{self.site}#{page}"

    def addresses(self) -> list[str]:
        return []

    def sits_at_server(self) -> bool:
        return False
