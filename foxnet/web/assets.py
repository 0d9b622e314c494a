"""Loads the style sheets, modules and icons. Their path changes when any of them does."""

import gzip
import hashlib
import json
import re
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

from foxnet.web.wording import wording_module

_TYPES = {
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "png": "image/png",
    "svg": "image/svg+xml",
    "webmanifest": "application/manifest+json",
}

# A comment that has its lines to itself. These are not served, which shortens the first load.
_COMMENT = re.compile(rb"^ *(//.*|/\*((?!\*/)[\s\S])*\*/)$", re.MULTILINE)


class Asset(NamedTuple):
    content_type: str
    body: bytes
    gzipped: bytes


def load_assets(title: str) -> tuple[str, dict[str, Asset]]:
    """Return the path under which the assets are served, and each asset by its file name."""
    folder = files("foxnet.web").joinpath("static")
    bodies = {file.name: _read(file) for file in sorted(folder.iterdir(), key=str)}
    bodies |= {"wording.js": wording_module(), "app.webmanifest": _manifest(title)}
    assets = {
        name: Asset(kind, body, gzip.compress(body))
        for name, body in bodies.items()
        if (kind := _TYPES.get(name.rpartition(".")[2]))
    }
    digest = hashlib.sha256(b"".join(asset.body for asset in assets.values()))
    return f"/static/{digest.hexdigest()[:8]}", assets


def _read(file: Traversable) -> bytes:
    """Return a file without its comments. Blank lines replace them, so line numbers hold."""
    body = file.read_bytes()
    if file.name.endswith((".js", ".css")):
        return _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), body)
    return body


def _manifest(title: str) -> bytes:
    """Return the web app manifest, with which a phone puts the page on its home screen."""
    manifest = {
        "name": title,
        "start_url": "../../",
        "display": "standalone",
        "background_color": "#f6f1e7",
        "icons": [
            {"src": "fox.svg", "sizes": "any", "type": "image/svg+xml"},
            {"src": "fox.png", "sizes": "192x192", "type": "image/png", "purpose": "any maskable"},
        ],
    }
    return json.dumps(manifest).encode()
