"""The site's downloads. Some come after the first screen, so a request may have to wait for one."""

from enum import StrEnum
from importlib.abc import MetaPathFinder


class Part(StrEnum):
    INTERPRETER = "interpreter"
    STANDARD_LIBRARY = "standard-library"
    PRODUCT = "product"
    LIBRARIES = "libraries"
    SHEETS = "sheets"
    SOLVER = "solver"


# By the name that is imported.
LATER_MODULES = {
    "charset_normalizer": Part.LIBRARIES,
    "segno": Part.LIBRARIES,
    "defusedxml": Part.SHEETS,
    "et_xmlfile": Part.SHEETS,
    "openpyxl": Part.SHEETS,
    "highs_js": Part.SOLVER,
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
