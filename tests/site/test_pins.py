"""The site's pinned libraries are ones that the product says it can use."""

import tomllib

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from support import ROOT

# For the command line, the server, or native speed.
LEFT_OUT = {"highspy", "jsonschema-rs", "platformdirs", "pypdfium2", "rich", "typer", "waitress", "weasyprint"}


def specifiers(lines):
    requirements = [Requirement(line) for line in lines if line and not line.startswith("#")]
    return {canonicalize_name(requirement.name): requirement.specifier for requirement in requirements}


PINS = specifiers((ROOT / "builder" / "site" / "making" / "requirements.txt").read_text().splitlines())
NEEDS = specifiers(tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])


def test_each_dependency_is_carried_or_known_to_be_left_out():
    assert NEEDS.keys() - PINS.keys() == LEFT_OUT


def test_each_pin_is_exact_and_satisfies_the_product():
    for name, (pin,) in PINS.items():
        assert pin.operator == "==", name
        assert name not in NEEDS or pin.version in NEEDS[name], name
