import re

from app.rules.sheet import resolve
from app.rules.versions import differences
from tests.factories import roster, sheet, tap, team


def version(owner, link):
    return owner.get(f"/api/rosters/{link}").json()["roster"]["version"]


def test_only_what_concerns_this_roster_is_listed():
    operatives = ["Sniper", "Sneak"]
    changes = differences(sheet(operatives), resolve(team(version="2026-04"), roster(operatives)))
    assert [change.subject for change in changes] == [
        "Scarper",
        "Suppressed sniper rifle (mobile)",
        "Suppressed sniper rifle (stationary)",
        "Evade",
        "Optics",
        "Sniper Positions",
    ]
    assert changes[1].after == "Atk 4, Hit 3+, Dmg 3/4, Silent"


def test_a_new_roster_takes_the_newest_rules(owner, create):
    assert version(owner, create(version=None)) == "2026-04"


def test_a_roster_moves_when_its_owner_says_and_can_move_back(owner, create, stranger):
    link = create()
    frozen = owner.post(f"/r/{link}/freeze").url.path.split("/")[2]
    assert "There are newer rules" in owner.get(f"/r/{link}/edit").text
    assert "<ins>3+,</ins>" in owner.get(f"/r/{link}/version").text
    assert stranger.post(f"/r/{link}/version", data={"to": "2026-04"}).status_code == 403
    assert owner.post(f"/r/{frozen}/version", data={"to": "2026-04"}).status_code == 409
    owner.post(f"/r/{link}/version", data={"to": "2026-04"})
    assert (version(owner, link), version(owner, frozen)) == ("2026-04", "2025-04")
    owner.post(
        f"/r/{link}/edit",
        data=tap("undo", of=re.search(r'data-steps="(\w+)', owner.get(f"/r/{link}/edit").text)[1]),
    )
    assert version(owner, link) == "2025-04"
