#!/bin/sh
# Double-click on a Mac to play. Any `gatitos` command or flag may follow.
cd "$(dirname "$0")" || exit 1
PATH="$PATH:$HOME/.local/bin" # where uv installs itself

# Without Apple's developer tools, its python3 and cc only open a dialog that offers them.
if command -v xcode-select >/dev/null && ! xcode-select -p >/dev/null 2>&1; then
    export GATITOS_INTERPRETED=1
    stub=/usr/bin/python3
fi

if ! command -v uv >/dev/null; then
    if [ "$(command -v python3)" != "$stub" ] && python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec python3 run.py "$@"
    fi
    echo "Gatitos needs uv, which brings Python. Install it from astral.sh? [y/N]"
    echo "Gatitos necesita uv, que trae Python. ¿Instalarlo desde astral.sh? [s/N]"
    read -r answer
    case "$answer" in
        [yYsS]*) curl -LsSf https://astral.sh/uv/install.sh | sh ;;
        *) exit 1 ;;
    esac
    if ! command -v uv >/dev/null; then
        echo "uv wasn't installed: see above. / No se ha instalado uv: mira más arriba." >&2
        exit 1
    fi
fi
exec uv run --no-project --python ">=3.11" run.py "$@"
