import re

import pytest

from app.packs.files import pack_files
from app.packs.reader import BUNDLED, core_rules, core_versions, read_pack
from app.rules.team import Team
from app.rules.versions import plan_move
from app.storage.loading import load_packs
from tests.factories import NEWEST_PACK, newest, newest_version, roster, tap, write_changes

NOTICE = "rules change this roster"
TOUGHER_SNEAK = [{"name": "Sneak", "wounds": 9}]


def version(owner, link):
    return owner.get(f"/api/rosters/{link}").json()["roster"]["version"]


def moving(new, operatives, **fields):
    """A move from today's Ratlings."""
    return plan_move(roster(operatives, newest(), **fields), newest(), new)


def subjects(move):
    return [change.subject for change in move.changes]


@pytest.fixture
def changed(tmp_path):
    def changed(**changes):
        return read_pack(write_changes(tmp_path, based_on=NEWEST_PACK["ratlings"], **changes))

    return changed


@pytest.fixture
def publish(store, tmp_path):
    def publish(**changes):
        path = write_changes(tmp_path, based_on=NEWEST_PACK["ratlings"], **changes)
        assert load_packs(store, [path, *pack_files(BUNDLED)]) == []

    return publish


def test_only_what_concerns_this_roster_is_listed(changed):
    new = changed(operatives=TOUGHER_SNEAK)
    assert moving(new, ["Sniper"]).changes == ()
    (change,) = moving(new, ["Sneak", {"type": "Sneak", "benched": True}]).changes
    assert (change.holder, change.figures) == ("Sneak", [("Wounds", "6", "9")])


def test_the_core_rules_that_a_roster_uses_are_compared():
    def reworded(rules):
        return tuple(rule.model_validate(rule.model_dump() | {"text": "New."}) for rule in rules)

    core = core_rules()
    parts = {
        part: reworded(getattr(core, part)) for part in ("equipment", "weapon_rules", "tac_ops")
    }
    fields = {name: getattr(newest(), name) for name in Team.model_fields}
    new = Team(**fields | {"core": core.model_copy(update=parts)})
    listed = subjects(moving(new, ["Sniper"], equipment=["Mines"]))
    assert {"Mines", "Heavy", newest().tac_ops[0].name} <= set(listed)
    others = [op.name for op in core.tac_ops if op not in newest().tac_ops]
    assert not {"Ladders", "Hot", *others} & set(listed)


def test_a_move_follows_renamed_and_added_weapons(changed):
    mutt = {"name": "Battlemutt", "melee": ["Fangs | 4 | 3+ | 2/3", "Tail | 1 | 6+ | 1/1"]}
    move = moving(changed(operatives=[mutt], weapon_aliases={"Bite": "Fangs"}), ["Battlemutt"])
    assert move.roster.operatives[0].weapons == ("fangs", "tail")
    assert subjects(move) == ["Bite", "Fangs", "Tail"]


def test_a_move_follows_renamed_weapons_in_plans_too(changed):
    mutt = {"name": "Battlemutt", "melee": ["Fangs | 4 | 3+ | 2/3"]}
    new = changed(operatives=[mutt], weapon_aliases={"Bite": "Fangs"})
    plan = {"name": "Dogs", "fielded": [{"id": "mutt"}, {"id": "sold"}]}
    move = moving(new, [{"id": "mutt", "type": "Battlemutt"}], plans=[plan])
    assert [entry.weapons for entry in move.roster.plans[0].fielded] == [("fangs",), ()]


def test_a_move_keeps_and_reports_what_is_withdrawn(changed):
    new = changed(ploys=[{"name": "Shifty", "removed": True}])
    move = moving(new, ["Sniper"], free_ploys=["Shifty"])
    assert move.roster.free_ploys == ("shifty",)
    assert subjects(move) == ["Verdict", "Shifty"]


def test_a_new_roster_takes_the_newest_rules(owner, create):
    assert version(owner, create(version=None)) == newest_version()


def test_a_team_that_was_not_reissued_gets_each_later_core(catalogue):
    for listed in catalogue.listings.values():
        for core in core_versions():
            if core.version >= listed.pack_versions[0]:
                assert catalogue.find_team(listed.id, core.version).core is core


def test_pages_tell_the_owner_only_when_newer_rules_change_the_roster(owner, create, publish):
    touched = create(["Sneak"], version=None)
    untouched = create(["Sniper"], version=None)
    frozen = owner.post(f"/r/{touched}/freeze").url.path.split("/")[2]
    publish(operatives=TOUGHER_SNEAK)
    for page in ("edit", "print", "play"):
        assert f"January 2099 {NOTICE}" in owner.get(f"/r/{touched}/{page}").text
        assert NOTICE not in owner.get(f"/r/{untouched}/{page}").text
        assert NOTICE not in owner.get(f"/r/{frozen}/{page}").text
    assert re.findall(r"/r/(\w+)/version", owner.get("/").text) == [touched]
    assert "<del>6</del> → <ins>9</ins>" in owner.get(f"/r/{touched}/version").text
    assert "Nothing changes" in owner.get(f"/r/{untouched}/version").text


def test_a_stranger_who_prints_is_not_offered_the_move(create, stranger):
    assert NOTICE not in stranger.get(f"/r/{create()}/print").text


def test_the_updates_page_is_worked_out_from_the_packs(owner, publish):
    text = newest().ploy["shifty"].text
    publish(
        operatives=TOUGHER_SNEAK,
        ploys=[{"name": "Shifty", "text": f"<Quietly> {text}"}],
        selection={"repeatable": ["Sniper", "Ogryn", "Bullgryn", "Sneak"]},
    )
    latest = owner.get("/updates").text.split('<div id="update-')[1]
    assert "January 2099" in latest
    assert "<del>6</del> → <ins>9</ins>" in latest
    assert "<ins>&lt;Quietly&gt;</ins> " in latest
    assert "<h4>Selection</h4>" in latest
    assert "3 changes" in latest
    assert "January 2099" not in owner.get("/updates?team=kommandos").text
    assert owner.get("/updates?team=nobody").status_code == 404


def test_only_a_team_that_begins_later_than_most_is_new(owner, store, tmp_path):
    pack = (BUNDLED / "ratlings-2025-04.yaml").read_text(encoding="utf-8")
    path = tmp_path / "new.yaml"
    pack = pack.replace("name: Ratlings", "name: Halflings").replace('"2025-04"', '"2099-01"')
    path.write_text(pack, encoding="utf-8")
    load_packs(store, [path])
    new_teams = re.findall(r"<b>([^<]+)</b> <ins>New team", owner.get("/updates").text)
    assert new_teams[0] == "Halflings"
    assert not {"Ratlings", "Kommandos"} & set(new_teams)


def test_a_team_says_when_it_was_checked_and_whether_it_is_classified(owner, publish):
    publish(checked="2099-01-02", classified=False, playstyle="Hide and shoot.")
    listed = next(each for each in owner.get("/api/teams").json() if each["id"] == "ratlings")
    for shown in (listed, owner.get("/api/teams/ratlings").json()):
        status = [shown[field] for field in ("checked", "classified", "playstyle")]
        assert status == ["2099-01-02", False, "Hide and shoot."]


def test_a_roster_moves_when_its_owner_says_and_can_move_back(owner, create, stranger):
    link = create()
    frozen = owner.post(f"/r/{link}/freeze").url.path.split("/")[2]
    assert NOTICE in owner.get(f"/r/{link}/edit").text
    assert "→ <ins>3+</ins>" in owner.get(f"/r/{link}/version").text
    assert stranger.post(f"/r/{link}/version", data={"to": "2026-04"}).status_code == 403
    assert owner.post(f"/r/{frozen}/version", data={"to": "2026-04"}).status_code == 409
    owner.post(f"/r/{link}/version", data={"to": "2026-04"})
    assert (version(owner, link), version(owner, frozen)) == ("2026-04", "2025-04")
    owner.post(
        f"/r/{link}/edit",
        data=tap("undo", of=re.search(r'data-steps="(\w+)', owner.get(f"/r/{link}/edit").text)[1]),
    )
    assert version(owner, link) == "2025-04"
