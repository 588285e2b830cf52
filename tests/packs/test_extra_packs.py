import json

from typer.testing import CliRunner

from app.cli import cli
from app.main import prepare
from app.packs.reader import BUNDLED
from app.settings import Settings

RATLINGS = (BUNDLED / "ratlings-2025-04.yaml").read_text(encoding="utf-8")


def start(database_url, folder, **packs):
    for name, text in packs.items():
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    store = prepare(Settings(database_url=database_url, packs_dir=folder))
    store.close()
    return store


def test_a_host_adds_a_team_and_a_broken_pack_stops_nothing(database_url, tmp_path, caplog):
    homebrew = RATLINGS.replace("name: Ratlings", "name: Halflings").replace("[Ratling]", "[]")
    store = start(database_url, tmp_path, homebrew=homebrew, broken="name: [")
    assert len(store.catalogue().find_team("halflings").operatives) == 13
    assert "broken.yaml" in caplog.text
    (tmp_path / "homebrew.yaml").unlink()
    assert start(database_url, tmp_path).catalogue().find_team("halflings").name == "Halflings"


def test_a_hosts_correction_wins_on_every_start(database_url, tmp_path):
    for _ in range(2):
        store = start(database_url, tmp_path, mine=RATLINGS.replace("wounds: 7", "wounds: 8"))
        assert store.catalogue().team("ratlings", "2025-04").operative["fixer"].wounds == 8


def test_the_command_explains_mistakes(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(RATLINGS.replace("wounds: 7", "wounds: lots"), encoding="utf-8")
    result = CliRunner().invoke(cli, ["packs", "check", str(path)])
    assert result.exit_code == 1
    assert f"{path}: operatives > Fixer > wounds" in result.output
    assert (
        CliRunner()
        .invoke(cli, ["packs", "check", str(BUNDLED / "ratlings-2025-04.yaml")])
        .exit_code
        == 0
    )


def test_the_schema_has_the_files_own_field_names():
    schema = json.loads(CliRunner().invoke(cli, ["packs", "schema"]).output)
    assert "from" in schema["$defs"]["Slot"]["properties"]
