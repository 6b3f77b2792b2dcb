"""Bundled files are parsed as they stand, without the tidying that a player's file gets."""

from battalia.files.disk.bundled import lists_folder
from battalia.files.text.yaml_text import with_plain_spaces


def test_tidying_would_change_no_bundled_file():
    paths = list(lists_folder().rglob("*.yaml"))
    assert paths
    for path in paths:
        content = path.read_text(encoding="utf-8").encode()
        assert with_plain_spaces(content) == content, path
