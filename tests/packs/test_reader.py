import pytest

from app.packs.files import PackError
from app.packs.reader import BUNDLED, read_pack

RATLINGS = (BUNDLED / "ratlings-2025-04.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("wounds: 7", "wounds: seven", "operatives > Fixer > wounds: "),
        ("wounds: 7", "wonds: 7", "operatives > Fixer > wonds: "),
        ("Bite | 4 | 3+", "Bite | 4 | three", "operatives > Battlemutt > melee > entry 1: "),
        ("4/6 | Shock", "4/6 | Shok", "Bullgryn > Power maul: there is no weapon rule “Shok”"),
        ("from: [Fixer]", "from: [Fixxer]", "selection > slots: there is no operative “Fixxer”"),
        ("rifle or Sniper rifle", "rifle or Lasgun", "Fixer > options: there is no weapon"),
        ("    - Big Shot\n", "", "ready_made: 9 of 10"),
        ("name: Larcenous", "name: Shifty", "ploys: two entries have the id “shifty”"),
        ('accent: "#7d8a3e"', "accent: #7d8a3e", "accent: give a # and six hex digits, in quotes"),
        ('"#7d8a3e"', '"olive"', "accent: give a # and six hex digits"),
        ("faction: Imperium", "faction: [Imperium", "line 3"),
    ],
)
def test_a_mistake_is_reported_by_file_and_field(tmp_path, right, wrong, message):
    path = tmp_path / "mine.yaml"
    path.write_text(RATLINGS.replace(right, wrong, 1), encoding="utf-8")
    with pytest.raises(PackError) as error:
        read_pack(path)
    assert str(error.value).startswith(f"{path}: ")
    assert message in str(error.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_pack_saved_on_windows_reads_the_same(tmp_path, encoding):
    path = tmp_path / "mine.yaml"
    path.write_text(RATLINGS, encoding=encoding, newline="\r\n")
    assert read_pack(path).model_dump() == read_pack(BUNDLED / "ratlings-2025-04.yaml").model_dump()


def test_a_choice_can_only_differ_from_one_that_the_team_makes(tmp_path):
    angels = (BUNDLED / "angels-of-death-2026-04.yaml").read_text(encoding="utf-8")
    path = tmp_path / "mine.yaml"
    path.write_text(angels.replace("from: Chapter Tactics", "from: Tactics"), encoding="utf-8")
    with pytest.raises(PackError, match="different_from: there is no team choice “Tactics”"):
        read_pack(path)
