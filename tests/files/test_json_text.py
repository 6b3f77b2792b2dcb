import json

import pytest
from battalia.files.text.json_text import json_in


@pytest.mark.parametrize(
    "text", ["[" * 100 + "]" * 100, json.dumps([[], {}] * 200), json.dumps(['\\"' + "[" * 200])], ids=range(3)
)
def test_only_depth_counts(text):
    assert json_in(text) == json.loads(text)


@pytest.mark.parametrize("text", ["[" * 101 + "]" * 101, '["\\"]",' * 101 + "0" + "]" * 101], ids=range(2))
def test_101_levels_are_refused(text):
    with pytest.raises(ValueError, match="too deeply"):
        json_in(text)
