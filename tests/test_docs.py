import runpy

from support import ROOT


def test_the_readings_page_is_up_to_date():
    gather = runpy.run_path(str(ROOT / "docs" / "gather_readings.py"))
    assert gather["PAGE"].read_text(encoding="utf-8") == gather["page"]()
