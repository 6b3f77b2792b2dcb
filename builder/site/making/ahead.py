"""Work on the product's own data that would otherwise be done at every visit."""

import pickle
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

import jinja2

from ...files.text.kinds import kind_in
from ...files.text.parsed_ahead import parsed_name
from ...files.text.reader import parse
from ...press.templating import COMPILED, new_environment
from ..parts import HOME
from .libraries import libraries
from .places import CHECKOUT, Files, files_in

_LISTS = "battalia/lists/"


def parsed_lists() -> Files:
    parsed = {}
    for name, content in files_in(CHECKOUT / "lists").items():
        if name.endswith(".yaml"):
            file = f"{HOME}/{_LISTS}{name}"
            kind = kind_in(parse(content, file, None, validate=False))
            table = parse(content, file, kind, validate=False)
            parsed[f"{_LISTS}{parsed_name(PurePosixPath(name), kind)}"] = pickle.dumps(table)
    return parsed


def _is_the_sites_jinja() -> bool:
    """Its compiled templates call on its own insides, which a minor release may change."""
    major, minor, *_ = jinja2.__version__.split(".")
    return any(libraries().glob(f"jinja2-{major}.{minor}.*"))


def compiled_templates() -> Files:
    """As Python's source."""
    if not _is_the_sites_jinja():
        return {}
    with TemporaryDirectory() as folder:
        new_environment().compile_templates(folder, ("html", "css"), zip=None, ignore_errors=False)
        return files_in(Path(folder), f"battalia/templates/{COMPILED}/")
