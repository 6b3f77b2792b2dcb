import os

import pytest
from battalia.loading import forces, reading_ahead

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


@pytest.mark.parametrize("flags", [(), ("--event", "cup.yaml"), ("--army", "ecw-new-model")])
def test_a_large_folder_gets_the_same_report_from_two_processes(run, write, monkeypatch, flags):
    write("cup.yaml", "points: 200\narmies: [ecw-royalist]")
    for number in range(1, 6):
        write(f"in/{number}.txt", f"Royalists\n{number} x cavalry (99)\n2 x moss troopers")
    write("in/6.txt", "3 x ironsides")
    write("in/7.txt", "Hello")
    write("in/8.yaml", "army: polish\nbattalias: [units: [pancerni]]")
    alone = run("check", "in", "--json", *flags)

    read_here = []
    read_entry = forces.read_entry

    def noting(content, armies, answers=None):
        read_here.append(armies.file)
        return read_entry(content, armies, answers)

    monkeypatch.setattr(forces, "read_entry", noting)
    monkeypatch.setattr(reading_ahead, "FEWEST_TO_SHARE", 2)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    assert run("check", "in", "--json", *flags) == alone
    assert len(alone.json) == 8
    assert "in/1.txt" in read_here
    assert ("in/5.txt" in read_here) == ("--army" in flags)  # it names another army, so is read again
