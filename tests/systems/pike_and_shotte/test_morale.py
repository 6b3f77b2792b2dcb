import pytest
from support import mustered


@pytest.mark.parametrize(
    ("units", "losses"),
    [
        ("4 pikemen, cavalry, 2 light guns", 3),  # the book's two examples
        ("4 light guns, 2 pikemen", 4),
        ("4 pikemen", 3),
        ("2 pikemen, 2 light guns", 2),
    ],
)
def test_a_battalia_breaks_when_more_than_half_is_lost(units, losses):
    muster = mustered("ecw-new-model", units)
    assert muster.break_point_of(muster.battalias[0]).losses == losses


@pytest.mark.parametrize(("battalias", "losses"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3)])
def test_an_army_breaks_when_half_its_battalias_have(battalias, losses):
    assert mustered("ecw-new-model", *["pikemen"] * battalias).break_point.losses == losses
