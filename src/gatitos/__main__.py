"""`python -m gatitos` is the `gatitos` command."""

from gatitos.cli import main

if __name__ == "__main__":
    main(prog_name="gatitos")
