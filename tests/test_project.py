"""The package and its documents."""

import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from app.settings import Settings
from tests.server import serving

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("name", Settings.model_fields)
def test_every_setting_is_documented(name):
    assert f"`MUSTER_{name.upper()}`" in (ROOT / "docs/hosting.md").read_text(encoding="utf-8")


def test_a_wheel_serves_the_site_from_another_folder(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    subprocess.run([sys.executable, "-m", "zipfile", "-e", wheel, tmp_path / "site"], check=True)
    code = "import app.cli as c; assert 'site' in c.__file__; c.cli()"
    url, command = f"sqlite:///{tmp_path}/new/muster.db", (sys.executable, "-c", code)
    with serving(url, command=command, cwd=tmp_path / "site") as site:
        client = httpx.Client(base_url=site.url, follow_redirects=True)
        editor = client.post("/rosters", data={"team": "ratlings", "start": "ready-made"})
        assert "Ready for battle" in editor.text
        files = re.findall(r'"(/static/[^"]+)"', editor.text)
        assert {client.get(path).status_code for path in files} == {200}
        assert client.get("/api/heralds/factions/necrons").json()["units"]


def test_no_media_query_has_the_range_syntax_that_ios_16_lacks():
    for path in (ROOT / "static").rglob("*.css"):
        assert not re.findall(r"@media[^{]*[<>]", path.read_text(encoding="utf-8")), path
