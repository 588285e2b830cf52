"""The packs' tokens, counters and kill op exceptions, held against their own rule texts."""

import re

import pytest

from app.packs.files import PackError
from app.packs.reader import core_versions, read_pack
from app.rules.document import ready_made
from app.rules.sheet import resolve
from app.rules.tallies import tallies
from app.rules.updates import team_changes
from tests.factories import PACKS, newest, roster, team, write_changes

# Capitalised words before "token", "point" or "tally": "Neutron Fragment token", "Faith points".
NAMED = re.compile(r"((?:[A-Z][a-z-]+ )+)(token|point|tally)s?\b")
SENTENCE_OPENERS = {"The", "Each", "Its", "Unspent"}
NOT_DECLARED = {
    ("battleclade", "Poison token"): "an example of what the opponent gives",
    ("deathwatch", "Terrorchem token"): "the opponent gives it",
    ("exodite-dragon-masters", "Poison token"): "an example of what the opponent gives",
    ("gellerpox-infected", "Techno-curse token"): "it goes on an objective marker",
    ("wrecka-krew", "Pulsa point"): "a marker holds them",
}
KILL_OP_IGNORES = re.compile(r"Your opponent's kill or elimination op (ignores|doesn't count)")


def every_rule(rules):
    actions = [action for item in rules.equipment for action in item.actions]
    of_the_team = [*rules.faction_rules, *rules.ploys, *rules.equipment, *rules.weapon_rules]
    return [*of_the_team, *actions, *rules.own_rules]


def mentioned(rules):
    text = " ".join(rule.text for rule in rules)
    found = {(words.strip(), kind) for words, kind in NAMED.findall(text)}
    return {f"{words} {kind}" for words, kind in found if words not in SENTENCE_OPENERS}


def declarations(rules):
    return [each for rule in rules for each in (*rule.tokens, *rule.counters)]


def undeclared(rules):
    names = {each.name.replace(" points", " point") for each in declarations(rules)}
    return {name for name in mentioned(rules) if not {name, name.removesuffix(" token")} & names}


def offered(rules, chosen):
    return {tally.name: tally for tally in tallies(rules, chosen, resolve(rules, chosen))}


def test_what_a_text_names_is_declared_or_has_a_reason(catalogue):
    found = set()
    for name, version in PACKS:
        rules = every_rule(catalogue.team(name, version))
        found |= {(name, missing) for missing in undeclared(rules)}
    assert found == NOT_DECLARED.keys()


def test_universal_equipment_and_weapon_rules_name_nothing_undeclared():
    for core in core_versions():
        actions = [action for item in core.equipment for action in item.actions]
        assert undeclared([*core.equipment, *actions, *core.weapon_rules]) == set()


def test_rules_that_bring_the_same_thing_agree_on_it(catalogue):
    for pack in PACKS:
        first = {}
        for each in declarations(every_rule(catalogue.team(*pack))):
            assert first.setdefault(each.id, each.model_dump()) == each.model_dump(), pack


def test_the_kill_op_ignores_just_the_operatives_whose_rules_say_so(catalogue):
    for pack in PACKS:
        rules = catalogue.team(*pack)
        keywords = {r.name.upper() for r in rules.faction_rules if KILL_OP_IGNORES.search(r.text)}
        for operative in rules.operatives:
            by_ability = any(KILL_OP_IGNORES.search(each.text) for each in operative.abilities)
            by_keyword = bool(keywords & operative.labels)
            assert operative.ignored_by_kill_op == (by_ability or by_keyword), operative.name


@pytest.mark.parametrize("name", ["goremongers", "murderwing", "sanctifiers", "blooded"])
def test_they_come_back_whole_from_the_database(catalogue, name):
    read = newest(name)
    stored = catalogue.team(name, read.version)
    dumps = [each.model_dump() for each in declarations(every_rule(read))]
    assert dumps
    assert [each.model_dump() for each in declarations(every_rule(stored))] == dumps


def test_a_token_comes_with_its_levels_and_the_rule_that_explains_it():
    rules = newest("goremongers")
    tank = offered(rules, ready_made(rules))["Gore Tank"]
    assert (tank.levels[tank.start], tank.most, tank.rule.name) == ("half", 2, "Gore Tanks")
    assert tank.holders == tuple(range(8))


def test_an_operatives_token_is_offered_only_while_it_is_fielded():
    rules = newest("murderwing")
    assert offered(rules, roster(["Champion"], rules)).keys() == {"Challenge"}
    both = offered(rules, roster(["Champion", "Chaos Lord"], rules))
    assert (both["Damnation points"].holders, both["Challenge"].holders) == ((1,), ())
    benched = roster([{"type": "Champion", "benched": True}], rules)
    assert offered(rules, benched) == {}


def test_equipment_brings_its_counter_only_when_chosen():
    rules = newest("void-dancer-troupe")
    assert "Tragedy tally" not in offered(rules, roster([], rules))
    tally = offered(rules, roster([], rules, equipment=["Death Mask"]))["Tragedy tally"]
    assert (tally.held_by, tally.most) == (None, 3)


def test_a_weapon_rule_brings_its_token_only_with_the_weapon():
    rules = newest("vespid-stingwings")
    assert "Neutron Fragment" not in offered(rules, roster(["Warrior"], rules))
    assert "Neutron Fragment" in offered(rules, roster(["Longsting"], rules))


def with_token(folder, **fields):
    token = {"name": "Scarpered", "held_by": "friendly", **fields}
    return read_pack(write_changes(folder, faction_rules=[{"name": "Scarper", "tokens": [token]}]))


def test_a_new_token_is_no_rules_update_and_changes_no_sheet(tmp_path):
    old, new = team("ratlings", "2026-04"), with_token(tmp_path)
    chosen = ready_made(old)
    assert "Scarpered" in offered(new, chosen)
    assert team_changes(old, new) == ()
    was, now = resolve(old, chosen), resolve(new, chosen)
    assert (was.cards, was.faction_rules) == (now.cards, now.faction_rules)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"start": 2}, "start can't be more than most"),
        ({"start": 1, "held_by": "enemy"}, "only a token with held_by: friendly"),
        ({"levels": ["low", "middle", "high"]}, "one name for each count"),
        ({"held_by": "mine"}, "Scarpered > held_by"),
        ({"only": ["Fixxer"]}, "there is no operative or keyword “Fixxer”"),
    ],
)
def test_a_mistake_in_a_token_is_named(tmp_path, fields, message):
    with pytest.raises(PackError, match=message):
        with_token(tmp_path, **fields)
