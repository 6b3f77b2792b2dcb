from battalia.loading import muster_file
from battalia.muster.losses import standings


def after_losing(muster, *lost):
    units = [[unit for unit, number in each.troops for _ in range(number)] for each in muster.battalias]
    return standings(muster, [[(unit, unit.id in lost) for unit in each] for each in units])


def test_guns_do_not_count_towards_a_battalia_of_foot(write):
    muster = muster_file(
        write("f.yaml", "army: ecw-royalist\nbattalias: [units: [pikemen, 2 x musketeers, light-gun]]")
    )
    army, [foot] = after_losing(muster, "light-gun")
    assert (foot.lost, foot.on_the_brink, army.on_the_brink) == (0, False, False)
    army, [foot] = after_losing(muster, "light-gun", "pikemen")
    assert (foot.lost, foot.on_the_brink, foot.broken, army.on_the_brink) == (1, True, False, True)


def test_an_army_whose_brigades_never_break_counts_its_units(write):
    muster = muster_file(
        write("f.yaml", "army: notes-swedish\nbreak_at: 50\nbattalias: [units: [3 x regiment, cuirassiers]]")
    )
    army, [brigade] = after_losing(muster, "cuirassiers")
    assert (army.lost, army.on_the_brink, brigade) == (1, True, None)
