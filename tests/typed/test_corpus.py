from pathlib import Path

import pytest

from .corpus import EXACT, lists_in, score

DATA = Path(__file__).parent.parent / "data" / "typed"
LISTS = [path for batch in ("1", "2") for path in lists_in(DATA / batch)]


@pytest.mark.parametrize("path", LISTS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_list_is_read_as_its_writer_meant(path):
    assert score(path) == (EXACT, [])
