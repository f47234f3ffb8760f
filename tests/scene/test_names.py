import pytest
from scenes import start

from support import play, refusal, value


@pytest.fixture(autouse=True)
def cast():
    start(
        "scene new",
        "scene add Vasana,'Dire rat' --hp 9 --side party",
        "scene add Gobelin --count 12 --hp 6 --side foes",
        "scene add Grok --hp 30 --side foes",
    )


def named(text):
    return value(["scene", "hurt", text, "0"])


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("vas", ["Vasana"]),
        ("V", ["Vasana"]),
        ("g1", ["Gobelin-1"]),
        ("gob 12", ["Gobelin-12"]),
        ("gob1,2,4", ["Gobelin-1", "Gobelin-2", "Gobelin-4"]),
        ("gobelin-3, 5, gr", ["Gobelin-3", "Gobelin-5", "Grok"]),
        ("direr", ["Dire rat"]),
        ("party", ["Vasana", "Dire rat"]),
        ("Party,grok", ["Vasana", "Dire rat", "Grok"]),
    ],
)
def test_a_name_may_be_cut(typed, names):
    assert named(typed) == names


@pytest.mark.parametrize(("typed", "count"), [("gob", 12), ("foes", 13), ("all", 15), ("tous", 15)])
def test_a_band_a_side_or_all(typed, count):
    assert len(named(typed)) == count


def test_a_beginning_that_fits_several_lists_them():
    assert refusal("scene hurt g 1") == "“g” could be Grok or Gobelin."


@pytest.mark.parametrize("typed", ["gob13", "vas1", "vas,2", "par", "rat", "?"])
def test_a_name_is_never_guessed(typed):
    assert "Nobody" in refusal(["scene", "hurt", typed, "1"])


def test_a_whole_name_wins_then_a_band_then_a_side_then_a_beginning():
    play("scene add Allan --hp 1 --side vas", "scene add Bo --hp 1 --side gobelin", "scene add Party --hp 1")
    assert (named("party"), len(named("gobelin")), named("vas"), len(named("all"))) == (["Party"], 12, ["Allan"], 18)


def test_a_side_can_be_renamed_or_taken_away():
    assert value("scene set party --side heroes") == named("heroes") == ["Vasana", "Dire rat"]
    play("scene set vasana --side ''")
    assert named("heroes") == ["Dire rat"]
