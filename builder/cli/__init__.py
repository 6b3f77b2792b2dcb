"""The `battalia` command: parse, call, show. A command imports its heavy parts when it runs."""

from .app import main

__all__ = ["main"]
