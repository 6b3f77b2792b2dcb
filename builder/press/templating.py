"""How the product's templates are found and filled."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..files.disk.bundled import folder


def new_environment() -> Environment:
    """An environment that escapes text and refuses unknown names. It has no globals of ours."""
    return Environment(
        loader=FileSystemLoader(folder("battalia.templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
