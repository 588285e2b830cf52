"""The Inquisition's borrowed datacards are copies, which must follow their own teams' updates."""

import pytest

from tests.factories import PACKS, team

INQUISITION = "inquisitorial-agents"
LENDERS = {
    "death-korps": ("Death Korps", "DEATH KORPS"),
    "exaction-squad": ("Arbites", "EXACTION SQUAD"),
    "imperial-navy-breachers": ("Navis", "IMPERIAL NAVY BREACHER"),
    "kasrkin": ("Kasrkin", "KASRKIN"),
}
MONTHS = sorted({version for name, version in PACKS if name in {INQUISITION, *LENDERS}})
REWORDED = {
    "Adaptive Equipment",
    "Directive",
    "Group Activation",
    "Reconnoitre Killzone",
    "Relay Orders",
    "Second in Command",
    "Veteran Guardsman",
}
"""Abilities whose texts name something that stays with their own team."""


def as_of(name, month):
    return team(name, max(version for each, version in PACKS if each == name and version <= month))


def card(operative, keyword):
    figures = operative.model_dump(exclude={"id", "name", "aliases", "keywords", "abilities"})
    for ability in operative.abilities:
        text = ability.text.replace(keyword, "INQUISITORIAL AGENT")
        figures[ability.name] = (ability.ap, "" if ability.name in REWORDED else text)
    return figures


@pytest.mark.parametrize("month", MONTHS)
@pytest.mark.parametrize("lender", LENDERS)
def test_a_requisitioned_operative_has_its_own_teams_card(lender, month):
    prefix, keyword = LENDERS[lender]
    at_home = as_of(lender, month)
    originals = {operative.name: operative for operative in at_home.operatives}
    inquisition = as_of(INQUISITION, month)
    copies = {operative.name: operative for operative in inquisition.operatives}
    groups = {group.name: group for group in inquisition.selection.slots[-1].or_one_group}
    for name in groups[at_home.name].operatives:
        original = originals[name.removeprefix(f"{prefix} ")]
        assert card(copies[name], keyword) == card(original, keyword), name
