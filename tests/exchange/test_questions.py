import json
from pathlib import Path

import pytest

from app.exchange.importing import read_rosters
from app.rules.check import check
from tests.exchange.cases import faults

FILE = Path(__file__).parents[1] / "cases/imports.jsonl"
CASES = [json.loads(line) for line in FILE.read_text(encoding="utf-8").splitlines()]
CARD = """concealed - Ready
{number}. {name}
{kind}
A 2
M 5"
S 5+
W 6/6
Weapons
ATK
HIT
DMG
 Sniper Rifle\t\t\t
Mobile\t
4
3+
3/4
Stationary (Dev3, Hvy)\t
4
2+
3/3
 Fists\t
3
5+
1/2
Abilities
Scarper
RATLING, IMPERIUM, {kind}
"""


@pytest.fixture
def read(catalogue):
    return lambda text, **answers: read_rosters(catalogue, text.encode(), "", answers)[0]


def types(imported):
    return [recruit.type for recruit in imported.roster.operatives]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_a_list_comes_out_as_meant_and_only_a_fair_doubt_is_asked(read, case):
    imported = read(case["input"])
    assert faults(imported, case["expect"]) == []
    assert bool(imported.questions) == case["expect"].get("asks", False)
    assert imported.skipped == []


def test_a_page_of_datacards_copied_whole(read):
    crew = [("Pip", "Fixer"), ("Mines", "Spotter"), ("Unit 12/4", "Sniper")]
    cards = [CARD.format(number=n, name=name, kind=kind) for n, (name, kind) in enumerate(crew, 1)]
    imported = read(
        f"Log In\nElevenses\nRatlings\nby\nsomeone\n{''.join(cards)}News\nSnipers are in"
    )
    assert [(r.name, r.type.title()) for r in imported.roster.operatives] == crew
    assert imported.roster.operatives[0].weapons == ("sniper-rifle", "fists")
    assert (imported.roster.name, imported.questions, imported.skipped) == ("Elevenses", [], [])


def test_each_answer_is_applied_and_its_question_stays(read):
    text = "Angels of Death\nCaptain\nSergeant"
    (question,) = read(text).questions
    *sergeants, ignore = question.options
    assert (question.text, question.answered, ignore.id) == ("Sergeant", False, "ignore")
    for option in sergeants:
        imported = read(text, **{question.id: option.id})
        assert imported.team.operative[types(imported)[1]].name == option.label
        assert [(q.id, q.chosen, q.answered) for q in imported.questions] == [
            (question.id, option.id, True)
        ]
    assert types(read(text, **{question.id: "ignore"})) == ["space-marine-captain"]
    assert not read(text, **{question.id: "nonsense"}).questions[0].answered


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Ratlings\nFixer\nSniper 3", "Sniper 3"),
        ("Ratlings\nFixer\nSnipers", "Snipers"),
        ("Ratlings\nFixer\nOgryn (Lascannon)", "Lascannon"),
        ("Pathfinders\nShas'ui\n3 pathfinders", "pathfinders"),
        ("Kasrkin: sgt medic vox demo", "sgt medic"),
        ("Plague Marines\nBombardier\nBlight grenade", "Blight grenade"),
        ("Kommandos\nNob w/ burna", "burna"),
        ("Kasrkin\nSergeant w/ pistol", "pistol"),
        ("Hierotek Circle\nCryptek\nDeathmark", "Cryptek"),
        ("Operative,Qty\nFixer,1\nSniper,2.5E+00", "2.5E"),
    ],
)
def test_words_with_two_readings_or_none_are_asked_about(read, text, words):
    assert words in read(text).questions[0].text


@pytest.mark.parametrize("count", ["1.00E+01", "1e1", "1,0E+01", "10.0"])
def test_a_spreadsheets_count_in_any_form(read, count):
    assert types(read(f"Operative;Qty\nFixer;1\nSniper;{count}")) == ["fixer"] + ["sniper"] * 10


def test_a_plural_with_weapons_is_one_for_each(read):
    imported = read("Kasrkin\nGunners: plasma, melta")
    assert sorted(r.weapons[0] for r in imported.roster.operatives) == ["meltagun", "plasma-gun"]


def test_a_pool_fields_a_legal_team_and_benches_the_rest(read):
    imported = read("Ratlings\nFixer\n12 Snipers\nSneak")
    assert check(imported.team, imported.roster).legal
    assert sum(recruit.benched for recruit in imported.roster.operatives) == 3
    assert imported.assumed[-1].endswith("3 operatives went on the bench.")


def test_an_operative_is_not_taken_for_a_keyword_of_the_one_above(read):
    imported = read("Angels of Death\nAssault Sgt, assault intercessor\nAssault intercessor")
    assert types(imported)[1:] == ["assault-intercessor-warrior"] * 2


def test_our_own_json_keeps_its_bench_and_plans(read):
    operatives = [{"id": "a", "type": "fixer"}, {"id": "b", "type": "ogryn", "benched": True}]
    plan = {"name": "Brawl", "fielded": [{"id": "b"}]}
    roster = read(
        json.dumps({"team": "ratlings", "operatives": operatives, "plans": [plan]})
    ).roster
    assert ([r.benched for r in roster.operatives], roster.plans[0].name) == (
        [False, True],
        "Brawl",
    )
    assert read(roster.model_dump_json()).roster == roster


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Wolf Scouts\nLeader\nHunter", "pack-leader hunter"),
        ("Wolf Scouts\nLeader\nPack Leader", "pack-leader"),
        ("Ratlings\nFixer\nSnipers:\n- 2x Sniper\nsmokes", "fixer sniper sniper"),
        ("AoD\nCaptain\nsniper", "space-marine-captain eliminator-sniper"),
        ("Death Korps\nSniper Wolf - Spotter", "spotter"),
        ("Hand of the Archon\nAgent 47: Flayer", "flayer"),
        ("Raveners\n1. Three (Ravener Warrior)\n2. 2 Fists (Ravener Prime)", "warrior prime"),
        ("Ratlings\nFixer\n2 Snipers\nTotal: 3 operatives", "fixer sniper sniper"),
    ],
)
def test_headings_names_and_nicknames_are_told_from_operatives(read, text, meant):
    imported = read(text)
    assert (" ".join(types(imported)), imported.questions) == (meant, [])


def test_a_doubtful_title_can_be_made_an_operative(read):
    text = "Sniper Tom\nFixer\nOgryn"
    (question,) = read(text).questions
    assert read(text).roster.name == "Sniper Tom"
    roster = read(text, **{question.id: question.options[1].id}).roster
    assert (roster.name, roster.operatives[0].name, len(roster.operatives)) == ("", "Tom", 3)


@pytest.mark.parametrize("below", ["", "++ Legionaries Kill Team ++\n"])
@pytest.mark.parametrize(
    "title", ["Chaos - Legionaries - Word Bearers", "Legionaries - Talisman Thieves"]
)
def test_a_titles_words_choose_nothing(read, title, below):
    imported = read(f"{title}\n{below}Chosen\nButcher")
    assert (types(imported), imported.roster.equipment) == (["chosen", "butcher"], ())
    assert (title.split(" - ")[-1] in imported.roster.name, imported.questions) == (True, [])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Legionaries\nChosen\nWord Bearers", "Word Bearers"),
        ("Mandrakes\nNightfiend\nShadows", "Shadows"),
        ("Kasrkin - Night Recon\nSergeant", "Night Recon"),
        ("Ratlings\nI'm not taking the sneak, fixer, ogryn", "I'm not taking the sneak"),
    ],
)
def test_a_weak_likeness_is_a_question(read, text, words):
    assert [question.text for question in read(text).questions] == [words]


@pytest.mark.parametrize("form", ["{} (Ogryn)", "{} - Ogryn"])
def test_a_name_keeps_its_number(read, form):
    names = ["Lump 1", "Lump 2"]
    imported = read("\n".join(["Ratlings", *map(form.format, names)]))
    assert [(r.type, r.name) for r in imported.roster.operatives] == [("ogryn", n) for n in names]


def test_a_table_with_bars_only_between_its_cells(read):
    imported = read(
        "Ratlings\n# | Role | Name | Gun\n1 | Fixer | Pip | Battle rifle\n2 | Ogryn | Nork"
    )
    fixer, ogryn = imported.roster.operatives
    assert (fixer.name, fixer.weapons[0], ogryn.name) == ("Pip", "battle-rifle", "Nork")
    assert imported.questions == []


def test_a_list_can_start_inside_a_sentence(read):
    imported = read("right so for ratlings I reckon I'll bring 2 snipers, fixer and the sneak")
    assert (types(imported), imported.questions) == (["sniper", "sniper", "fixer", "sneak"], [])


@pytest.mark.parametrize("sign_off", ["C&C welcome", "Cheers, Alex", "Ta, Jo & Bo"])
def test_a_sign_off_is_one_question_at_most(read, sign_off):
    imported = read(f"Ratlings\nFixer\nOgryn\n{sign_off}")
    assert (types(imported), len(imported.questions) <= 1) == (["fixer", "ogryn"], True)


def test_a_short_name_after_equipment_is_no_operative(read):
    imported = read("Blooded\nChieftain\nLadders, Grenades")
    assert (types(imported), imported.questions[0].text) == (["chieftain"], "Grenades")


def test_an_operative_beside_its_namesake_weapon_gets_no_name(read):
    (burna,) = read("Kommandos\nBurna Boy (burna, fists)").roster.operatives
    assert (burna.type, burna.name) == ("burna-boy", "")


@pytest.mark.parametrize("second", ["Sniper 2", "Sniper (2)"])
def test_a_number_that_could_count_or_number_a_copy_is_asked_about(read, second):
    assert [q.text for q in read(f"Ratlings\nSniper\n{second}").questions] == ["Sniper 2"]


@pytest.mark.parametrize("title", ["", "Recon\n"])
def test_a_teams_name_that_its_operatives_share_is_a_heading(read, title):
    imported = read(f"{title}Pathfinders Kill Team\nMarksman")
    assert (types(imported), imported.questions) == (["marksman"], [])


def test_a_team_led_by_an_operative_is_no_byline(read):
    assert types(read("Kasrkin led by a Sergeant\nMedic")) == ["sergeant", "combat-medic"]
