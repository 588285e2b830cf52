"""Weapon advice, and saving it as a plan."""

from itertools import product

import pytest

from app.documents import queries
from app.odds.advice import advise, faults, with_loadouts
from app.odds.matchup import Matchup, Player
from app.odds.side import Side
from app.rosters.stored import StoredRoster
from app.rules.check import check
from app.rules.document import ready_made
from app.rules.plans import as_planned
from app.rules.roster import MAX_PLANS
from app.rules.sheet import resolve
from tests.factories import NEWEST_PACK, newest, tap
from tests.web.forms import fields_in, text_of

AGAINST = "/matchup?against=plague-marines"


def advice_for(team, roster):
    marines = newest("plague-marines")
    them = Player(Side.of(marines, resolve(marines, ready_made(marines))))
    return advise(team, roster, Matchup.of(Player(Side.of(team, resolve(team, roster))), them))


def advised(roster, advice):
    return with_loadouts(roster, {each.member.recruit.id: each.advised.loadout for each in advice})


@pytest.mark.parametrize("name", NEWEST_PACK)
def test_a_ready_made_roster_stays_legal_and_loses_nothing(name):
    team = newest(name)
    roster = ready_made(team)
    advice = advice_for(team, roster)
    assert check(team, advised(roster, advice)).legal
    assert sum(each.gain for each in advice) >= 0


@pytest.mark.parametrize("name", ["kasrkin", "exaction-squad"])
def test_no_legal_line_up_does_much_more(name):
    team = newest(name)
    roster = ready_made(team)
    advice = advice_for(team, roster)
    recruits = [each.member.recruit.id for each in advice]
    to_beat = sum(each.advised.total for each in advice) + 0.1
    assert any(each.barred for each in advice)
    for options in product(*(each.options for each in advice)):
        if sum(option.total for option in options) > to_beat:
            loadouts = {id: option.loadout for id, option in zip(recruits, options, strict=True)}
            assert not check(team, with_loadouts(roster, loadouts)).legal


def test_an_unfinished_roster_gets_advice_and_no_new_fault():
    team = newest("nemesis-claw")
    roster = ready_made(team)
    roster = roster.but(operatives=roster.operatives[1:])
    advice = advice_for(team, roster)
    assert any(each.is_changed for each in advice)
    assert faults(team, advised(roster, advice)) == faults(team, roster)


@pytest.fixture
def path(owner):
    editor = owner.post("/rosters", data={"team": "nemesis-claw", "start": "ready-made"})
    return editor.url.path.removesuffix("/edit")


@pytest.fixture
def stored(owner, path):
    return lambda: queries.find(StoredRoster, owner.app.state.store, path[3:]).roster


def save(browser, path, fields):
    return browser.post(f"{path}/matchup/plan", data=fields)


def test_saving_twice_makes_one_plan_and_leaves_the_line_up(owner, path, stored):
    before, page = stored(), owner.get(path + AGAINST + "&cover=true")
    assert "weighs dice alone" in text_of(page)
    fields = fields_in(page)
    for token in (fields["token"], fields["token"], "from another showing of the page"):
        answer = save(owner, path, fields | {"token": token})
        assert "Saved as the plan “ Against Plague Marines ”" in text_of(answer)
    (plan,) = stored().plans
    assert (plan.against, stored().but(plans=())) == (("plague-marines",), before)
    assert plan.fielded != tuple(map(as_planned, before.operatives))
    assert answer.url.params["cover"] == "True"
    owner.post(f"{path}/edit", data=tap("use_plan", plan=plan.id))
    assert "already do most" in text_of(owner.get(answer.url))


def test_a_plan_of_that_name_is_replaced_only_when_the_button_says_so(owner, path, stored):
    earlier_form = fields_in(owner.get(path + AGAINST))
    owner.post(f"{path}/edit", data=tap("save_plan", name="Against Plague Marines"))
    (own_plan,) = stored().plans
    page = owner.get(path + AGAINST)
    assert "Update the plan “Against Plague Marines”" in text_of(page)
    save(owner, path, earlier_form)
    assert stored().plans[0] == own_plan
    owner.post(f"{path}/edit", data=tap("delete_plan", plan=stored().plans[1].id))
    save(owner, path, fields_in(page))
    (plan,) = stored().plans
    assert (plan.id, plan.fielded != own_plan.fielded) == (own_plan.id, True)


def test_full_plans_are_explained(owner, path, stored):
    fields = fields_in(owner.get(path + AGAINST))
    for _ in range(MAX_PLANS):
        owner.post(f"{path}/edit", data=tap("save_plan"))
    assert "no room for another plan" in text_of(owner.get(path + AGAINST))
    assert f"holds {MAX_PLANS} plans" in text_of(save(owner, path, fields))
    assert len(stored().plans) == MAX_PLANS


def test_advice_for_an_earlier_line_up_is_not_saved(owner, path, stored):
    fields = fields_in(owner.get(path + AGAINST))
    owner.post(f"{path}/edit", data=tap("remove", recruit=fields["recruit"][0]))
    assert (save(owner, path, fields).status_code, stored().plans) == (409, ())


def test_a_stranger_sees_the_advice_but_no_plan(owner, stranger, path):
    fields = fields_in(owner.get(path + AGAINST))
    assert save(stranger, path, fields).status_code == 403
    save(owner, path, fields)
    text = text_of(stranger.get(path + AGAINST))
    assert "Weapon advice" in text
    assert "Saved as" not in text
    assert "Save as" not in text
