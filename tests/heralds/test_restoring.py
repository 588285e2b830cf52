"""A team from a faction's list, in its owner's download."""

from fastapi.testclient import TestClient

from app.heralds.team import HeraldsTeam
from tests.heralds.teams import download_of, edited, team_from, with_option


def test_a_team_from_a_list_comes_back_whole(owner):
    team = with_option(team_from("adeptus-arbites", "proctor", "enforcer-squad"), "power-fist")
    proctor = team.models[0]
    team = edited(team, type="change_model", part=proctor.id, sv="4+/5++")
    team = edited(team, type="change_wargear", part=proctor.wargear[1].id, grenade=False)
    owner.post("/import", files={"file": ("all", download_of(team))})

    newcomer = TestClient(owner.app)
    newcomer.post("/import", files={"file": ("all", owner.get("/device/download.json").content)})
    (restored,) = newcomer.get("/device/rosters.json").json()["heralds_of_ruin"]
    assert HeraldsTeam(**restored) == team
