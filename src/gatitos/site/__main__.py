"""`python3 run.py site DIR`. It speaks both languages at once, as run.py does."""

import sys
from argparse import ArgumentError, ArgumentParser
from pathlib import Path

from gatitos.engine.errors import GatitosError
from gatitos.locales.words import LANGUAGES, Words
from gatitos.site.builder.assembly import build_site
from gatitos.site.builder.downloads import download
from gatitos.site.builder.folders import earlier_site
from gatitos.site.builder.relays import read_relays
from gatitos.site.builder.webassembly import engine_libraries


def in_each_language(key: str, **arguments: object) -> str:
    return "\n".join(Words(language).say(key, **arguments) for language in LANGUAGES)


def tell(key: str, **arguments: object) -> None:
    print(in_each_language(key, **arguments), file=sys.stderr, flush=True)


def engine(must_compile: bool) -> dict[str, bytes]:
    downloads = download()
    try:
        return engine_libraries(downloads, tell)
    except GatitosError as error:
        if must_compile:
            raise
        tell(f"error.{error.code}", **error.details)
        tell("site_build.interpreted")
        return {}


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("folder", nargs="?")
    parser.add_argument("--compiled", action="store_true")
    parser.add_argument("--relay", action="append", default=[])
    parser.add_argument("--no-relay", action="store_true")
    try:
        options, unknown = parser.parse_known_args(arguments)
    except ArgumentError:
        unknown = arguments
    if unknown or not options.folder:
        tell("site_build.usage")
        return 0 if arguments in (["-h"], ["--help"]) else 2
    folder = Path(options.folder).expanduser()
    try:
        relays = read_relays(options.relay, options.no_relay)
        earlier_site(folder)  # refuses before the long part
        files = build_site(folder, engine(options.compiled), relays)
    except GatitosError as error:
        tell(f"error.{error.code}", **error.details)
        return 1
    except OSError as error:
        tell("error.system_refused", reason=error)
        return 1
    print(in_each_language("site_build.done", folder=folder, count=len(files)))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
