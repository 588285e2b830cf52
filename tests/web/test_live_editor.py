"""In any team's editor, a tap's answer equals a reload and agrees with the share page."""

import html
import random
import re

import pytest
from fastapi.testclient import TestClient

from tests.factories import PACKS, tap

FROM_OUTBOX = {"HX-Request": "true"}
FACTS = {
    "verdict": r'class="badge (\w+)" data-verdict',
    "stats": r'(?s)<h3 class="who .*?</h3>\s*<span class="stats">.*?Wounds</small> \d+',
    "weapons": r'(?s)<article [^>]*class="card.*?(<table class="weapons">.*?</table>|</article>)',
}
PLOY_COST = r'>([^<>]+) <span class="cost[^"]*">(?:Free · )?(\d)CP'


def region(page):
    return re.search(r"(?s)<!--live-->.*<!--/live-->", page)[0]


def assert_agree(editor, shared):
    fielded = editor.partition('id="bench"')[0]
    selected = shared.partition("Can arise in play")[0]
    assert re.search(FACTS["verdict"], editor)[1] == re.search(FACTS["verdict"], shared)[1]
    for fact in ("stats", "weapons"):
        assert re.findall(FACTS[fact], fielded) == re.findall(FACTS[fact], selected)
    assert re.findall(PLOY_COST, editor) == re.findall(PLOY_COST, shared)


@pytest.mark.parametrize("pack", PACKS, ids="-".join)
def test_after_random_taps_the_answer_equals_a_reload_and_the_share_page(prepared_client, pack):
    browser, dice = TestClient(prepared_client.app), random.Random(pack[0])
    form = {"team": pack[0], "version": pack[1], "start": "ready-made"}
    page = browser.post("/rosters", data=form)
    path, shown = page.url.path, page.text
    for number in range(16):
        has_plans, taps_a_plan = number >= 12, number in (12, 14)
        if taps_a_plan:
            shown = browser.post(path, data=tap("save_plan"), headers=FROM_OUTBOX).text
        edits = re.findall(r"""name="edit" value='(.+?)' data-tap""", shown)
        if taps_a_plan:
            edits = [edit for edit in edits if '"plan":' in edit]
        kind = dice.choice(sorted({edit.split(",")[0] for edit in edits}))
        edit = dice.choice([edit for edit in edits if edit.split(",")[0] == kind])
        answer = browser.post(path, data={"edit": html.unescape(edit)}, headers=FROM_OUTBOX)
        if answer.status_code == 422 and "pick_for_recruit" in kind:
            continue  # Only this is offered while a rule stands against it.
        assert answer.status_code == 200, (edit, answer.text)
        assert has_plans or int(answer.headers["content-length"]) <= 12_000
        shown = answer.text.strip()
        assert shown == region(browser.get(path).text)
        assert_agree(shown, browser.get(path.removesuffix("/edit")).text)
