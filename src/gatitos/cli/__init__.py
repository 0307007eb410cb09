"""The `gatitos` command. To add a command, name it in `group.COMMANDS` and see `helptext`."""

from gatitos.cli.group import main

__all__ = ["main"]
