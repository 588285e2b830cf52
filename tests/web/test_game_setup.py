"""The set-up page as a browser without JavaScript uses it, and starting from a plan by the API."""

import pytest

from app.play.last_changes import LastChanges
from app.play.setup_form import model_row, pick_selects
from app.rules.document import ready_made
from app.rules.roster import members
from tests.web.forms import fields_in, text_of

MODELS = [
    {"id": "boss", "type": "Fixer", "name": "Pip"},
    {"id": "shot", "type": "Sniper"},
    {"id": "big", "type": "Ogryn", "benched": True},
]
PLAN = {
    "name": "Against elites",
    "against": ["angels-of-death"],
    "fielded": [{"id": "boss", "weapons": ["sniper-rifle"]}, {"id": "big"}],
    "equipment": ["Lucky Round"],
    "tac_op": "envoy",
}


@pytest.fixture
def link(create):
    return create(MODELS, plans=[PLAN])


def check(client, link, page, **changes):
    return client.post(f"/r/{link}/play/check", data=fields_in(page) | changes)


def start(client, link, page, **changes):
    """The game's page and its state."""
    game = client.post(f"/r/{link}/play", data=fields_in(page) | changes)
    return game, client.get(game.url.path.replace("/g/", "/api/games/")).json()


def types_in(state):
    return [operative["type"] for operative in state["operatives"]]


def test_each_plan_shows_its_opponents_tac_op_and_verdict(owner, link):
    shown = text_of(owner.get(f"/r/{link}/play"))
    assert "Against elites Against Angels of Death Tac op: Envoy Unfinished" in shown


def test_a_roster_without_plans_asks_for_none(owner, create):
    assert "Start from" not in owner.get(f"/r/{create()}/play").text


def test_a_plan_picked_just_before_the_start_is_the_one_played(owner, link):
    _, state = start(owner, link, owner.get(f"/r/{link}/play"), plan=PLAN["name"])
    assert (types_in(state), state["tac_op"]) == (["Fixer", "Ogryn"], "envoy")


def test_a_plan_can_be_changed_for_one_game(owner, link):
    before = owner.get(f"/api/rosters/{link}").json()
    page = check(owner, link, owner.get(f"/r/{link}/play"), plan=PLAN["name"])
    fields = fields_in(page)
    assert (fields["equipment"], fields["tac_op"]) == (["lucky-round"], ["envoy"])
    assert "sniper-rifle" in fields["loadouts"][0]
    _, state = start(owner, link, page, fielded=["boss", "shot"])
    assert types_in(state) == ["Fixer", "Sniper"]
    assert owner.get(f"/api/rosters/{link}").json() == before


def test_leaving_a_plan_leaves_its_tac_op_and_keeps_the_rest(owner, link):
    page = check(owner, link, owner.get(f"/r/{link}/play"), plan=PLAN["name"], enemies="6")
    fields = fields_in(check(owner, link, page, plan=""))
    assert (fields["fielded"], fields["enemies"]) == (["boss", "shot"], ["6"])
    assert "tac_op" not in fields


def test_a_loadout_is_changed_for_the_game(owner, create):
    link = create([MODELS[0]])
    page = owner.get(f"/r/{link}/play")
    assert "Sniper rifle" not in start(owner, link, page)[0].text
    assert "Sniper rifle" in start(owner, link, page, loadouts="boss sniper-rifle fists")[0].text


def test_an_untouched_form_changes_no_ready_made_team(catalogue):
    for team in map(catalogue.find_team, catalogue.listings):
        roster = ready_made(team)
        rows = [model_row(team, roster, member) for member in members(team, roster)]
        selects = list(pick_selects(team, roster, None))
        for row in rows:
            selects += row.selects
        sent = LastChanges(
            changed=True,
            fielded=[recruit.id for recruit in roster.operatives],
            loadouts=[each.value for each in selects if each.name == "loadouts"],
            picks=[each.value for each in selects if each.name == "picks"],
        )
        assert sent.applied_to(team, roster) == roster.but(equipment=(), free_ploys=())


def test_the_teams_and_an_operatives_choices_are_made_for_the_game(owner, create):
    link = create(
        [{"id": "one", "type": "Intercessor Sergeant"}], team="angels-of-death", version="2026-04"
    )
    page = owner.get(f"/r/{link}/play")
    assert "Chapter Tactics to pick" in page.text
    picks = [
        ":chapter-tactics:0:stealthy",
        ":chapter-tactics:1:hardy",
        "one:chapter-veteran:0:mobile",
    ]
    page = check(owner, link, page, picks=picks)
    assert set(picks) <= set(fields_in(page)["picks"])
    assert "Chapter Tactics to pick" not in page.text
    game, _ = start(owner, link, page)
    assert all(name in game.text for name in ("Stealthy", "Hardy", "Mobile"))


def test_a_stranger_learns_nothing_of_plans_or_ops(owner, stranger, link):
    game, state = start(owner, link, owner.get(f"/r/{link}/play"), plan=PLAN["name"])
    answers = [
        stranger.get(f"/r/{link}/play", params={"plan": "Against"}),
        stranger.post(f"/r/{link}/play/check", data={"plan": "Against"}),
        stranger.post(f"/r/{link}/play", data={"plan": "Against"}),
        stranger.get(game.url.path),
    ]
    assert [answer.status_code for answer in answers] == [200, 403, 403, 200]
    assert not any("elites" in answer.text for answer in answers)
    assert stranger.get(f"/api/games/{state['id']}").json()["tac_op"] is None


def test_the_api_starts_from_a_plan(owner, link):
    state = owner.post("/api/games", json={"roster": link, "plan": "against ELITES"}).json()
    assert (types_in(state), state["tac_op"]) == (["Fixer", "Ogryn"], "envoy")
    unknown = owner.post("/api/games", json={"roster": link, "plan": "Against elite"})
    assert (unknown.status_code, "Against elites" in unknown.json()["detail"]) == (422, True)
