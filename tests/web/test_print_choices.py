"""Printing a plan, the whole collection, or all equipment and ploys."""

import pytest
from fastapi.testclient import TestClient

from app.documents import queries
from app.printing import roster_deck as decks
from app.printing.roster_deck import RosterOptions, roster_deck
from app.rosters.stored import StoredRoster
from app.rules.collection import whole_collection, with_kit_to_choose
from app.rules.document import ready_made
from app.rules.sheet import resolve
from tests.factories import ELEVEN, NEWEST_PACK, newest, team
from tests.pictures import give_photo
from tests.printing.reading import Printed

FIXER = {"id": "m0", "type": "Fixer", "weapons": ["Sniper rifle"]}
OTHERS = [{"id": f"m{place}", "type": name} for place, name in enumerate(ELEVEN) if place]
PIP = {"id": "pip", "type": "Sniper", "name": "Pipkin", "benched": True}
UNUSED = {"id": "odo", "type": "Sniper", "name": "Odovacar", "benched": True}
PLAN = {
    "name": "Against elites",
    "fielded": [
        {"id": "m0", "weapons": ["Battle rifle"]},
        *({"id": model["id"]} for model in [*OTHERS[:-1], PIP]),
    ],
    "equipment": ["Mines"],
}


@pytest.fixture
def link(create):
    return create([FIXER, *OTHERS, PIP, UNUSED], plans=[PLAN], equipment=["Lucky Round"])


@pytest.fixture
def deck(store, link):
    def deck(of=link, **options):
        stored = queries.find(StoredRoster, store, of)
        return roster_deck(stored, "https://example.org", RosterOptions(**options))

    return deck


def operatives(deck):
    return [card.name or card.title for card in deck.cards if card.stats]


def fixers_rifles(deck):
    return [card.weapons[0].name.split()[0] for card in deck.cards if card.title == "Fixer"]


def passages(deck, title):
    return [passage for card in deck.cards if title in card.title for passage in card.passages]


def equipment(deck):
    names = {item.name for item in team().all_equipment}
    return {passage.name for passage in passages(deck, "Equipment")} & names


def test_a_plan_is_printed_without_switching_to_it(deck):
    planned = deck(plan="against ELITES")
    assert operatives(planned) == [*ELEVEN[:-1], "Pipkin"]
    assert (fixers_rifles(planned), equipment(planned)) == (["Battle"], {"Mines"})
    assert (fixers_rifles(deck()), equipment(deck())) == (["Sniper"], {"Lucky Round"})


def test_the_collection_has_each_model_once_for_each_loadout(deck):
    everyone = deck(plan="all")
    assert operatives(everyone) == ["Fixer", *ELEVEN, "Pipkin", "Odovacar"]
    assert fixers_rifles(everyone) == ["Sniper", "Battle"]
    assert equipment(everyone) == {"Lucky Round", "Mines"}
    assert (everyone.verdict, everyone.problems) == ("Whole collection", ())


@pytest.mark.parametrize("plan", ["", "all", "Against elites"])
def test_all_equipment_and_ploys_or_none(deck, plan):
    everything = deck(plan=plan, kit="all")
    assert equipment(everything) == {item.name for item in team().all_equipment}
    assert len(passages(everything, "ploys")) == len(team().ploys)
    assert "Saturate" in [rule.name for rule in passages(everything, "Weapon rules")]
    nothing = deck(plan=plan, kit=False)
    assert passages(nothing, "Equipment") == passages(nothing, "ploys") == []


def test_cards_for_an_event_show_nothing_that_one_game_chose(deck, create):
    link = create(ELEVEN[:3], free_ploys=["Shifty"], equipment=["Improvised Armour"])
    chosen, for_event = deck(link), deck(link, kit="all")
    assert "0CP" in [ploy.cost for ploy in passages(chosen, "ploys")]
    assert "0CP" not in [ploy.cost for ploy in passages(for_event, "ploys")]
    assert for_event.cards[:3] == deck(link, kit=False).cards[:3] != chosen.cards[:3]


@pytest.mark.parametrize("name", NEWEST_PACK)
def test_a_collection_lacks_nothing_of_its_line_up(name):
    rules = newest(name)
    roster = ready_made(rules)
    line_up = resolve(rules, roster)
    everything = with_kit_to_choose(rules, whole_collection(rules, roster), rules.all_equipment)
    assert [card.type for card in everything.cards] == [card.type for card in line_up.cards]
    assert set(line_up.weapon_rules) <= set(everything.weapon_rules)
    assert line_up.faction_rules == everything.faction_rules


def test_a_benched_models_photo_is_on_its_card(owner, link, deck):
    jpeg = owner.get(give_photo(owner, link, place=12)).content
    photos = {card.name: card.portrait for card in deck(plan="all").cards if card.portrait}
    assert photos == {"Odovacar": jpeg}


def test_the_owner_prints_a_plan_by_cookie_or_by_key(owner, link):
    page = owner.get(f"/r/{link}/print").text
    assert "Against elites · Legal" in page
    assert "Whole collection" in page
    by_key = TestClient(owner.app, headers={"Authorization": owner.headers.pop("Authorization")})
    for client in (owner, by_key):
        pdf = client.get(f"/r/{link}/cards.pdf?plan=Against elites&layout=sheet")
        assert "pipkin" in Printed(pdf.content).text.lower()


def test_only_the_present_line_up_has_a_qr_code(deck):
    has_code = [bool(deck(plan=plan, layout="sheet").qr_code) for plan in ("", "all", PLAN["name"])]
    assert has_code == [True, False, False]


def test_a_stranger_learns_nothing_of_plans_or_the_bench(stranger, link):
    for page in ("print", "cards.pdf", "cards.png", "cards.zip"):
        for plan in ("all", "Against elites", "No such plan"):
            answer = stranger.get(f"/r/{link}/{page}", params={"plan": plan})
            assert (answer.status_code, "elites" in answer.text) == (403, False)
    assert 'name="plan"' not in stranger.get(f"/r/{link}/print").text
    pdf = stranger.get(f"/r/{link}/cards.pdf?kit=all")
    assert "pipkin" not in Printed(pdf.content).text.lower()


def test_an_unknown_plan_is_refused_with_the_known_ones(owner, link):
    answer = owner.get(f"/r/{link}/cards.pdf?plan=Hordes")
    assert (answer.status_code, "Against elites" in answer.text) == (422, True)


def test_a_frozen_links_collection_is_its_line_up(owner, link, deck):
    frozen = owner.post(f"/r/{link}/freeze").url.path.split("/")[2]
    everything = deck(frozen, plan="all", kit="all")
    assert operatives(everything) == ELEVEN
    assert "Mines" in equipment(everything)


def test_too_many_cards_are_refused(owner, link, monkeypatch):
    monkeypatch.setattr(decks, "MAX_CARDS", 18)
    answer = owner.get(f"/r/{link}/cards.pdf?plan=all")
    assert (answer.status_code, "Print one plan at a time" in answer.text) == (422, True)
