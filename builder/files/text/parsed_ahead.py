"""Bundled files that were parsed when the site was built, since a browser's YAML parser is slow."""

from pathlib import Path, PurePath

from ..disk.bundled import lists_folder
from .located import Table


def parsed_name(within_lists: PurePath, kind: str) -> PurePath:
    return "parsed" / within_lists.with_suffix(f".{kind}.pickle")


def parsed_ahead(bundled: Path, kind: str) -> Table | None:
    """Only the site has any."""
    path = lists_folder() / parsed_name(bundled.relative_to(lists_folder()), kind)
    if not path.is_file():
        return None

    import pickle

    table: Table = pickle.loads(path.read_bytes())
    return table
