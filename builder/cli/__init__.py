"""The `battalia` command: parse, call, show. Each command imports its heavy parts only when it runs."""

from .app import main

__all__ = ["main"]
