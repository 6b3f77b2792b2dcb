"""A host whose files a test can change or spoil, and the steps that tests of releases share."""

import mimetypes
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from battalia.site.making.places import files_in
from battalia.site.making.service_worker import service_worker
from playwright.sync_api import expect

ERROR_PAGE = b"<!DOCTYPE html><title>Oops</title><h1>Something went wrong</h1>"
HANG_UP = object()
STALL = object()


class Host(ThreadingHTTPServer):
    request_queue_size = 100

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Files)
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.files = {}
        self.asked = []
        self.is_down = False
        self.caching = "no-store"
        self.stall_is_over = threading.Event()

    def publish(self, files, under="club/"):
        self.files |= {under + path: content for path, content in files.items()}

    def handle_error(self, *_):
        """A browser may hang up at any time."""


class Files(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        host = self.server
        path = self.path[1:].partition("?")[0]
        if path.endswith("/"):
            path += "index.html"
        content = host.files.get(path)
        if host.is_down or content is HANG_UP:
            return
        host.asked.append(path)
        if content is STALL:
            host.stall_is_over.wait()
            return
        if content is None:
            self.send_error(404)
            return
        kind = "text/html" if content is ERROR_PAGE else mimetypes.guess_type(path)[0]
        self.send_response(200)
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", host.caching)
        self.end_headers()
        self.wfile.write(content)


@contextmanager
def changeable_host():
    with Host() as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.stall_is_over.set()
            host.shutdown()


@contextmanager
def visitor(browser, **settings):
    with browser.new_context(**settings) as context:
        yield context.new_page()


def built(folder):
    return {path: content for path, content in files_in(folder).items() if not path.startswith(".")}


def path_of(files, beginning):
    return next(path for path in files if beginning in path)


def folder_of(files):
    return path_of(files, "/page.js").removesuffix("page.js")


def next_release(files, folder):
    """It differs in its style, and in the name of the solver's file."""
    before = folder_of(files)
    solver = path_of(files, "parts/solver-")
    renamed = {before: folder, solver: f"parts/solver-{folder.strip('/')}.bin"}

    def moved(text):
        for old, new in renamed.items():
            text = text.replace(old, new)
        return text

    after = {moved(path): content for path, content in files.items() if path != "service-worker.js"}
    for path in ("index.html", f"{folder}site/contents.js"):
        after[path] = moved(after[path].decode()).encode()
    after[f"{folder}page.css"] += f"/* {folder} */".encode()
    return after | {"service-worker.js": service_worker(after, folder)}


def is_kept(page):
    expect(page.locator("#offline-state")).to_contain_text("works with no connection", timeout=90_000)


def release_shown(page):
    return page.locator("html").get_attribute("data-engine").removesuffix("site/engine.js")


def cache_names(page):
    return set(page.evaluate("caches.keys()"))
