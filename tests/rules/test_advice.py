"""What a player is told to do can be done, and what is refused names the rule that refuses it."""

import random

import pytest

from app.rules.check import check, choices
from app.rules.document import ready_made
from app.rules.recruiting import enlist, wanted
from app.rules.roster import Recruit, fielded
from app.rules.verdict import REMEDY_LENGTH
from tests.factories import ELEVEN, PACKS, roster, team, verdict

every_pack = pytest.mark.parametrize("pack", PACKS, ids="-".join)

FIVE_OPTIONS = ["Mines", "Ladders", "Ammo Cache", "Razor Wire", "Comms Device"]
INQUISITION = ["Interrogator", "Tome-skull"]
AGENTS = ["Autosavant", "Enlightener", "Hexorcist", "Mystic", "Questkeeper", "Penal Legionnaire"]


def current(name):
    return team(name, "2026-04")


def enlisted(rules, names):
    """A roster built as the editor builds it, each operative with the first loadout allowed."""
    built = roster([], rules)
    for name in names:
        (operative,) = [each for each in rules.operatives if each.name == name]
        built = built.plus(enlist(rules, fielded(rules, built), (), operative)[0])
    return built


def random_rosters(rules, count):
    """The ready-made team with some operatives gone, and others added with no regard to rules."""
    dice, whole = random.Random(rules.id), ready_made(rules)
    for _ in range(count):
        share_kept = dice.choice([0.3, 0.8, 1])
        recruits = [recruit for recruit in whole.operatives if dice.random() < share_kept]
        for operative in dice.choices(rules.operatives, k=dice.choice([0, 1, 2, 6])):
            recruits.append(Recruit(type=operative.id, weapons=dice.choice(operative.loadouts)))
        picks = {choice.id: (dice.choice(choice.options).id,) for choice in rules.choices}
        yield whole.but(
            operatives=tuple(
                recruit.but(choices=picks) if dice.random() < 0.1 else recruit
                for recruit in recruits
            ),
            equipment=tuple(dice.sample(list(rules.kit), dice.choice([0, 4, 5, 6]))),
            choices=picks if dice.random() < 0.5 else {},
            free_ploys=(),
        )


def allowed_additions(rules, start):
    squad = fielded(rules, start)
    for operative in rules.operatives:
        recruit, objection = enlist(rules, squad, start.equipment, operative)
        if not objection:
            yield start.plus(recruit)


def broken_codes(rules, checked):
    return {problem.code for problem in check(rules, checked).problems if not problem.unfinished}


@every_pack
def test_advice_to_add_someone_can_be_followed(pack):
    rules = team(*pack)
    for start in random_rosters(rules, 25):
        for problem in check(rules, start).problems:
            if problem.remedy.startswith("Add") or ". Add" in problem.message:
                after = (check(rules, longer) for longer in allowed_additions(rules, start))
                assert any(problem not in each.problems for each in after), problem


@every_pack
def test_adding_whoever_has_no_objection_breaks_no_further_rule(pack):
    rules = team(*pack)
    for start in random_rosters(rules, 15):
        before = broken_codes(rules, start)
        for longer in allowed_additions(rules, start):
            assert broken_codes(rules, longer) <= before, longer.operatives


@every_pack
def test_every_problem_has_a_remedy_that_fits_a_phone(pack):
    rules = team(*pack)
    for start in random_rosters(rules, 40):
        for problem in check(rules, start).problems:
            assert 0 < len(problem.remedy) <= REMEDY_LENGTH, problem


@pytest.mark.parametrize(
    ("name", "have", "newcomer", "reason"),
    [
        ("brood-brothers", ["Gunner", "Gunner", "Sniper"], "gunner", "At most 3 GUNNER and SNIPER"),
        (
            "hand-of-the-archon",
            ["Archsybarite", "Gunner", "Heavy Gunner"],
            "archsybarite",
            "Only one",
        ),
        ("brood-brothers", ["Trooper"] * 12, "medic", "No room left"),
        ("gellerpox-infected", ["Mutant"] * 3, "mutant", "Only 3"),
        ("scout-squad", ["Heavy Gunner"] * 2, "heavy-gunner", "Each loadout once"),
        ("inquisitorial-agents", AGENTS, "kasrkin-trooper", "Only with at most 5 agents"),
        ("inquisitorial-agents", AGENTS[:5], "kasrkin-trooper", ""),
        (
            "inquisitorial-agents",
            ["Gun Servitor"] * 2,
            "kasrkin-trooper",
            "At most 1 GUN SERVITOR beside requisitioned operatives",
        ),
    ],
)
def test_a_refusal_names_the_real_limit(name, have, newcomer, reason):
    rules = current(name)
    squad = fielded(rules, enlisted(rules, have))
    assert enlist(rules, squad, (), rules.operative[newcomer])[1] == reason


@pytest.mark.parametrize(
    ("marines", "remedy"), [(4, "Add a SORCERER."), (5, "Swap one operative for a SORCERER.")]
)
def test_a_full_team_is_told_to_swap_for_whoever_it_lacks(marines, remedy):
    rules = current("warpcoven")
    built = enlisted(rules, ["Rubric Marine Warrior"] * marines)
    assert check(rules, built).problems[-1].remedy == remedy
    assert bool(wanted(rules, built)) == (marines == 4)


def test_a_missing_operative_comes_before_what_follows_from_it():
    cause, effect = verdict(ELEVEN[1:], equipment=FIVE_OPTIONS).problems
    assert cause.remedy == "Add the FIXER."
    assert effect.message == (
        "5 equipment options: at most 4 without the FIXER. Add the FIXER, or drop one."
    )


@pytest.mark.parametrize(
    ("name", "fields", "remedy"),
    [
        ("hearthkyn-salvagers", {"equipment": FIVE_OPTIONS}, "Add the LUGGER, or drop equipment."),
        (
            "hand-of-the-archon",
            {"choices": {"Combat Drug": ["Hypex"]}},
            "Add an ELIXICANT, or clear Combat Drug.",
        ),
    ],
)
def test_what_follows_from_an_absent_specialist_names_them(name, fields, remedy):
    rules = current(name)
    leader = rules.selection.slots[0].operatives[0]
    assert verdict([leader], rules, **fields).problems[0].remedy == remedy


@pytest.mark.parametrize(
    ("have", "remedy"),
    [
        ([], "Add 5 more agents."),
        (AGENTS[:4], "Add one more of the agents."),
        (AGENTS, "Add 4 more operatives."),
        ([*AGENTS[:5], "Kasrkin Trooper"], "Add 4 more from Kasrkin."),
    ],
)
def test_a_remedy_names_the_list_that_is_short(have, remedy):
    found = verdict([*INQUISITION, *have], current("inquisitorial-agents"))
    assert found.problems[0].remedy == remedy


@pytest.mark.parametrize(("tactic", "reminders"), [("Hardy", ["choice_wasted"]), ("Mobile", [])])
def test_a_veteran_is_kept_from_a_tactic_that_the_team_has(tactic, reminders):
    rules = current("angels-of-death")
    sergeant = {"type": "Intercessor Sergeant", "choices": {"Chapter Veteran": [tactic]}}
    built = roster([sergeant], rules, choices={"Chapter Tactics": ["Hardy", "Dueller"]})
    (member,) = fielded(rules, built)
    barred = choices.barred(rules, built, member, rules.choice["chapter-veteran"])
    assert barred == dict.fromkeys(["hardy", "dueller"], "Already in the team's Chapter Tactics")
    assert [reminder.code for reminder in check(rules, built).reminders] == reminders


def test_an_option_that_is_not_for_an_operative_is_barred():
    rules = current("legionaries")
    built = roster(["Balefire Acolyte"], rules)
    (member,), (choice,) = fielded(rules, built), rules.choices
    assert choices.barred(rules, built, member, choice) == {
        "khorne": "Not for the BALEFIRE ACOLYTE"
    }
