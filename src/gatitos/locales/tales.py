"""The scenes of a game's story in words. The page's `words/tales.ts` chooses the same ones."""

from gatitos.engine.formats.shapes import StoryScene
from gatitos.locales.words import Words


def tell_scene(words: Words, scene: StoryScene, names: list[str]) -> str:
    seat, by = scene["seat"], scene["by"]
    variant = ".bark" if scene["card"] is None else "" if by is None else ".own" if by == seat else ".trap"
    return words.say(f"tale.{scene['kind']}{variant}", name=names[seat], by="" if by is None else names[by])
