"""The site's content policies: the server's, with what a site needs besides."""

from ..web.guards import CONTENT_POLICY

# For the manifest and its icons.
PAGE_POLICY = {**CONTENT_POLICY, "manifest-src": "'self'", "img-src": "'self' data:"}

WORKER_POLICY = {
    "default-src": "'none'",
    "script-src": "'self' 'wasm-unsafe-eval'",
    "connect-src": "'self'",
}
