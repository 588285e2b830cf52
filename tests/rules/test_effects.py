"""What choices and equipment do to the cards of teams other than Ratlings."""

from tests.factories import sheet, team


def resolved(name, operatives, **fields):
    return sheet(operatives, team(name, "2026-04"), **fields)


def test_a_mark_changes_only_its_bearer():
    marked = {"type": "Warrior", "choices": {"Mark of Chaos": ["Slaanesh"]}}
    first, second = resolved("legionaries", [marked, "Warrior"]).cards
    assert (first.move, first.changed, second.move) == (7, ("move",), 6)
    assert "SLAANESH" in first.keywords


def test_a_boon_changes_melee_damage_and_marks_it():
    boon = {"type": "Sorcerer of Destiny", "choices": {"Boon of Tzeentch": ["Warp Swell"]}}
    swollen, plain = resolved("warpcoven", [boon, "Sorcerer of Destiny"]).cards
    for new, old in zip(swollen.weapons, plain.weapons, strict=True):
        assert new.profile.normal_damage == old.profile.normal_damage + old.profile.melee
        assert new.changed == (("damage",) if old.profile.melee else ())


def test_ordered_picks_are_named_by_rank():
    result = resolved("angels-of-death", [], choices={"Chapter Tactics": ["Hardy", "Mobile"]})
    names = [rule.name for rule in result.faction_rules]
    assert names[-2:] == ["Primary: Hardy", "Secondary: Mobile"]


def test_a_commander_is_no_leader_beside_the_broodcoven():
    assert "LEADER" in resolved("brood-brothers", ["Commander"]).cards[0].keywords
    assert "LEADER" not in resolved("brood-brothers", ["Commander", "Magus"]).cards[0].keywords


def test_a_choice_can_make_a_ploy_free():
    (choice,) = team("vespid-stingwings", "2026-04").choices
    result = resolved(
        "vespid-stingwings", ["Strain Leader"], choices={choice.id: [choice.options[0].id]}
    )
    assert [ploy.rule.name for ploy in result.ploys if ploy.free] == ["Hardened Exoskeleton"]


def test_operatives_that_arise_in_play_get_their_cards():
    assert [card.type for card in resolved("chaos-cult", []).arising] == [
        "Chaos Mutant",
        "Chaos Torment",
    ]
