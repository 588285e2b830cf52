import json
import shutil

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.main import prepare
from app.packs.reader import BUNDLED, CORE
from app.settings import Settings
from tests.factories import write_changes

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


def fixer(store, version):
    return store.catalogue().team("ratlings", version).operative["fixer"]


def test_a_changed_base_reaches_what_is_based_on_it(database_url, tmp_path):
    write_changes(tmp_path, based_on="2025-04", operatives=[{"name": "Fixer", "apl": 3}])
    assert fixer(start(database_url, tmp_path), "2099-01").wounds == 7
    store = start(database_url, tmp_path, mine=RATLINGS.replace("wounds: 7", "wounds: 8"))
    assert (fixer(store, "2099-01").apl, fixer(store, "2099-01").wounds) == (3, 8)


@pytest.mark.parametrize("broken", ["name: [", RATLINGS.replace("wounds: 7", "wounds: lots")])
def test_a_broken_base_keeps_the_last_good_rules_of_all_based_on_it(database_url, tmp_path, broken):
    write_changes(tmp_path, based_on="2025-04")
    start(database_url, tmp_path, mine=RATLINGS.replace("wounds: 7", "wounds: 8"))
    store = start(database_url, tmp_path, mine=broken)
    assert fixer(store, "2025-04").wounds == fixer(store, "2099-01").wounds == 8


def test_a_hosts_base_carries_bundled_changes_unless_they_dont_fit(
    database_url, tmp_path, monkeypatch, caplog
):
    bundled, hosts = tmp_path / "bundled", tmp_path / "hosts"
    bundled.mkdir()
    hosts.mkdir()
    monkeypatch.setattr("app.main.BUNDLED", bundled)
    monkeypatch.setattr("app.storage.loading.BUNDLED", bundled)
    (bundled / "ratlings.yaml").write_text(RATLINGS, encoding="utf-8")
    write_changes(bundled, based_on="2025-04", ploys=[{"name": "Shifty", "cp": 2}])
    mine = RATLINGS.replace("wounds: 7", "wounds: 8")
    assert fixer(start(database_url, hosts, mine=mine), "2099-01").wounds == 8
    store = start(database_url, hosts, mine=mine.replace("name: Shifty", "name: Dodgy"))
    assert (fixer(store, "2025-04").wounds, fixer(store, "2099-01").wounds) == (8, 7)
    assert "ploys > Shifty" in caplog.text


def test_a_start_with_the_same_files_parses_none_and_keeps_the_caches(
    database_url, tmp_path, monkeypatch
):
    stamp = start(database_url, tmp_path).catalogue().stamp
    monkeypatch.setattr("app.packs.files.parsed", pytest.fail)
    assert start(database_url, tmp_path).catalogue().stamp == stamp


def test_a_changed_core_file_renews_the_caches(database_url, tmp_path, monkeypatch):
    stamp = start(database_url, tmp_path).catalogue().stamp
    core = shutil.copytree(CORE, tmp_path / "core")
    with (core / "2025-04.yaml").open("a") as file:
        file.write("# corrected\n")
    monkeypatch.setattr("app.storage.loading.CORE", core)
    assert start(database_url, tmp_path).catalogue().stamp != stamp
