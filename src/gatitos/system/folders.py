"""Where a user's games and database are kept."""

from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    return user_data_path("gatitos", appauthor=False)
