from pathlib import Path
from textwrap import dedent

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.packs.files import PackError, open_file
from app.packs.reader import core_rules, core_versions, read_core, read_pack
from app.rules.selection import Slot
from app.rules.summary import slot_lines
from app.rules.updates import team_changes
from tests.factories import team, write_changes

BASE = team(version="2026-04")


def test_only_what_a_file_gives_changes(tmp_path):
    fixer = {"name": "Fixer", "wounds": 9, "abilities": [{"name": "Haggle", "text": "It haggles."}]}
    changed = read_pack(write_changes(tmp_path, operatives=[fixer])).model_dump()
    expected = BASE.model_dump() | {"version": "2099-01", "core": core_rules().model_dump()}
    new_fixer = changed["operatives"][0]
    assert new_fixer["abilities"][-1]["name"] == "Haggle"
    expected["operatives"][0].update(wounds=9)
    expected["operatives"][0]["abilities"] += new_fixer["abilities"][-1:]
    assert changed == expected


def test_an_entry_can_be_removed_or_renamed(tmp_path):
    ploys = [{"name": "Shifty", "removed": True}, {"name": "Thieving", "id": "larcenous"}]
    changed = read_pack(write_changes(tmp_path, ploys=ploys))
    assert list(changed.ploy) == [ploy for ploy in BASE.ploy if ploy != "shifty"]
    assert changed.ploy["larcenous"].name == "Thieving"
    assert changed.ploy["larcenous"].text == BASE.ploy["larcenous"].text


def test_other_lists_are_replaced_whole_and_null_clears_a_field(tmp_path):
    limit = {"name": "sneaks", "operatives": ["Sneak"], "max": 3, "free_ploy_per_unused": True}
    fixer = {"name": "Fixer", "melee": ["Spoon | 1 | 6+ | 1/1"], "abilities": []}
    path = write_changes(tmp_path, operatives=[fixer], selection={"limits": [limit]}, featured=None)
    changed = read_pack(path)
    assert [limit.name for limit in changed.selection.limits] == ["sneaks"]
    assert len(changed.selection.slots) == len(BASE.selection.slots)
    assert [row.weapon for row in changed.operative["fixer"].profiles if row.melee] == ["Spoon"]
    assert changed.operative["fixer"].abilities == ()
    assert (BASE.featured, changed.featured) == (True, False)


def test_the_manuals_example_works(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/packs.md").read_text(encoding="utf-8")
    path = tmp_path / "example.yaml"
    path.write_text(dedent(manual.split("```yaml\n")[1].split("```")[0]), encoding="utf-8")
    before = team(version=open_file(path).based_on)
    listed = [change.subject for change in team_changes(before, read_pack(path))]
    assert listed == ["Bite", "Stats", "Shifty", "Larcenous", "Second Breakfast"]


def test_a_file_builds_on_one_beside_it(tmp_path):
    write_changes(tmp_path, operatives=[{"name": "Fixer", "wounds": 9}])
    path = write_changes(tmp_path, "2099-02", "2099-01", operatives=[{"name": "Fixer", "apl": 3}])
    fixer = read_pack(path).operative["fixer"]
    assert (fixer.wounds, fixer.apl) == (9, 3)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"operatives": [{"name": "Fixxer", "wounds": 9}]}, "Fixxer: did you mean “Fixer”?"),
        ({"operatives": [{"name": "Chef", "wounds": 9}]}, "Chef > apl: a new entry needs this"),
        ({"operatives": [{"name": "Fixer", "wonds": 9}]}, "operatives > Fixer > wonds: "),
        ({"operatives": [{"name": "Fixer", "wonds": None}]}, "wonds: the earlier version has no"),
        ({"operatives": [{"wounds": 9}]}, "operatives > entry 1 > name: "),
        ({"ploys": [{"name": "shifty", "kind": "strategy", "text": "-"}]}, "mean “Shifty”?"),
        ({"ploys": [{"name": "Nap", "removed": True}]}, "ploys > Nap: the earlier version has no"),
        ({"ploys": [{"name": "Shifty"}, {"name": "Shifty"}]}, "Shifty: give all its changes in"),
        ({"operatives": [{"name": "Sneak", "removed": True}]}, "there is no operative “Sneak”"),
        ({"based_on": "2025-05"}, "based_on: there is no version “2025-05” of Ratlings. Choose"),
        ({"based_on": "2099-01"}, "based_on: it must be an earlier month"),
        ({"name": "Ratlins"}, "of Ratlins. Check the name"),
        ({"playstyle": "x" * 111}, "playstyle: "),
    ],
)
def test_a_mistake_is_reported_by_file_and_field(tmp_path, changes, message):
    path = write_changes(tmp_path, **changes)
    result = CliRunner().invoke(cli, ["packs", "check", str(path)])
    assert result.exit_code == 1
    assert result.output.startswith(f"{path}: ")
    assert message in result.output


def test_a_name_like_another_can_be_marked_as_new(tmp_path):
    ploy = {"name": "Shifty 2", "added": True, "kind": "strategy", "text": "Shift again."}
    assert "shifty-2" in read_pack(write_changes(tmp_path, ploys=[ploy])).ploy


def test_a_mistake_in_the_base_is_named_as_the_bases(tmp_path):
    base = write_changes(tmp_path, operatives=[{"name": "Fixer", "wounds": "lots"}])
    with pytest.raises(PackError) as error:
        read_pack(write_changes(tmp_path, "2099-02", "2099-01"))
    assert str(error.value).startswith(f"{base}: operatives > Fixer > wounds")


def test_the_core_rules_change_in_the_same_way(tmp_path):
    path = tmp_path / "2099-01.yaml"
    change = "weapon_rules: [{name: Hot, text: Ouch.}]"
    path.write_text(f"version: '2099-01'\nbased_on: '{core_rules().version}'\n{change}")
    assert "Ouch." in [rule.text for rule in read_core(path).weapon_rules]
    assert (
        "Core rules 2099-01 is fine"
        in CliRunner().invoke(cli, ["packs", "check", str(path)]).output
    )


def test_a_month_has_the_newest_core_rules_until_then():
    for core in core_versions():
        assert core_rules(core.version) is core
    assert core_rules("2024-01") is core_rules("2025-05") is core_versions()[0]
    assert core_rules("2099-01") is core_rules() is core_versions()[-1]


def test_the_pack_format_keeps_spare():
    group = {"name": "Big ones", "from": ["Ogryn"], "spare": 1}
    slot = Slot.model_validate({"count": 5, "from": ["Sniper"], "or_one_group": [group]})
    assert "Or, in place of those, 5 (or up to 6) from Big ones: Ogryn." in slot_lines(slot)
