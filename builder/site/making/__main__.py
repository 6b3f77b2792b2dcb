"""python -m battalia.site.making [-o FOLDER]"""

import argparse
import shutil
from pathlib import Path

from .places import CHECKOUT, Files
from .release import site_files

_OUR_FOLDERS = ("parts", "release-*")


def _write(files: Files, folder: Path) -> None:
    """An earlier release's files are removed, and no others."""
    for pattern in _OUR_FOLDERS:
        for earlier in folder.glob(pattern):
            shutil.rmtree(earlier)
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the page as a static site.")
    parser.add_argument("-o", "--output", type=Path, default=CHECKOUT / "output" / "site")
    folder = parser.parse_args().output
    _write(site_files(), folder)
    print(f"Wrote the site to {folder}")


if __name__ == "__main__":
    main()
