import random
import re

import pytest

from app.rules.check import check
from app.rules.document import ready_made
from app.rules.recruiting import compulsory, enlist, fill
from app.rules.roster import fielded
from app.rules.sheet import resolve
from app.web.pages.editor_card import Entry, Surroundings
from tests.factories import PACKS, team
from tests.printing.reading import Printed

every_pack = pytest.mark.parametrize("pack", PACKS, ids="-".join)


def test_there_are_48_teams():
    assert sum(version == "2026-04" for _, version in PACKS) == 48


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
        targets = set(re.findall(r'popovertarget="(.+?)"', page.text))
        assert targets <= set(re.findall(r' id="(.+?)"', page.text))


@every_pack
def test_an_edit_sends_at_most_6_kb(prepared_client, pack):
    form = {"team": pack[0], "version": pack[1], "start": "ready-made"}
    path = prepared_client.post("/rosters", data=form).url.path
    edit = prepared_client.post(path, data={"do": "name", "text": "A"}, headers={"HX-Request": "1"})
    assert (edit.status_code, edit.headers["content-encoding"]) == (200, "gzip")
    assert int(edit.headers["content-length"]) <= 6000


@every_pack
def test_its_cards_and_sheet_have_nothing_clipped(pack):
    rules = team(*pack)
    sheet = resolve(rules, ready_made(rules))
    cards, compact = Printed.of(sheet), Printed.of(sheet, layout="sheet", paper="letter")
    assert len(compact.pages) <= 2
    for pdf in (cards, compact):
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


@every_pack
def test_a_cards_mark_changes_whenever_the_card_does(pack):
    rules, dice, seen = team(*pack), random.Random(1), {}
    roster = ready_made(rules)
    for _ in range(30):
        some = tuple(recruit for recruit in roster.operatives if dice.random() < 0.7)
        kit = tuple(dice.sample(list(rules.kit)[:5], 2))
        picks = {c.id: (dice.choice(c.options).id,) for c in rules.choices if not c.each}
        changed = roster.but(operatives=some, equipment=kit, choices=picks)
        squad = fielded(rules, changed)
        around = Surroundings(rules, changed, squad, "")
        for entry in (Entry(member, around, ()) for member in squad):
            shown = (entry.card, entry.choices, entry.rare_choices)
            assert seen.setdefault(entry.mark, shown) == shown
