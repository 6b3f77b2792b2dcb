"""What the site leaves out of Python's standard library and of the other libraries."""

from fnmatch import fnmatchcase

from .places import Files

# Tools for programmers, and ways to reach a terminal, another process or a network.
_UNUSED_STANDARD = frozenset(
    {
        *("_pyrepl", "bdb", "cProfile", "cmd", "compileall", "doctest", "modulefinder", "pdb"),
        *("pickletools", "profile", "pstats", "pyclbr", "pydoc", "symtable", "tabnanny"),
        *("trace", "unittest", "zipapp"),
        *("ftplib", "imaplib", "mailbox", "multiprocessing", "poplib", "smtplib", "xmlrpc"),
        *("fileinput", "sqlite3", "tracemalloc", "wsgiref"),
        *("_pydatetime", "_pyio", "configparser", "optparse", "plistlib", "tomllib", "wave"),
    }
)
_NOT_RUN = (
    *("*.c", "*.pxd", "*.pyi", "*.pyx", "*/RECORD", "fonttools-*/METADATA"),
    *("share/*", "*/benchmarks/*", "*/tests/*", "werkzeug/debug/*"),
)
# The product only measures and outlines letters.
_USED_OF_FONT_TOOLS = ("config", "encodings", "misc", "pens", "ttLib")


def _top_of(path: str) -> str:
    return path.partition("/")[0].removesuffix(".py")


def trimmed_standard_library(files: Files) -> Files:
    return {path: files[path] for path in files if _top_of(path) not in _UNUSED_STANDARD}


def _is_used(path: str) -> bool:
    match path.split("/"):
        case ["fontTools", package, _, *_] if package not in _USED_OF_FONT_TOOLS:
            return False
    return not any(fnmatchcase(path, pattern) for pattern in _NOT_RUN)


def trimmed_libraries(files: Files) -> Files:
    """With no font, since Python is given the page's own."""
    return {path: files[path] for path in files if _is_used(path) and not path.endswith(".ttf")}
