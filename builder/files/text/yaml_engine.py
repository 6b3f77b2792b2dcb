"""The one place that chooses between PyYAML's quick C parts, which are optional, and its Python."""

from typing import Any

import yaml

Loader: Any
Dumper: Any

if yaml.__with_libyaml__:
    Loader = yaml.CBaseLoader
    Dumper = yaml.CSafeDumper
else:
    from .python_loader import PythonLoader

    Loader = PythonLoader
    Dumper = yaml.SafeDumper
