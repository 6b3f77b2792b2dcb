"""`serve`."""

from pathlib import Path
from typing import Annotated

import typer

from ..model.problems import Problem, UserError
from .terminal import tell

LOOPBACK = "127.0.0.1"


def serve(
    lists: Annotated[
        list[Path] | None, typer.Argument(metavar="[LIST...]", help="Your own lists, to offer too.")
    ] = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="Your forces are kept for each port.")
    ] = 1642,
    host: Annotated[
        str,
        typer.Option(
            metavar="ADDRESS", help="This computer's address on your network, to let a phone in."
        ),
    ] = LOOPBACK,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
) -> None:
    """Build a force by clicking, in your browser."""
    import gc
    import logging
    import socket
    import webbrowser
    from threading import Thread

    from waitress.server import create_server

    from ..web.app import create_app
    from ..web.guards import MOST_REQUEST_BYTES
    from ..web.offered_lists import OfferedLists

    host = host.lower()
    if host == "0.0.0.0" or ":" in host:
        finding = "Give --host the address that the phone will use, such as 192.168.1.20."
        raise UserError(Problem("bad-host", finding, subject=host))
    app = create_app(OfferedLists(lists or ()), (host, LOOPBACK, "localhost"))
    try:
        # On Windows, waitress would share a port that is in use without a word.
        socket.create_server((host, port)).close()
        server = create_server(app, host=host, port=port, max_request_body_size=MOST_REQUEST_BYTES)
    except (OSError, ValueError) as error:
        finding = f"Cannot serve on {host}:{port} ({error})."
        remedy = "Is it running already? Try another --port."
        raise UserError(Problem("cannot-serve", finding, remedy)) from None
    # Unlike other commands, this one lives long enough for its garbage to matter.
    gc.set_threshold(20_000, 10, 10)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    port = getattr(server, "effective_port", port)
    address = f"http://{host}:{port}/"
    tell(f"Battalia is at {address}  Press Ctrl+C to stop it.")
    if browser:
        Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    server.run()
