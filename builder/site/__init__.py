"""The page's server, run by a browser's Python in a worker."""
