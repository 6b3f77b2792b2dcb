"""A colour's description as SVG."""

from .drawing import folding_svg, proportions, svg

__all__ = ["folding_svg", "proportions", "svg"]
