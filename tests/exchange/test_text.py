import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.exchange.importing import read_rosters
from app.exchange.which_team import WhichTeam
from app.rules.errors import Refused

TYPED = """Ratlings
fixer - battle rifle
2x Bullgryn (power maul, slabshield)
Sniper x3
vox thief
"""
BULLGRYN = ("bullgryn", "power-maul slabshield")
SNIPER = ("sniper", "sniper-rifle fists")
MEANT = [
    ("fixer", "battle-rifle fists"),
    *[BULLGRYN] * 2,
    *[SNIPER] * 3,
    ("vox-thief", "sniper-rifle fists"),
]


@pytest.fixture
def read(catalogue):
    return lambda text, team="", answers=None: read_rosters(
        catalogue, text if isinstance(text, bytes) else text.encode(), team, answers
    )[0]


def picked(imported):
    return [(recruit.type, " ".join(recruit.weapons)) for recruit in imported.roster.operatives]


def each_line(form):
    return "\n".join(
        form.format(n=n, line=line) for n, line in enumerate(TYPED.splitlines()[1:], 1)
    )


@pytest.mark.parametrize(
    "text",
    [
        TYPED,
        TYPED.upper(),
        TYPED.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        TYPED.replace("\n", "\r").encode("utf-16"),
        TYPED.replace(" ", "\u00a0"),
        TYPED.replace(" ", "   "),
        TYPED.replace(" - ", " – ")
        .replace("x", "×")
        .replace("fi×er", "fixer")
        .replace("vo×", "vox"),
        TYPED.replace("Bullgryn", "Bullgryns").replace("Sniper x3", "3 snipers"),
        TYPED.replace("Sniper x3", "Three Ratling Snipers").replace(
            "Ratlings\n", "Team: Ratling Kill Team\n"
        ),
        TYPED.replace("Sniper x3", "Sniper (x3)").replace(
            " (power maul, ", " with power maul and ("
        ),
        TYPED.replace("fixer - ", "fixer\n  - ").replace("Sniper x3\n", "Sniper x 3, "),
        f"Saturday’s list\n\n{TYPED}",
        f"```\n{TYPED}```",
        *map(
            each_line,
            ["• {line}", "- {line}", "{n}. {line}", "{n}) {line}", "* **{line}**", "\t{line}"],
        ),
    ],
)
def test_a_list_as_people_type_it(read, text):
    imported = read(text)
    assert (picked(imported), imported.skipped, imported.roster.team) == (MEANT, [], "ratlings")


def test_bare_numbers_are_numbering_only_when_they_count_up_over_singulars(read):
    assert len(picked(read("1 Fixer\n2 Ogryn\n3 Sniper"))) == 3
    assert len(picked(read("1 Fixer\n2 Ogryns\n3 Snipers"))) == 6


NEW_RECRUIT = """Ratling - Second Breakfast - [0 pts]

# ++ Ratling Kill Team ++
## Configuration
Game Type: Matched
Equipment Reference: Lucky Round, Mines

## Leader
Ratling Fixer: Fists, Sniper rifle, Target Designation

## Operative
2x Bullgryn: 2x Power maul, 2x Slabshield

Created with newrecruit.eu v35.51
"""
BATTLESCRIBE = """++ Ratling Kill Team (Ratling) ++\r
+ Reference +\r
Equipment Reference: Lucky Round, Mines\r
+ Leader +\r
Ratling Fixer\r
. Fists\r
. Sniper rifle\r
+ Operative +\r
Bullgryn: Power maul, Slabshield\r
Bullgryn: Power maul, Slabshield\r
++ Total: ++\r
Created with BattleScribe (https://battlescribe.net)\r
"""
KTDASH = """Second Breakfast
Ratlings by someone
https://ktdash.app/r/abc

1. Bilge (Ratling Fixer)
Sniper Rifle, Fists
Equipment: Lucky Round, Mines

2. Bullgryn (Bullgryn)
Power Maul, Slabshield

3. Nork (Bullgryn)
Power Maul, Slabshield
"""


@pytest.mark.parametrize(
    ("text", "name"),
    [(NEW_RECRUIT, "Second Breakfast"), (BATTLESCRIBE, ""), (KTDASH, "Second Breakfast")],
)
def test_other_builders_text(read, text, name):
    imported = read(text)
    assert picked(imported) == [("fixer", "sniper-rifle fists"), BULLGRYN, BULLGRYN]
    assert (imported.roster.equipment, imported.skipped) == (("lucky-round", "mines"), [])
    assert imported.roster.name == name


@pytest.mark.parametrize(
    "line", ['Fixer "Bilge"', "Fixer “Bilge”", "Bilge (Fixer)", "Bilge - fixer"]
)
def test_an_operative_can_have_a_name(read, line):
    assert read(f"Ratlings\n{line}").roster.operatives[0].name == "Bilge"


def test_nothing_is_dropped_or_guessed_silently(read):
    imported = read(
        "Ratlings\nFixxer (battle rifle)\nOgryn (heavy riper gun)\nCook\n- Bayonet\n"
        "Bullgryn - slabshield\nKit: Mine, Ladrs\nAny thoughts?"
    )
    assert [kind for kind, _ in picked(imported)][:2] == ["fixer", "ogryn"]
    assert [q.text for q in imported.questions] == ["heavy riper gun", "Cook", "Bayonet", "Ladrs"]
    assert imported.questions[-1].options[0].label == "Ladders"
    assert "“Cook” was not understood." in imported.skipped
    assert imported.skipped[-1] == "“Any thoughts?” was left out as a remark."
    assert imported.assumed == [
        "“Fixxer” was read as Fixer.",
        "Bullgryn was given Grenadier gauntlet.",
    ]


def test_a_list_that_fits_several_teams_asks_which(read):
    with pytest.raises(WhichTeam):
        read("Gunner\nWarrior")
    assert len(picked(read("Gunner\nWarrior", "legionaries"))) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ratlings\n9999999x Sniper", "too many operatives"),
        ("Ratlings\nSniper x" + "9" * 900, "too many operatives"),
        ("Sniper\n" * 500, "too long"),
        ("# ++ Army Roster ++ [2000 pts]\nSniper [5 pts]", "Warhammer 40,000"),
        ("++ Kommando ++\nBoss Nob: Dynamite [4EP]", "2021"),
        ("Dear diary", "No Kill Team operative"),
        ("Dôzr".encode("cp1252"), "UTF-8"),
        (r"{\rtf1 Fixer}", "RTF"),
        ('{"rosters": [], "heralds_of_ruin": [{}]}', "no Kill Team roster"),
        (" \n", "nothing"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_no_list_is_refused_with_its_cause(read, text, cause):
    with pytest.raises(Refused, match=cause):
        read(text)


SCRAPS = [
    *TYPED.split(),
    *'\n\n\n\t"“”\\(),:-x×0²٣*#·',
    " ",
    " ",
    "Equipment:",
    "\\ud800",
    "two",
    "with",
    "Operative,Qty\n",
    *"|;\0\r",
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(SCRAPS) | st.text(max_size=3), max_size=25))
def test_any_text_gives_a_roster_that_can_be_stored_or_a_refusal(catalogue, scraps):
    try:
        (imported,) = read_rosters(catalogue, f"Ratlings\n{''.join(scraps)}".encode(), "ratlings")
    except Refused:
        return
    assert (
        read_rosters(catalogue, imported.roster.model_dump_json().encode())[0].roster
        == imported.roster
    )


@pytest.mark.parametrize(
    ("text", "types"),
    [
        ("Ratlings\nBullgryn (power maul, slabshield) x2", "bullgryn bullgryn"),
        ("Ratlings\nBullgryn - power maul, slabshield (x2)", "bullgryn bullgryn"),
        (
            "Ratlings\n1 Fixer\n2 Bullgryn (maul)\n3 Snipers",
            "fixer bullgryn bullgryn" + " sniper" * 3,
        ),
        ("Ratlings\n(2) Snipers\n2 - Ogryn\n1\tFixer", "sniper sniper ogryn ogryn fixer"),
        (
            "Ratlings\nSniperx2\nOgryn x2.\nBullgryns: 2",
            "sniper sniper ogryn ogryn bullgryn bullgryn",
        ),
        ("Ratlings\nFixer & Sneak\n2 snipers and 1 ogryn", "fixer sneak sniper sniper ogryn"),
        ("Ratlings\nFixer ‘Bilge’\nOgryn 'Nork'", "fixer ogryn"),
        ("Ratlings\nFixer, Sniper", "fixer sniper"),
        ("Wyrmblade\nLeader\nGunner - flamer", "neophyte-leader gunner"),
        ("Wyrmblade\nLeader: Neophyte Leader (shotgun)", "neophyte-leader"),
        ("Wyrmblade\nMines\n## Leader\nNeophyte Leader", "neophyte-leader"),
        ("Kommandos\nNob w/ klaw\nSnipa\nSquig", "boss-nob snipa-boy bomb-squig"),
    ],
)
def test_counts_and_short_names(read, text, types):
    imported = read(text)
    assert (" ".join(kind for kind, _ in picked(imported)), imported.skipped) == (types, [])


@pytest.mark.parametrize(
    ("text", "weapon"),
    [
        *(
            (f"Ratlings\nFixer{how}", "sniper-rifle")
            for how in (" (sniper)", " with sniper", " - Sniper")
        ),
        ("Kasrkin\nPlasma gunner", "plasma-gun"),
        ("Kasrkin\nGunner melta", "meltagun"),
    ],
)
def test_a_short_weapon_name_is_read_and_the_guess_is_listed(read, text, weapon):
    imported = read(text)
    ((_, weapons),) = picked(imported)
    assert weapon in weapons
    assert "was read as" in imported.assumed[0]


def test_a_number_can_be_part_of_a_weapons_name(read):
    assert "two-rokkit-pistols" in picked(read("Wrecka Krew\nBoss Nob - 2 rokkit pistols"))[0][1]


def test_the_teams_choices_are_not_given_to_the_last_operative(read):
    tactics = read("Angels of Death\nEliminator Sniper\nPrimary: Sharpshooter\nStealthy").roster
    assert (tactics.choices, tactics.operatives[0].choices) == (
        {"chapter-tactics": ("sharpshooter", "stealthy")},
        {},
    )
    boons = read("Warpcoven\nSorcerer of Destiny\nBoons of Tzeentch Reference: Time-Walk")
    assert (boons.roster.operatives[0].choices, boons.skipped) == ({}, [])


def test_a_title_and_a_wrong_free_ploy_are_both_mentioned(read):
    imported = read("Ratlings\nThe chief\nOgryn\nFree ploys: Scarper\nKit: smoke grenades")
    assert imported.assumed == [
        "“The chief” was read as the roster's name.",
        "“smoke grenades” was read as Utility Grenades.",
    ]
    assert "Scarper" in imported.skipped[0]


@pytest.mark.parametrize(
    "text",
    [
        *(TYPED.replace("\n", end) for end in "\v\u2028"),
        f"2026 League\n{TYPED}",
        "Name\tSecond Breakfast\n" + TYPED.replace(" - ", "\t"),
        each_line("{n}\ufe0f\u20e3 {line}"),
        each_line("[12/03/2026, 19:04:1{n}] Dave: {line}"),
        each_line("3/12/26, 7:0{n}\u202fPM - Dave: {line}"),
        TYPED.replace("Sniper x3", "Sniper #1\nSniper #2\nSniper #3"),
        '1,Fixer,Battle rifle\n2,Bullgryn,"Power maul, Slabshield"\n3,Sniper,\n1,Vox-thief,',
        '"Fixer";"Battle rifle"\n"2x Bullgryn";"Power maul; Slabshield"\n"3x Sniper"\n"Vox-thief"',
        "\n".join(f'"{line}"' for line in TYPED.splitlines()),
        "#\tOperative\tQty\tWeapons\n1\tFixer\t1\tBattle rifle\n"
        "2\tBullgryn\t2\tPower maul, Slabshield\n\tSniper\t3\n4\tVox-thief",
        "sep=;\nModel;Count;Wargear\nFixer;1,0;Battle rifle\nBullgryn;x2;Power maul, Slabshield\n"
        "Sniper;3.0;\nVox-thief;;",
        "Ratlings\n| Qty | Name | Loadout |\n|---|---|---|\n| 1 | Fixer | Battle rifle |\n"
        "| 2 | Bullgryn | Power maul, Slabshield |\n| 3 | Sniper | |\n| 1 | Vox-thief | |",
    ],
)
def test_a_list_out_of_a_document_a_chat_or_a_spreadsheet(read, text):
    imported = read(text)
    assert (picked(imported), imported.skipped) == (MEANT, [])


def test_a_tables_other_columns_are_no_counts(read):
    imported = read("Operative,Name,Wounds\nBoss Nob,Grukk,14\nBoy,,10\nEquipment: Choppas, Mines")
    assert [(r.type, r.name) for r in imported.roster.operatives] == [
        ("boss-nob", "Grukk"),
        ("boy", ""),
    ]
    assert imported.roster.equipment == ("choppas", "mines")
    assert "Columns left out: Wounds." in imported.assumed


@pytest.mark.parametrize(
    "text",
    [
        "2026 League\n1 Fixer\n2 Ogryn\n3 Sniper\n4 Sneak\n5 Raider\n6 Bomber",
        "1 Fixer\n2 Ogryn\n3 Sniper\n4 Sneak\n6 Raider\n7 Bomber",
        "1 Fixer\n2 Ogryn\n3 Sniper\n4 Sneak\n5 Raider\n6 Bomber\nEquipment\n1 Mines\n2 Ladders",
        "Leader\n1 Fixer\nOperatives\n1 Ogryn\n2 Sniper\n3 Sneak\n4 Raider\n5 Bomber",
    ],
)
def test_numbering_can_have_a_gap_a_title_or_a_second_start(read, text):
    imported = read(text)
    assert (len(picked(imported)), imported.skipped) == (6, [])


@pytest.mark.parametrize("title", ["The Snipers", "Sniper Positions", "Kill Team #2"])
def test_a_title_that_names_operatives_or_a_ploy_is_a_title(read, title):
    imported = read(f"{title}\nFixer\nSniper x10")
    assert (imported.roster.name, len(picked(imported))) == (title, 11)
    assert (imported.roster.free_ploys, title in imported.assumed[0]) == ((), True)


@pytest.mark.parametrize(
    ("text", "weapons"),
    [
        ("Starstriders\n4 Voidsmen (1 with rotor cannon)", "rotor-cannon lasgun lasgun lasgun"),
        ("Starstriders\n4 Voidsmen - one w/ rotor cannon", "rotor-cannon lasgun lasgun lasgun"),
        ("Starstriders\n4 Voidsmen", "lasgun lasgun lasgun rotor-cannon"),
        (
            "Ratlings\n3x Bullgryn (2x maul, 1x gauntlet)",
            "grenadier-gauntlet power-maul power-maul",
        ),
        ("Kasrkin\n3x Gunner (plasma gun, meltagun, flamer)", "flamer meltagun plasma-gun"),
        ("Starstriders\n4 Voidsmen (1x rotor cannon)", "rotor-cannon lasgun lasgun lasgun"),
        ("Ratlings\n2x Bullgryn\n- 1x Power maul\n- 1x Brute shield", "power-maul power-maul"),
        ("Ratlings\n2x Bullgryn (1 with maul, 1 with slabshield)", "power-maul grenadier-gauntlet"),
        ("Kasrkin\nGunners: 2 with flamer, 1 with meltagun", "flamer flamer meltagun"),
        ("Kasrkin\nGunner\nGunner - flamer", "grenade-launcher flamer"),
        ("Wrecka Krew\nBoss Nob (2x rokkit pistol, choppa)", "two-rokkit-pistols"),
    ],
)
def test_weapons_are_shared_out_and_completed_within_the_teams_limits(read, text, weapons):
    imported = read(text)
    assert " ".join(recruit.weapons[0] for recruit in imported.roster.operatives) == weapons
    assert imported.skipped == []


def test_a_second_number_is_not_taken_for_the_count(read):
    imported = read("Ratlings\n2x Ogryn (16)")
    assert (len(picked(imported)), "“16”" in imported.skipped[0]) == (2, True)


@pytest.mark.parametrize(
    "tactics",
    [
        "Secondary: Aggressive\nPrimary: Dueller",
        "Aggressive (secondary), Dueller (primary)",
        "Chapter Tactics: Dueller - primary / Aggressive - secondary",
        "Secondary - Aggressive - Primary - Dueller",
        "Chapter Tactics: Aggressive, Primary: Dueller",
    ],
)
def test_ranked_choices_keep_the_rank_that_is_stated(read, tactics):
    imported = read(f"Angels of Death\n{tactics}\nSpace Marine Captain")
    assert imported.roster.choices == {"chapter-tactics": ("dueller", "aggressive")}
    assert imported.skipped == []


@pytest.mark.parametrize(("line", "size"), [("Big Shots", 3), ("Shifty", 2)])
def test_below_the_teams_name_such_a_line_is_part_of_the_list(read, line, size):
    imported = read(f"Ratlings\n{line}\nFixer\nOgryn")
    assert (imported.roster.name, len(picked(imported))) == ("", size)
    assert [q.text for q in imported.questions] == (["Big Shots"] if size == 3 else [])


@pytest.mark.parametrize(
    ("table", "meant"),
    [
        ("#\tOperative\n1\tOgryn\n3\tSniper", "ogryn sniper sniper sniper"),
        ("Operative\tNo.\nSniper\t2\nOgryn\t1", "sniper sniper ogryn"),
        ("Number\tOperative\n1\tOgryn\n2\tSniper\n3\tSneak", "ogryn sniper sneak"),
        ("Name\tRole\nBob\tFixer\nAl\tSniper", "fixerBob sniperAl"),
        ("Type\tName\nLeader\tFixer\nOperative\tSniper", "fixer sniper"),
        ("Operative,Qty\nFixer,-\nSneak,1.0\nEquipment,Mines,Ladders", "fixer sneak"),
        ('Fixer,"Bob"\nSniper "Al,"', "fixerBob sniperAl,"),
    ],
)
def test_a_tables_cells_decide_what_its_headings_leave_open(read, table, meant):
    imported = read(f"Ratlings\n{table}")
    assert " ".join(r.type + r.name for r in imported.roster.operatives) == meant
    assert imported.skipped == []


def test_words_under_any_heading_are_read_or_listed(read):
    imported = read("Ratlings\nOperative,Weapon 1,Arm,Qty\nBullgryn,power maul,slabshield,some")
    assert (picked(imported), "“some”" in imported.skipped[0]) == ([BULLGRYN], True)


def test_terminal_colours_are_no_part_of_a_list(read):
    plain = "Ratlings\nBrindle (Fixer) - battle rifle\nSniper x3"
    coloured = "\n".join(f"\x1b[1;32m{line}\x1b[0m" for line in plain.splitlines())
    imported = read(coloured)
    assert picked(imported) == picked(read(plain))
    assert imported.roster.operatives[0].name == "Brindle"
    assert not imported.questions


@pytest.mark.parametrize(
    ("text", "meant", "questions"),
    [
        ("Kommandos\nBoss Nob\nKommando\nGrot", "boss-nob boy grot", 0),
        ("Legionaries\nChosen\nLegionary", "chosen warrior", 0),
        ("Kasrkin\nSergeant\nKasrkin\nSharpshooter", "sergeant trooper sharpshooter", 0),
        ("Sergeant\nSharpshooter\nKasrkin", "sergeant sharpshooter", 0),
        ("Ratlings\nFixer\nRatling\nSneak", "fixer sniper sneak", 1),
        ("Ratlings\nFixer\n2 Ratlings", "fixer sniper sniper", 1),
    ],
)
def test_a_model_called_by_its_teams_name_is_not_dropped(read, text, meant, questions):
    imported = read(text)
    assert [kind for kind, _ in picked(imported)] == meant.split()
    assert len(imported.questions) == questions
