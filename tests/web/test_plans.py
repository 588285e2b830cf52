"""A roster's plans: in the API, in the editor, and hidden from everyone but the owner."""

import json

import pytest
from fastapi.testclient import TestClient

from app.packs.files import pack_files
from app.packs.reader import BUNDLED
from app.rules.roster import MAX_OPERATIVES, MAX_PLAN_OPERATIVES, MAX_PLANS
from app.storage.loading import load_packs
from tests.factories import ELEVEN, HOSTILE, NEWEST_PACK, document, tap, write_changes

SECRET = "Against elites"
MODELS = [{"id": f"m{place}", "type": name} for place, name in enumerate(ELEVEN)]
SPARE = {"id": "spare", "type": "Sniper", "name": "Pip", "benched": True}
PLAN = {
    "name": SECRET,
    "against": ["Angels of Death"],
    "fielded": [{"id": model["id"]} for model in [*MODELS[:-1], SPARE]],
    "equipment": ["Lucky Round"],
    "tac_op": "Plant Devices",
}


@pytest.fixture
def link(create):
    return create([*MODELS, SPARE], plans=[PLAN])


@pytest.fixture
def stored(owner, link):
    return lambda at=link: owner.get(f"/api/rosters/{at}").json()["roster"]


@pytest.fixture
def edit(owner, link, stored):
    """Sends a tap as the outbox does, and gives the stored roster."""

    def edit(type, status=200, **fields):
        form, headers = tap(type, **fields), {"HX-Request": "true"}
        response = owner.post(f"/r/{link}/edit", data=form, headers=headers)
        assert response.status_code == status, response.text
        edit.answer = response.text
        return stored()

    return edit


@pytest.fixture
def plan(stored):
    return stored()["plans"][0]["id"]


def fielded(roster):
    return [each["id"] for each in roster["operatives"] if not each["benched"]]


def link_of(response):
    return response.url.path.split("/")[2]


def test_names_are_read_into_ids(create, stored):
    armed = {"id": "m3", "weapons": ["Power Maul", "Slabshield"]}
    link = create(MODELS, plans=[PLAN | {"fielded": [armed], "free_ploys": ["Crack Shots"]}])
    [plan] = stored(link)["plans"]
    assert plan == {
        "id": plan["id"],
        "name": SECRET,
        "against": ["angels-of-death"],
        "fielded": [{"id": "m3", "weapons": ["power-maul", "slabshield"], "choices": {}}],
        "equipment": ["lucky-round"],
        "free_ploys": ["crack-shots"],
        "choices": {},
        "tac_op": "plant-devices",
    }


@pytest.mark.parametrize(
    ("plans", "says"),
    [
        ([PLAN | {"against": ["Angels of Deth"]}], "Angels of Death"),
        ([PLAN | {"equipment": ["Lucky Rond"]}], "Lucky Round"),
        ([PLAN | {"free_ploys": ["Crack Shot"]}], "Crack Shots"),
        ([PLAN | {"tac_op": "Plant Devics"}], "Plant Devices"),
        ([PLAN | {"choices": {"Hat": ["Red"]}}], "Unknown choice"),
        ([PLAN | {"name": " "}], "at least 1"),
        ([PLAN, PLAN | {"name": SECRET.upper()}], "Two plans"),
        ([{"name": str(number)} for number in range(MAX_PLANS + 1)], "at most 12"),
    ],
)
def test_a_wrong_plan_is_refused(owner, plans, says):
    answer = owner.post("/api/rosters", json=document(MODELS, plans=plans))
    assert (answer.status_code, says in answer.text) == (422, True)


def test_a_stranger_sees_no_plan_anywhere(stranger, link):
    for page in ("", "/edit", "/export", "/roster.json", "/roster.txt", "/print", "/matchup"):
        assert SECRET not in stranger.get(f"/r/{link}{page}").text
    assert "plans" not in stranger.get(f"/api/rosters/{link}").json()["roster"]
    copy = link_of(stranger.post(f"/r/{link}/copy"))
    assert stranger.get(f"/r/{copy}/roster.json").json()["plans"] == []


def test_frozen_links_and_games_hold_no_plan(owner, link, stored):
    owner.post(f"/r/{link}/freeze")
    game = owner.post("/api/games", json={"roster": link})
    assert (game.status_code, SECRET in game.text) == (201, False)
    download = owner.get("/device/download.json").json()["muster_download"]
    [has_plans] = [record for record in download if SECRET in json.dumps(record)]
    assert (len(download) >= 3, has_plans.get("sheet")) == (True, None)


def test_the_owners_duplicate_json_and_download_have_the_plans(owner, link, stored):
    plans = stored()["plans"]
    assert stored(link_of(owner.post(f"/r/{link}/copy")))["plans"] == plans
    exported = owner.get(f"/r/{link}/roster.json")
    assert exported.json()["plans"] == plans
    imported = owner.post("/api/import", content=exported.content).json()
    assert imported["roster"]["plans"] == plans
    for address in ("/device/download.json", "/device/rosters.json"):
        other = TestClient(owner.app)
        other.post("/import", files={"file": ("all", owner.get(address).content)})
        assert other.get(address).text.count(plans[0]["id"]) == 2


def test_the_largest_roster_fits_a_request_and_an_import(owner, create, stored):
    gunner = {"type": "Legionary Gunner", "choices": {"Marks of Chaos": ["Undivided"]}}
    models = [gunner | {"id": f"{n:08}", "name": "x" * 30} for n in range(MAX_OPERATIVES)]
    squad = [{"id": each["id"], "choices": each["choices"]} for each in models]
    plans = [{"name": str(n), "fielded": squad[:MAX_PLAN_OPERATIVES]} for n in range(MAX_PLANS)]
    link = create(models, team="legionaries", version=None, plans=plans, notes="x" * 5000)
    assert owner.put(f"/api/rosters/{link}", json=stored(link)).status_code == 200
    imported = owner.post("/api/import", content=json.dumps(stored(link))).json()
    assert imported["roster"] == stored(link)


def test_a_put_keeps_plans_unless_it_gives_them(owner, link, stored):
    before = stored()
    owner.put(f"/api/rosters/{link}", json=document(MODELS))
    assert stored()["plans"] == before["plans"]
    assert "1 model that the roster no longer has" in owner.get(f"/r/{link}/edit").text
    assert owner.put(f"/api/rosters/{link}", json=stored()).status_code == 200
    owner.put(f"/api/rosters/{link}", json=document(MODELS, plans=[]))
    assert stored()["plans"] == []


def test_other_rules_flag_a_plan_and_break_nothing(owner, store, tmp_path, link, edit, plan):
    changes = write_changes(tmp_path, based_on=NEWEST_PACK["ratlings"], archetypes=["Recon"])
    assert load_packs(store, [changes, *pack_files(BUNDLED)]) == []
    owner.post(f"/r/{link}/version", data={"to": "2099-01"})
    moved = edit("use_plan", plan=plan)
    assert moved["version"] == "2099-01"
    assert "Its tac op is not in these rules" in edit.answer
    assert owner.put(f"/api/rosters/{link}", json=moved).json()["roster"] == moved
    assert owner.post("/api/import", content=json.dumps(moved)).json()["roster"] == moved


def test_a_plan_outlives_a_change_of_team(owner, create):
    marked = {"id": "a", "choices": {"Marks of Chaos": ["Khorne"]}}
    plans = [{"id": "p", "name": "Old", "fielded": [marked], "equipment": ["Warded Armour"]}]
    link = create([{"id": "a", "type": "Gunner"}], team="legionaries", version=None, plans=plans)
    owner.put(f"/api/rosters/{link}", json=document([{"id": "a", "type": "Fixer"}]))
    page = owner.post(f"/r/{link}/edit", data=tap("use_plan", plan="p")).text
    assert "an option that is not in these rules" in page
    assert "no longer have “warded armour”" in page
    assert owner.get(f"/r/{link}").status_code == 200


def test_switching_keeps_names_and_can_be_undone(edit, plan):
    before = edit("rename_recruit", recruit="spare", name="Merry")
    assert "in use" not in edit.answer
    switched = edit("use_plan", plan=plan, id="switch")
    assert fielded(switched) == [entry["id"] for entry in PLAN["fielded"]]
    assert (switched["equipment"], switched["operatives"][-1]["name"]) == (["lucky-round"], "Merry")
    assert "Legal · in use" in edit.answer
    assert edit("undo", of="switch") == before


def test_a_plan_is_saved_without_javascript(owner, link, stored):
    form = {"name": HOSTILE, "against-kommandos": "on", "against-ratlings": "on", "tac_op": ""}
    page = owner.post(f"/r/{link}/edit", data=tap("save_plan") | form)
    saved = stored()["plans"][1]
    assert (saved["name"], saved["against"]) == (HOSTILE, ["kommandos", "ratlings"])
    assert [entry["id"] for entry in saved["fielded"]] == fielded(stored())
    assert "<script>alert" not in page.text


def test_saving_never_replaces_a_plan_and_stops_at_the_limit(edit):
    edit("save_plan", name=SECRET)
    for _ in range(MAX_PLANS - 2):
        edit("save_plan")
    names = [plan["name"] for plan in edit("save_plan", status=422)["plans"]]
    assert names[:4] == [SECRET, f"{SECRET} 2", "Plan 1", "Plan 2"]


def test_a_plan_is_renamed_changed_updated_and_deleted(edit, plan):
    edit("save_plan", name="Taken")
    edit("rename_plan", 422, plan=plan, name="taken")
    edit("rename_plan", plan=plan, name="Hordes")
    edit("set_plan_tac_op", plan=plan, tac_op="")
    edit("set_plan_opponent", plan=plan, opponent="kommandos", on=True)
    edit("set_plan_opponent", plan=plan, opponent="angels-of-death")
    changed, taken = edit("update_plan", plan=plan)["plans"]
    assert changed == taken | {"id": plan, "name": "Hordes", "against": ["kommandos"]}
    for _ in range(2):
        assert edit("delete_plan", plan=plan)["plans"] == [taken]
    edit("use_plan", 422, plan=plan)


def test_removing_a_model_flags_only_the_plans_that_used_it(edit):
    edit("save_plan")
    edit("remove", recruit="spare", id="remove")
    assert edit.answer.count("Needs updating") == 1
    edit("undo", of="remove")
    assert "Needs updating" not in edit.answer


def test_a_swapped_model_is_rearmed_in_its_plans(edit):
    roster = edit("swap", recruit="m3", operative="Ogryn")
    assert roster["plans"][0]["fielded"][3]["weapons"] == roster["operatives"][3]["weapons"]


def test_a_full_team_adds_to_the_bench_and_the_minus_takes_that_model_back(edit, stored):
    before = stored()
    assert edit("add", 422, operative="bomber") == before
    added = edit("add", operative="bomber", benched=True)
    assert (fielded(added), added["operatives"][-1]["type"]) == (fielded(before), "bomber")
    assert edit("remove_one", operative="bomber") == before
