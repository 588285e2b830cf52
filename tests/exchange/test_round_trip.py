import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.exchange.export import markdown, plain_text
from app.exchange.importing import read_rosters
from app.rules.roster import Recruit, Roster
from app.rules.sheet import resolve
from tests.factories import HOSTILE, PACKS, sheet

AWKWARD = [
    HOSTILE,
    "Sniper",
    "Ratlings",
    "2x Ogryn, Mines",
    'Bob "the" Sniper',
    " a  b ",
    "{",
    "“q”",
    "\\n",
    "[5 pts]",
]
ON_ONE_LINE = st.characters(exclude_categories=["Cc", "Cs", "Zl", "Zp"])
NAMES = st.sampled_from(["", "", *AWKWARD]) | st.text(ON_ONE_LINE, max_size=20)


def picks(draw, choices):
    made = {
        c.id: draw(st.lists(st.sampled_from(list(c.option)), unique=True, max_size=c.pick))
        for c in choices
    }
    return {choice: options for choice, options in made.items() if options}


@st.composite
def rosters(draw, team):
    def some(ids):
        chosen = draw(st.sets(st.sampled_from(list(ids)), max_size=4)) if ids else ()
        return [each for each in ids if each in chosen]

    recruits = [
        Recruit(
            type=operative.id,
            name=draw(NAMES),
            weapons=draw(st.sampled_from(operative.loadouts)),
            choices=picks(draw, [choice for choice in team.choices if choice.each]),
        )
        for operative in draw(st.lists(st.sampled_from(team.operatives), max_size=8))
    ]
    return Roster(
        name=draw(NAMES),
        team=team.id,
        version=team.version,
        operatives=recruits,
        free_ploys=some(list(team.ploy)),
        equipment=some(team.kit),
        choices=picks(draw, [choice for choice in team.choices if not choice.each]),
    )


def without_ids(roster):
    return roster.model_dump(exclude={"operatives": {"__all__": {"id"}}})


def assert_comes_back(catalogue, team, roster):
    resolved = resolve(team, roster)
    assert read_rosters(catalogue, roster.model_dump_json().encode())[0].roster == roster
    texts = [
        plain_text(resolved, roster.name),
        markdown(resolved, roster.name, "https://x.example/r/a"),
    ]
    for text in texts:
        (imported,) = read_rosters(catalogue, text.encode())
        assert (without_ids(imported.roster), imported.skipped) == (without_ids(roster), []), text


@pytest.mark.parametrize("pack", PACKS, ids="-".join)
@settings(max_examples=12)
@given(data=st.data())
def test_export_then_import_gives_the_same_roster(catalogue, pack, data):
    team = catalogue.team(*pack)
    assert_comes_back(catalogue, team, data.draw(rosters(team)))


@pytest.mark.parametrize("pack", PACKS, ids="-".join)
def test_every_loadout_and_equipment_option_comes_back(catalogue, pack):
    team = catalogue.team(*pack)
    for operative in team.operatives:
        recruits = [Recruit(type=operative.id, weapons=loadout) for loadout in operative.loadouts]
        roster = Roster(
            team=team.id,
            version=team.version,
            operatives=recruits,
            equipment=list(team.kit),
            free_ploys=list(team.ploy),
        )
        assert_comes_back(catalogue, team, roster)


def test_markdown_always_fits_one_discord_message():
    crowd = sheet(
        [{"type": "Bullgryn", "name": f"{n}" + "🎯" * 70} for n in range(40)], equipment=["Mines"]
    )
    text = markdown(crowd, "*" * 80, "https://x.example/r/a")
    assert len(text.encode("utf-16-le")) <= 4000
    assert "40x Bullgryn" in text
    assert "Mines" in text


def test_a_name_is_exported_as_it_was_typed_and_older_exports_still_open(catalogue):
    text = plain_text(sheet([{"type": "Ogryn", "name": 'Nork "Tiny"  D'}]), "a\nb")
    assert "\\" not in text
    older = text.replace('“Nork "Tiny"  D”', r'"Nork \"Tiny\" \u0020D"')
    assert older != text
    for each in (text, older):
        roster = read_rosters(catalogue, each.encode())[0].roster
        assert (roster.name, roster.operatives[0].name) == ("a b", 'Nork "Tiny"  D')
