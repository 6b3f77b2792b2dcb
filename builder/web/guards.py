"""What the server refuses, and how it says so."""

from collections.abc import Mapping, Sequence
from http import HTTPStatus

from flask import Flask, Response, abort, request
from werkzeug.exceptions import HTTPException

from ..files.text.yaml_text import MOST_BYTES
from ..model.problems import Problem, UserError
from .carried import MOST_CARRIED_BYTES
from .draft import DRAFT_FILE
from .voice import PAGE, placed

_TEXTS = 2 * len("%FF") * MOST_BYTES  # a force and an event, with every byte escaped
# Those that are kept, in base64, and as many again being opened.
_FILES = 3 * MOST_CARRIED_BYTES
MOST_REQUEST_BYTES = _TEXTS + _FILES

CONTENT_POLICY = {
    "default-src": "'none'",
    "script-src": "'self'",
    "style-src": "'self'",
    "font-src": "'self'",
    "img-src": "data:",
    "connect-src": "'self'",
    "form-action": "'none'",
    "base-uri": "'none'",
    "frame-ancestors": "'none'",
}


def policy_text(policy: Mapping[str, str]) -> str:
    return "; ".join(f"{name} {sources}" for name, sources in policy.items())


_HEADERS = {
    "Content-Security-Policy": policy_text(CONTENT_POLICY),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}

_Refusal = tuple[dict[str, object], int]


def _refuse_other_sites() -> None:
    if request.origin not in (None, request.host_url.rstrip("/")):
        abort(HTTPStatus.FORBIDDEN, "Only Battalia's own page may ask this server.")


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _worded(problem: Problem) -> str:
    # The lines of a draft mean nothing to one who has never seen its text.
    if request.endpoint == "open_file" and problem.file != DRAFT_FILE:
        return placed(problem)
    return PAGE.message(problem)


def _users_mistake(error: UserError) -> _Refusal:
    notices = [_worded(problem) for problem in error.problems]
    return {"notices": notices}, HTTPStatus.UNPROCESSABLE_ENTITY


def _refused_request(error: HTTPException) -> _Refusal:
    return {"notices": [error.description]}, error.code or HTTPStatus.INTERNAL_SERVER_ERROR


def guard(app: Flask, hosts: Sequence[str]) -> None:
    app.config.update(
        TRUSTED_HOSTS=list(hosts),
        MAX_CONTENT_LENGTH=MOST_REQUEST_BYTES,
        MAX_FORM_MEMORY_SIZE=MOST_REQUEST_BYTES,
    )
    app.before_request(_refuse_other_sites)
    app.after_request(_add_headers)
    app.register_error_handler(UserError, _users_mistake)
    app.register_error_handler(HTTPException, _refused_request)
