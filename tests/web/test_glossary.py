import re
from typing import get_args

import pytest

from app.packs.reader import core_rules
from app.rules.names import repeated
from app.rules.team import Diagram


@pytest.fixture(scope="module")
def glossary(prepared_client):
    return prepared_client.get("/glossary").text


def every_rule():
    core = core_rules()
    listed = [rule for _, rules in core if isinstance(rules, tuple) for rule in rules]
    return listed + [action for item in core.equipment for action in item.actions]


def test_every_core_rule_and_section_link_has_an_anchor_of_its_own(glossary):
    anchors = re.findall(r' id="([^"]+)"', glossary)
    linked = re.findall(r'<a href="#([^"]+)"', glossary)
    assert not repeated(anchors)
    assert linked
    assert {*linked, *(rule.id for rule in every_rule())} <= set(anchors)


def test_every_diagram_is_shown_with_a_text_alternative(glossary):
    named = {getattr(rule, "diagram", None) for rule in every_rule()} - {None}
    described = re.findall(r'<svg viewBox="[^"]+" role="img" aria-label="[^"]+"', glossary)
    assert named == set(get_args(Diagram))
    assert len(described) == len(named - {"kill-grades"})
    assert " style=" not in glossary  # The content security policy would drop it.


@pytest.mark.parametrize(
    ("enemies", "kills"),
    [(5, [1, 2, 3, 4, 5]), (7, [1, 3, 4, 6, 7]), (12, [2, 5, 7, 10, 12]), (14, [3, 6, 8, 11, 14])],
)
def test_the_kill_op_has_its_table_of_grades(glossary, enemies, kills):
    cells = "".join(f"<td>{count}</td>" for count in kills)
    assert f'<th scope="row">{enemies}</th>{cells}</tr>' in glossary
