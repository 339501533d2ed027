"""The API's own documentation, served with no help from another host."""

from collections.abc import Callable
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

from api.calls import json_response

_PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Judgecall API</title><link rel="icon" href="/docs/assets/favicon.png">
<link rel="stylesheet" href="/docs/assets/swagger-ui.css"></head>
<body><main id="docs"></main><script src="/docs/assets/swagger-ui-bundle.js"></script>
<script src="/docs/start.js"></script></body></html>
"""
_START = 'SwaggerUIBundle({url: "/openapi.json", dom_id: "#docs", validatorUrl: null, docExpansion: "list"});'
_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:"


def add_docs(app: FastAPI, schema: Callable[[], dict[str, Any]]) -> None:
    def document(_: Request) -> Response:
        return json_response(schema())

    app.add_route("/openapi.json", document)
    app.add_route("/v1/openapi.json", document)
    app.add_route("/docs", lambda _: HTMLResponse(_PAGE, headers={"content-security-policy": _POLICY}))
    app.add_route("/docs/start.js", lambda _: Response(_START, media_type="text/javascript"))
    app.mount("/docs/assets", StaticFiles(packages=[("fastapi_offline", "static")]))
