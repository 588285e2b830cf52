import html
import json
from pathlib import Path

import pytest

from app.exchange.importing import read_rosters
from app.exchange.which_team import WhichTeam
from tests.exchange.bad_files import BAD_FILES, bad_file, zipped

# The names of the model entries in BSData/wh40k-killteam, July 2026.
BSDATA = json.loads((Path(__file__).parents[1] / "cases/bsdata_entries.json").read_bytes())
ROS = """<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<roster name="Second Breakfast" gameSystemId="c521-ad27-44df-f959"
        xmlns="http://www.battlescribe.net/schema/rosterSchema">
<forces><force name="Roster" catalogueName="Ratling"><selections>
  <selection name="Ratling Fixer" type="model" number="1" customName="Žižka"><selections>
    <selection name="⌖ Sniper rifle" type="upgrade"/>
    <selection name="Target Designation" type="upgrade"/>
    <selection name="Lascannon" type="upgrade"/>
  </selections></selection>
  <selection name="Ratling Sniper" type="model" number="3"/>
  <selection name="Ratling Bomber" type="upgrade" number="1"><selections>
    <selection name="Explosive arsenal" type="upgrade"/>
  </selections></selection>
  <selection name="Ratling Cook" type="model" number="1"/>
  <selection name="Equipment Reference" type="upgrade"><selections>
    <selection name="Lucky Round" type="upgrade"/>
  </selections></selection>
</selections></force></forces></roster>"""


def new_recruit(selections, **roster):
    return json.dumps(
        {"roster": {"forces": [{"catalogueName": "Kasrkin", "selections": selections}], **roster}}
    )


@pytest.fixture
def send(prepared_client):
    return lambda data: prepared_client.post("/api/import", content=data)


@pytest.mark.parametrize(
    "data",
    [
        ROS,
        zipped(ROS),
        f"```xml\n{ROS}\n```",
        ROS.replace("\n", "\r\n").encode("utf-8-sig"),
        ROS.encode("utf-16"),
        "\n " + ROS.replace("Ratling", "RATLING"),
        ROS.replace(' catalogueName="Ratling"', "").replace("c521", "sys-c521"),
    ],
    ids=range(7),
)
def test_a_roster_file(send, data):
    body = send(data).json()
    fixer, *snipers, bomber = body["roster"]["operatives"]
    assert (fixer["name"], fixer["weapons"], len(snipers)) == (
        "Žižka",
        ["sniper-rifle", "fists"],
        3,
    )
    assert "bionic-arm" in bomber["weapons"]
    assert (body["roster"]["name"], body["roster"]["equipment"]) == (
        "Second Breakfast",
        ["lucky-round"],
    )
    assert [line.lower().split("”")[0] for line in body["skipped"]] == [
        "“lascannon",
        "“ratling cook",
    ]


def test_new_recruits_json_with_split_entries_comes_in_whole_with_a_bench(send):
    entries = [{"name": "Gunner with meltagun", "type": "model"}, {"name": "Trooper", "number": 18}]
    entries.append({"name": "Sergeant"})
    body = send(new_recruit(entries)).json()
    assert len(body["roster"]["operatives"]) == 20
    assert "meltagun" in body["roster"]["operatives"][0]["weapons"]
    assert "too_many" not in [problem["code"] for problem in body["verdict"]["problems"]]
    assert "went on the bench" in body["assumed"][-1]


@pytest.mark.parametrize(
    ("data", "status", "cause"),
    [
        (ROS.replace("c521-ad27-44df-f959", "3b7e-7dab-f79f-2e74"), 422, "2021"),
        (ROS.replace("c521-ad27-44df-f959", "a467-5f42-d24c-6e5b"), 422, "2018"),
        (
            new_recruit([], gameSystemId="e51d", gameSystemName="Age of Sigmar 4.0"),
            422,
            "Age of Sigmar",
        ),
        (ROS[:500], 422, "cut short"),
        (zipped(ROS)[:200], 422, "cut short"),
        (new_recruit([])[:30], 422, "cut short"),
        ('<!DOCTYPE r [<!ENTITY a "b">]><roster>&a;</roster>', 422, "entities"),
        ("<catalogue/>", 422, "not a roster"),
        ("<roster>" + "<selection>" * 9999, 422, "nested"),
        ('{"roster":' * 9999, 422, "nested"),
        ('{"roster":' + '{"forces":[' * 300 + "]}" * 300 + "}", 422, "nested"),
        (ROS.replace('number="3"', 'number="9999999"'), 422, "too many"),
        (ROS.replace('number="3"', 'number="many"'), 422, "number"),
        (zipped(b" " * 6_000_000), 413, "5 MB"),
        (b" " * 6_000_000, 413, "5 MB"),
    ],
    ids=lambda value: str(value)[:9],
)
def test_a_bad_file_is_refused_with_its_cause(send, data, status, cause):
    response = send(data)
    assert (response.status_code, cause in response.json()["detail"]) == (status, True), (
        response.text
    )


@pytest.mark.parametrize(("catalogue_name", "entries"), BSDATA.items(), ids=BSDATA)
def test_every_model_entry_of_bsdata_is_one_of_our_operatives(catalogue, catalogue_name, entries):
    for name in entries:
        force = {"catalogueName": catalogue_name, "selections": [{"name": name, "type": "model"}]}
        (imported,) = read_rosters(catalogue, json.dumps({"roster": {"forces": [force]}}).encode())
        (recruit,) = imported.roster.operatives
        assert recruit.weapons in imported.team.operative[recruit.type].loadouts
        assert catalogue_name[:5].lower() == imported.team.name[:5].lower()


def test_chapter_tactics_and_notes_come_in(send):
    tactics = '<selection name="Chapter Tactics"><selections><selection name="Hardy"/></selections>'
    roster = send(
        f'<roster><forces><force catalogueName="Angels of Death"><selections>{tactics}'
        "<customNotes>Hold the line</customNotes></selection>"
        "</selections></force></forces></roster>"
    ).json()["roster"]
    assert roster["choices"] == {"chapter-tactics": ["hardy"]}
    assert roster["notes"] == "Chapter Tactics: Hold the line"


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_costly_file_is_refused_with_its_cause(send, prepared_client, name):
    data, cause = bad_file(name), BAD_FILES[name][1]
    for answer in (send(data), prepared_client.post("/import", files={"file": data})):
        assert answer.status_code in (413, 422)
        assert cause in html.unescape(answer.text)


def test_an_attribute_named_like_a_list_of_children_is_ignored(send):
    answer = send(ROS.replace("<force ", '<force selections="x" '))
    assert len(answer.json()["roster"]["operatives"]) == 5


def test_every_unknown_name_is_reported_and_the_first_get_hints(send):
    roster = {"team": "ratlings", "equipment": ["Lucky Rond"] * 40}
    first = send(json.dumps([roster] * 9)).json()
    skipped = [line for each in (first, *first["more"]) for line in each["skipped"]]
    assert ["Nearest" in line for line in skipped] == [True] * 320 + [False] * 40


def test_a_large_file_of_no_clear_team_is_asked_about(catalogue):
    force = {"selections": [{"name": "Gunner", "type": "model"}], "rules": "x" * 200_000}
    data = json.dumps({"roster": {"forces": [force]}}).encode()
    with pytest.raises(WhichTeam) as doubt:
        read_rosters(catalogue, data)
    (imported,) = read_rosters(catalogue, data, doubt.value.teams[0].id)
    assert len(imported.roster.operatives) == 1


@pytest.mark.parametrize("name", ["Ratling Vox-theif", "Ratling Voxthef", "Radio Nicker"])
def test_a_misspelt_operative_in_a_roster_file_is_read(send, name):
    entry = f'"{name}" entryId="e88e-747b-5bea-9577"'
    body = send(ROS.replace('"Ratling Cook"', entry)).json()
    assert body["roster"]["operatives"][-1]["type"] == "vox-thief"
    assert f"“{name}” was read as Vox-thief." in body["assumed"]


def test_another_builders_json_says_what_to_do(send):
    answer = send(json.dumps({"rosterName": "Mine", "ops": [{"opName": "Bilge"}]}))
    assert answer.status_code == 422
    assert "paste the list as text" in answer.json()["detail"]


def test_the_api_asks_and_leaves_out_what_is_answered(prepared_client):
    text = "Ratlings\n1 Fixer\n2 Bullgryn\n3 Sniper"
    (question,) = prepared_client.post("/api/import", content=text).json()["questions"]
    answer = {"answer": f"{question['id']}:counts"}
    body = prepared_client.post("/api/import", content=text, params=answer).json()
    assert (len(body["roster"]["operatives"]), body["questions"]) == (6, [])
