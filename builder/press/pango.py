"""Why WeasyPrint would not load, and how to get PDFs on this system."""

import sys

from ..model.problems import Problem

# These follow WeasyPrint's own instructions.
_ON_LINUX = """To get PDFs, install Pango:
  Debian, Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  Fedora: sudo dnf install pango"""
_ON_MACOS = """To get PDFs, run: brew install pango
Then either install Battalia with Homebrew's Python, or tell this one where Pango is:
  export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib\""""
_ON_WINDOWS = """To get PDFs, install MSYS2 (msys2.org), and in its shell run:
  pacman -S mingw-w64-ucrt-x86_64-pango
If MSYS2 is not in C:\\msys64, set WEASYPRINT_DLL_DIRECTORIES to its ucrt64\\bin folder."""
_REMEDIES = {"darwin": _ON_MACOS, "win32": _ON_WINDOWS}


def load_failure(error: OSError) -> Problem:
    """cffi's error for a library has no number. One that has is about something else."""
    if error.errno is not None:
        finding = f"WeasyPrint, which makes the PDFs, could not start: {error}."
        return Problem("no-weasyprint", finding, "Mend that, or install Battalia again.")
    # It may be there, but be out of reach or made for another processor. The system says which.
    reason = str(error).partition(".  Additionally")[0]
    finding = f"A PDF needs the Pango library, which is missing or would not load ({reason})."
    return Problem("no-pango", finding, _REMEDIES.get(sys.platform, _ON_LINUX))
