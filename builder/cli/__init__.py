"""The `battalia` command: parse, call, show. A command imports its heavy parts when it runs."""

import gc


def main() -> None:
    # A command makes little garbage, and looking for it often costs a print a fifth of its time.
    # The imports would set off the search too, so they come after.
    gc.set_threshold(500_000, 50, 50)
    from .app import run

    run()
