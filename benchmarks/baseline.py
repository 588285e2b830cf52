"""A bare sync FastAPI route that returns the same bytes as a page of Muster's."""

import os
from pathlib import Path

from fastapi import FastAPI, Response

BODY = Path(os.environ["BASELINE_BODY"]).read_bytes()
app = FastAPI()


@app.get("/healthz")
@app.get("/r/{link}")
def same_bytes() -> Response:
    return Response(BODY, media_type="text/html", headers={"Content-Encoding": "gzip"})
