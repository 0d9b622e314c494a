"""Reads a request's headers, and builds responses with the headers that each must carry."""

from email.utils import formatdate
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

_SAFETY = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
        " connect-src 'self'; manifest-src 'self';"
        " base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def takes_gzip(request: Request) -> bool:
    return "gzip" in listed(request, "Accept-Encoding")


def response(
    status: HTTPStatus,
    body: bytes,
    content_type: str = "text/plain; charset=utf-8",
    gzipped: bool = False,
    lasting: bool = False,
) -> Response:
    headers = Headers(
        {
            "Date": formatdate(usegmt=True),
            "Connection": "close",
            "Content-Type": content_type,
            "Content-Length": str(len(body)),
            "Cache-Control": "max-age=31536000, immutable" if lasting else "no-cache",
            "Vary": "Accept-Encoding",
            **({"Content-Encoding": "gzip"} if gzipped else {}),
            **({"Allow": "GET, HEAD"} if status is HTTPStatus.METHOD_NOT_ALLOWED else {}),
            **_SAFETY,
        }
    )
    return Response(status.value, status.phrase, headers, body)


def redirect(path: str) -> Response:
    moved = response(HTTPStatus.PERMANENT_REDIRECT, b"")
    moved.headers["Location"] = path
    return moved


def listed(request: Request, header: str) -> list[str]:
    """The comma-separated items of all the headers with this name, in lower case."""
    values = request.headers.get_all(header)
    return [item.strip().lower() for value in values for item in value.split(",")]
