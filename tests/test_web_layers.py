"""The browser's imports run one way between its folders, as import-linter has Python's do."""

import re
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "web" / "src"
# Each may import only those before it.
LAYERS = [
    *(
        "generated",
        "types",
        "site",
        "cards",
        "sound",
        "toast",
        "router",
        "lazy",
        "art",
        "styles",
        "modes",
        "stage",
        "device",
    ),
    *(
        "words",
        "worker",
        "client",
        "ui",
        "features/decks",
        "features/table",
        "features/lobby",
        "features/play",
    ),
    *(
        "features/replay",
        "features/solo",
        "features/tv",
        "features/tournament",
        "features/home",
        "pages",
        "main",
    ),
]


def layer_of(path):
    first, *rest = path.resolve().relative_to(SOURCE).parts
    return LAYERS.index(f"features/{rest[0]}" if first == "features" else Path(first).stem)


def test_no_folder_imports_from_one_above_it():
    imports = [
        (file, target)
        for file in SOURCE.rglob("*.ts*")
        for target in re.findall(r'(?:from |import[ (])"(\.[^"]*)"', file.read_text(encoding="utf-8"))
        if not target.endswith(".json")
    ]
    assert len(imports) > 100
    assert [pair for pair in imports if layer_of(pair[0].parent / pair[1]) > layer_of(pair[0])] == []
