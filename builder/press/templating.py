"""How the product's templates are found and filled."""

from jinja2 import BaseLoader, Environment, FileSystemLoader, ModuleLoader, StrictUndefined

from ..files.disk.bundled import folder

COMPILED = "compiled"  # a folder that only the site has, where compiling is slow


def _loader() -> BaseLoader:
    templates = folder("battalia.templates")
    if (templates / COMPILED).is_dir():
        return ModuleLoader(templates / COMPILED)
    return FileSystemLoader(templates)


def new_environment() -> Environment:
    """An environment that escapes text and refuses unknown names. It has no globals of ours."""
    return Environment(
        loader=_loader(),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
