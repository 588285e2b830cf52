import random
import re

import pytest

from app.packs.files import open_file
from app.packs.reader import BUNDLED
from app.packs.references import mistakes
from app.rules.check import check
from app.rules.document import ready_made
from app.rules.first_picks import with_first_picks
from app.rules.recruiting import compulsory, enlist, fill
from app.rules.roster import Recruit, fielded
from app.rules.sheet import resolve
from app.rules.versions import rearmed
from tests.factories import NEWEST_PACK, PACKS, newest, team
from tests.printing.photos import PHOTOS, with_photos
from tests.printing.reading import SIZES, Printed

every_pack = pytest.mark.parametrize("pack", PACKS, ids="-".join)
every_team = pytest.mark.parametrize("name", NEWEST_PACK)
WITHDRAWN = {}


def stored_ids(rules):
    options = {option for choice in rules.choices for option in choice.option}
    return {*rules.operative, *rules.ploy, *rules.kit, *rules.choice, *options}


def test_every_team_with_a_file_is_listed(catalogue):
    assert catalogue.listings.keys() == NEWEST_PACK.keys()
    assert len(NEWEST_PACK) >= 49


@every_pack
def test_its_file_is_named_for_it_and_based_on_the_one_before(pack):
    name, version = pack
    file = open_file(BUNDLED / f"{name}-{version}.yaml")
    earlier = [month for other, month in PACKS if other == name and month < version]
    assert file.place == pack
    assert file.based_on in ["", *earlier[-1:]]


@every_team
def test_it_is_sound_under_every_later_core(catalogue, name):
    for version in catalogue.listings[name].versions:
        assert mistakes(catalogue.team(name, version)) == [], version


@every_pack
def test_what_a_roster_stores_keeps_its_id_in_the_newest_rules(pack):
    """An update that really withdraws something lists it in WITHDRAWN."""
    assert stored_ids(team(*pack)) - stored_ids(newest(pack[0])) <= WITHDRAWN.get(pack[0], set())


@every_pack
def test_every_loadout_is_still_one_after_a_move_to_the_newest_rules(pack):
    old, new = team(*pack), newest(pack[0])
    recruits = [
        Recruit(type=operative.id, weapons=loadout)
        for operative in old.operatives
        for loadout in operative.loadouts
    ]
    for recruit in recruits:
        if recruit.type in new.operative:
            assert rearmed(recruit, old, new).weapons in new.operative[recruit.type].loadouts


@every_pack
def test_the_stored_team_is_the_pack(prepared_client, pack):
    assert (
        prepared_client.app.state.store.catalogue().team(*pack).model_dump()
        == team(*pack).model_dump()
    )


@every_pack
def test_its_pages_render_and_every_rule_on_them_opens(prepared_client, pack):
    name, version = pack
    form = {"team": name, "version": version, "start": "ready-made"}
    editor = prepared_client.post("/rosters", data=form)
    assert 'class="badge legal"' in editor.text
    assert prepared_client.get(f"/api/teams/{name}?version={version}").status_code == 200
    paths = [editor.url.path.removesuffix("/edit"), f"/teams/{name}?version={version}"]
    paths.append(f"{paths[0]}/matchup?against={name}")
    paths.append(f"{paths[0]}/play")
    for page in [
        editor,
        prepared_client.post(paths[-1], data={"tac_op": ""}),
        *map(prepared_client.get, paths),
    ]:
        assert page.status_code == 200
        targets = set(re.findall(r'commandfor="(.+?)"', page.text))
        assert targets <= set(re.findall(r' id="(.+?)"', page.text))


@every_pack
def test_its_cards_and_sheet_have_nothing_clipped(pack):
    """Photos leave the least room. Paper changes no card. A team's packs take turns at sizes."""
    rules = team(*pack)
    sheet = with_photos(resolve(rules, ready_made(rules)))
    only_pack = [name for name, _ in PACKS].count(pack[0]) == 1
    sizes = SIZES if only_pack else [list(SIZES)[PACKS.index(pack) % 2]]
    compact = Printed.of(sheet, PHOTOS, layout="sheet", paper="letter")
    assert len(compact.pages) <= 2
    for pdf in (compact, *(Printed.of(sheet, PHOTOS, size=size, backs=True) for size in sizes)):
        pdf.assert_legible()
        pdf.assert_has_every_rule(sheet)


@every_pack
def test_fill_completes_a_new_roster_and_any_one_pick(pack):
    rules = team(*pack)
    start = compulsory(rules)
    assert check(rules, start).state != "illegal"
    picks = [enlist(rules, fielded(rules, start), (), o) for o in rules.operatives]
    for roster in [start, *(start.plus(recruit) for recruit, objection in picks if not objection)]:
        verdict = check(rules, fill(rules, roster))
        assert verdict.legal, (roster.operatives[-1:], verdict.problems)


@every_pack
def test_fill_mends_a_legal_team_with_gaps(pack):
    rules, dice = team(*pack), random.Random(1)
    whole = ready_made(rules)
    for _ in range(5):
        kept = tuple(recruit for recruit in whole.operatives if dice.random() < 0.5)
        assert check(rules, fill(rules, whole.but(operatives=kept))).legal, kept


@every_team
def test_first_picks_leave_the_ready_made_team_legal_with_no_choice_open(name):
    rules = newest(name)
    verdict = check(rules, with_first_picks(rules, ready_made(rules)))
    assert verdict.legal
    assert [each for each in verdict.reminders if each.code.startswith("choice")] == []
