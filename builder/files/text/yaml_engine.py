"""The one place that chooses between PyYAML's quick C parts, which are optional, and its Python."""

from typing import Any

import yaml

Loader: Any
Dumper: Any
LOADER_LIMITS_DEPTH = not yaml.__with_libyaml__

if yaml.__with_libyaml__:

    class _UntaggedLoader(yaml.CBaseLoader):
        """A schema types every value, so no time is spent on working out nodes' tags."""

        def descend_resolver(self, parent: object, index: object) -> None:
            pass

        def ascend_resolver(self) -> None:
            pass

        def resolve(self, kind: object, value: object, implicit: object) -> str:
            return ""

    Loader = _UntaggedLoader
    Dumper = yaml.CSafeDumper
else:
    from .python_loader import PythonLoader

    Loader = PythonLoader
    Dumper = yaml.SafeDumper
