"""What bots are called at a table."""

_NAMES = ("Michi", "Luna", "Coco", "Nala", "Tofu", "Milo", "Kiwi", "Frida", "Mango", "Lola", "Sushi", "Nacho")


def bot_name(index: int) -> str:
    """A different name for every index: after the last cat comes "Michi 2"."""
    lap, place = divmod(index, len(_NAMES))
    return f"{_NAMES[place]} {lap + 1}" if lap else _NAMES[place]
