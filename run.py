"""Sets Gatitos up inside this folder, and runs it. Needs nothing but Python 3.11 or newer.

python3 run.py                   serve the game; any `gatitos` command or flag may follow
python3 run.py test              pass the tests, on the compiled engine; pytest's arguments may follow
python3 run.py test --quick      those that need no browser and no other server, interpreted
python3 run.py site DIR          write the game as plain files for any web host; needs Node
python3 run.py python            Python, with the compiled engine and all that benchmarks and scripts need
"""

import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent
UV = "uv>=0.13,<0.14"
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
WINDOWS = sys.platform == "win32"
INTERRUPTED = 130
NEED_SPEED = {"simulate", "arena", "review"}
SOON_OVER = {"backup", "verify", "-h", "--help", "--version"}

# The catalogues come with the install that this script has yet to make.
SETTING_UP = "Setting up, for a few seconds… / Preparando, unos segundos…"
COMPILING = "Setting up and compiling, for about a minute… / Preparando y compilando, un minuto o así…"
OLD_PYTHON = "Gatitos needs Python 3.11 or newer. / Gatitos necesita Python 3.11 o posterior."
NO_VENV = (
    "Python's venv module is missing. On Debian or Ubuntu: / Falta el módulo venv de Python."
    " En Debian o Ubuntu:\n  sudo apt install python3-venv"
)
NOT_COMPILED = (
    "The engine isn't compiled, so reviews are slow and `hard` is weaker. It will be, once you install this:"
    " / El motor no está compilado: los análisis son lentos y `hard` juega peor. Se compilará cuando instales"
    " esto:\n  "
)
COMPILERS = {"win32": "Microsoft C++ Build Tools", "darwin": "xcode-select --install"}
FAILED = "Set-up failed: see above. / La preparación ha fallado: mira más arriba."


def program(environment: str, name: str) -> Path:
    return ROOT / environment / (f"Scripts/{name}.exe" if WINDOWS else f"bin/{name}")


def succeeds(*command: object, **variables: str) -> bool:
    arguments = [str(part) for part in command]
    return subprocess.call(arguments, cwd=ROOT, env=os.environ | variables, stdout=sys.stderr) == 0


def compiler() -> str:
    """What compiling would use, or nothing. A change in this makes uv build again."""
    if WINDOWS:
        roots = [Path(os.environ.get(name, "")) for name in ("PROGRAMFILES", "PROGRAMFILES(X86)")]
        found = [path for root in roots for path in root.glob("Microsoft Visual Studio/*/*/VC/Tools/MSVC")]
        return str(found[0]) if found else ""
    if sys.platform == "darwin" and subprocess.run(["xcode-select", "-p"], capture_output=True).returncode:
        return ""  # its cc is only a stub
    command = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc"
    has_headers = Path(sysconfig.get_path("include"), "Python.h").exists()
    return (has_headers and shutil.which(command.split()[0])) or ""


def uv_program() -> Path:
    # `uv run` names itself, and the Python that it found may have no pip to fetch another with.
    return Path(os.environ.get("UV") or program(".venv-uv", "uv"))


def say_what_would_compile() -> None:
    print(NOT_COMPILED + COMPILERS.get(sys.platform, "gcc, python3-dev"), file=sys.stderr)


def install(environment: str, *options: str) -> None:
    """Installs the locked dependencies and Gatitos. Quick when nothing has changed."""
    uv = uv_program()
    if not program(environment, "gatitos").exists():
        print(COMPILING if "--no-editable" in options else SETTING_UP, file=sys.stderr, flush=True)
    if not uv.exists():
        if not succeeds(sys.executable, "-m", "venv", ROOT / ".venv-uv"):
            sys.exit(NO_VENV)
        pip = (program(".venv-uv", "python"), "-m", "pip", "--disable-pip-version-check")
        if not succeeds(*pip, "install", "--quiet", UV):
            sys.exit(FAILED)
    sync = (uv, "sync", "--quiet", "--frozen", "--python", sys.executable, *options)
    variables = {"UV_PROJECT_ENVIRONMENT": str(ROOT / environment), "GATITOS_COMPILER": compiler()}
    if not succeeds(*sync, **variables):
        sys.exit(FAILED)
    if "--no-editable" in options and not variables["GATITOS_COMPILER"]:
        say_what_would_compile()


def bring_engine(environment: str, arguments: list[str]) -> None:
    """Puts the compiled engine on the path. Only a command that needs the speed waits for it to be built."""
    from scripts import compile_engine  # it needs Python 3.11, and this file must start on any

    engine = compile_engine.Engine(ROOT)
    is_wanted = os.environ.get("GATITOS_INTERPRETED", "") in ("", "0")
    compile_engine.put_on_path(ROOT / environment, engine.game if is_wanted else None)
    if not is_wanted or engine.assemble() or SOON_OVER.intersection(arguments):
        return
    if not compiler():
        say_what_would_compile()
    elif NEED_SPEED.intersection(arguments[:3]):  # `--lang es` may come first
        compile_engine.compile_in_sight(engine, uv_program())
    else:
        compile_engine.compile_behind(engine, uv_program(), program(environment, "python"))
        os.environ["GATITOS_COMING_ENGINE"] = str(engine.game)


def install_browser(environment: str) -> None:
    if os.environ.get("GATITOS_CHROMIUM") or any(map(shutil.which, CHROMIUMS)):
        return
    if sys.platform == "linux" and os.geteuid() == 0 and Path("/etc/debian_version").exists():
        succeeds("apt-get", "update", "-qq")
        # Ubuntu has no such package, and falls through to Playwright's own.
        if succeeds("apt-get", "install", "-qqy", CHROMIUMS[0], DEBIAN_FRONTEND="noninteractive"):
            return
    if not succeeds(program(environment, "playwright"), "install", "chromium"):
        sys.exit("The browser tests need Chromium: put it on the PATH, or name it in GATITOS_CHROMIUM.")


def hand_over(command: Path, arguments: list[str]) -> None:
    if WINDOWS:
        signal.signal(signal.SIGINT, lambda *_: None)  # the command gets Ctrl-C too, and ends as it likes
        sys.exit(subprocess.call([command, *arguments]))
    os.execv(command, [str(command), *arguments])


def test(arguments: list[str]) -> None:
    quick = "--quick" in arguments
    environment = ".venv" if quick and "--compiled" not in arguments else ".venv-compiled"
    install(environment, "--all-extras", *([] if environment == ".venv" else ["--no-editable"]))
    if not quick:
        install_browser(environment)
    os.chdir(ROOT)
    workers = min((os.cpu_count() or 1) + 1, 8)  # many tests spend their time waiting
    options = [f"--numprocesses={workers}", "--dist=worksteal", *(["-m", "not slow"] if quick else [])]
    others = [argument for argument in arguments if argument not in ("--compiled", "--quick")]
    hand_over(program(environment, "pytest"), options + others)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(OLD_PYTHON)
    if arguments[:1] == ["test"]:
        test(arguments[1:])
    elif arguments[:1] == ["site"]:
        install(".venv-site", "--no-dev", "--group", "site")
        hand_over(program(".venv-site", "python"), ["-m", "gatitos.site", *arguments[1:]])
    elif arguments[:1] == ["python"]:
        install(".venv-compiled", "--all-extras", "--all-groups", "--no-editable")
        hand_over(program(".venv-compiled", "python"), arguments[1:])
    else:
        install(".venv-play", "--no-dev", "--extra", "postgres")
        bring_engine(".venv-play", arguments)
        hand_over(program(".venv-play", "gatitos"), arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
