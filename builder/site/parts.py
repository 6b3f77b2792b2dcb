"""The site's downloads. Some come after the first screen, so a request may have to wait for one."""

import sys
from enum import StrEnum
from importlib.abc import MetaPathFinder

HOME = "/site"  # the folder of the worker's Python files, as python.js has it too


class Part(StrEnum):
    INTERPRETER = "interpreter"
    STANDARD_LIBRARY = "standard-library"
    PRODUCT = "product"
    LETTERING = "lettering"
    TYPED_LISTS = "typed-lists"
    LIBRARIES = "libraries"
    SHEETS = "sheets"
    SOLVER = "solver"
    PAIRING = "pairing"


FIRST_PARTS = (Part.INTERPRETER, Part.STANDARD_LIBRARY, Part.PRODUCT)

# By the name that is imported. A part has every file whose path begins so.
LATER_MODULES = {
    "fontTools": Part.LETTERING,
    "fontpkg": Part.LETTERING,
    "xml": Part.LETTERING,
    "battalia.typed": Part.TYPED_LISTS,
    "argparse": Part.LIBRARIES,
    "ctypes": Part.LIBRARIES,
    "tarfile": Part.LIBRARIES,
    "charset_normalizer": Part.LIBRARIES,
    "segno": Part.LIBRARIES,
    "defusedxml": Part.SHEETS,
    "et_xmlfile": Part.SHEETS,
    "openpyxl": Part.SHEETS,
    "highs_js": Part.SOLVER,
    "networkx": Part.PAIRING,
}


class PartWanted(BaseException):
    """It is no Exception, so that neither Flask nor an optional import takes it for a failure."""

    def __init__(self, part: Part) -> None:
        self.part = part


class LaterModules(MetaPathFinder):
    """The last finder, which is asked only for a module that is not there."""

    def find_spec(self, fullname: str, *_: object) -> None:
        if fullname in LATER_MODULES:
            raise PartWanted(LATER_MODULES[fullname])


def forget_broken_imports() -> None:
    """A library that stopped for want of another's part must start afresh, modules and all."""
    for name in list(sys.modules):
        package = name.partition(".")[0]
        if package in LATER_MODULES and package not in sys.modules:
            del sys.modules[name]
