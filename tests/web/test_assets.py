import mimetypes
from pathlib import PurePosixPath

from app.web.assets import names_by_address


def test_static_types_do_not_depend_on_the_machine(prepared_client, monkeypatch):
    mimetypes.init()
    for suffix in list(mimetypes.types_map):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    types = {
        PurePosixPath(address).suffix: prepared_client.get(address).headers["content-type"]
        for address in names_by_address()
    }
    assert types[".js"] == "text/javascript; charset=utf-8"
    assert types[".css"] == "text/css; charset=utf-8"
    assert (types[".svg"], types[".woff2"]) == ("image/svg+xml", "font/woff2")
