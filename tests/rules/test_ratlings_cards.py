from tests.factories import ELEVEN, sheet, team

EVERYONE = [operative.name for operative in team().operatives]


def noted(result, rule):
    return {card.type for card in result.cards if rule in [note.rule.name for note in card.notes]}


def test_the_pack_is_whole():
    rules = team()
    counts = [rules.operatives, rules.ploys, rules.equipment, rules.core.equipment, rules.faq]
    assert [len(things) for things in counts] == [13, 8, 4, 11, 2]


def test_a_slabshield_changes_the_save_and_a_brute_shield_does_not():
    slab, brute = sheet(["Bullgryn with slabshield", "Bullgryn with brute shield"]).cards
    assert (slab.save, slab.changed) == (3, ("save",))
    assert (brute.save, brute.changed) == (4, ())


def test_a_card_has_only_the_chosen_weapons():
    (card,) = sheet(["Fixer with battle rifle"]).cards
    assert [line.profile.title for line in card.weapons] == ["Battle rifle", "Fists"]


def test_profiles_belong_to_the_operative():
    cards = sheet(["Sniper", "Spotter"]).cards
    assert [card.weapons[1].profile.hit for card in cards] == [2, 3]


def test_equipment_puts_lines_on_the_cards_it_helps():
    result = sheet(EVERYONE, equipment=["Improvised Armour", "Lucky Round", "Purloined Rations"])
    riflemen = set(EVERYONE) - {"Ogryn", "Bullgryn", "Battlemutt"}
    assert noted(result, "Improvised Armour") == {"Ogryn", "Bullgryn"}
    assert noted(result, "Lucky Round") == noted(result, "Purloined Rations") == riflemen
    assert noted(sheet(EVERYONE), "Lucky Round") == set()


def test_scarper_is_listed_on_all_but_three():
    assert set(EVERYONE) - noted(sheet(EVERYONE), "Scarper") == {"Bullgryn", "Ogryn", "Sneak"}


def test_operatives_change_equipment():
    def lines(operatives):
        kit = sheet(operatives, equipment=["Mines", "Ammo Cache", "Explosive Grenades"]).equipment
        return {item.rule.name: " ".join(note.line for note in item.notes) for item in kit}

    assert "2D3+3" in lines(["Bomber"])["Mines"]
    assert "two markers" in lines(["Stashmaster"])["Ammo Cache"]
    assert "BATTLEMUTT can't" in lines(["Battlemutt"])["Explosive Grenades"]
    assert not any(lines(["Sniper", {"type": "Bomber", "benched": True}]).values())


def test_grenades_have_their_profiles():
    (grenades,) = sheet(equipment=["Explosive Grenades"]).equipment
    assert [line.profile.damage for line in grenades.weapons] == ["2/4", "4/5"]


def test_free_ploys_cost_nothing():
    costs = {ploy.id: ploy.cp for ploy in sheet(ELEVEN[:2], free_ploys=["Shifty"]).ploys}
    assert (costs["shifty"], costs["larcenous"]) == (0, 1)


def test_only_weapon_rules_in_use_are_explained():
    names = [rule.name for rule in sheet(["Ogryn"], equipment=["Lucky Round"]).weapon_rules]
    assert names == ["Balanced", "Punishing", "Range x", "Severe", "Silent"]


def test_exactly_half_is_not_injured():
    assert [card.injured_at for card in sheet(["Sniper", "Fixer", "Ogryn"]).cards] == [2, 3, 7]


def test_each_card_names_its_recruit_and_the_bench_has_cards_of_its_own():
    resolved = sheet([{"id": "a", "type": "Ogryn", "benched": True}, {"id": "b", "type": "Sniper"}])
    assert [(card.recruit_id, card.type) for card in resolved.cards] == [("b", "Sniper")]
    assert [(card.recruit_id, card.type) for card in resolved.bench] == [("a", "Ogryn")]
