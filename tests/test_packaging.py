"""An editable install hides whatever pyproject.toml leaves out of the wheel."""

import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SETUPTOOLS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]
DATA_FOLDERS = ("lists", "schemas", "templates")


def test_the_listed_packages_are_the_folders_that_exist():
    builder = ROOT / "builder"
    code = {".".join(("battalia", *path.parent.relative_to(builder).parts)) for path in builder.rglob("__init__.py")}
    assert set(SETUPTOOLS["packages"]) == code | {f"battalia.{name}" for name in DATA_FOLDERS}


@pytest.mark.parametrize("name", DATA_FOLDERS)
def test_every_data_file_is_packaged(name):
    folder = ROOT / name
    packaged = {path for pattern in SETUPTOOLS["package-data"][f"battalia.{name}"] for path in folder.glob(pattern)}
    present = {path for path in folder.rglob("[!.]*") if path.is_file() and "__pycache__" not in path.parts}
    assert present - packaged == {folder / "__init__.py"}
