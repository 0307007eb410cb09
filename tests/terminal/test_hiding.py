from gatitos.engine.story import story_of
from gatitos.locales.tales import tell_scene
from gatitos.locales.words import Words
from gatitos.terminal.answers import Answers
from tests.engine.positions import Position

NAMES = ["Ana", "Luis"]


def test_the_first_place_offered_is_not_one_that_its_hider_must_draw():
    game = Position("attack | defuse", "kitten tabby calico skip").play("attack").draw()
    choices = Answers(Words("en"), game.view(1), NAMES).question().choices
    assert [(choice.label, "yourself" in choice.detail) for choice in choices[:3]] == [
        ("Second", False),
        ("Bottom", False),
        ("Top", True),
    ]


def test_the_story_is_told_in_words():
    game = Position("defuse |", "kitten tabby").draw().insert(0).draw()
    assert [tell_scene(Words("es"), scene, NAMES) for scene in story_of(game.referee)] == [
        "Ana desactivó un gatito",
        "La trampa de Ana pilló a Luis",
    ]
