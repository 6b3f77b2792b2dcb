"""HiGHS is native code, so it is loaded only when there is a program to solve."""

import subprocess
import sys

import pytest

FIX_A_FORCE = """
import sys
from battalia.loading import muster_text
from battalia.solve import brief, build, mended, shortfall

before = muster_text(sys.argv[1])
print(before.legal, mended.fix(before).muster.legal, "highspy" in sys.modules)
"""


@pytest.mark.parametrize(("points", "expected"), [(500, "True True False"), (120, "False True True")])
def test_the_engine_is_loaded_only_for_a_force_that_needs_mending(points, expected):
    force = f"army: ecw-royalist\npoints: {points}\nbattalias:\n  - units: [pikemen, 2 x musketeers]\n"
    run = subprocess.run([sys.executable, "-c", FIX_A_FORCE, force], capture_output=True, text=True, check=True)
    assert run.stdout.strip() == expected
