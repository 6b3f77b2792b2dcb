"""This release's number. It is not read from the package's metadata, which the site lacks."""

RELEASE = "0.2.0"
