"""Teams, and random edits to them."""

import json

from app.heralds.edits import apply
from app.heralds.listed import groups_of
from app.heralds.team import (
    MAX_MODELS,
    MAX_TEAM_WARGEAR,
    MAX_TRANSPORTS,
    ROLES,
    HeraldsTeam,
    new_part_id,
)
from app.rules.roster import MAX_NAME
from app.web.pages.heralds_editor import EDITS
from tests.factories import HOSTILE

GEAR = ["Bolter", "Chainsword", "Frag grenades", "Plasma pistol", "Auspex", "Melta bombs"]


def team_of(models, items, transports, name_length=12):
    """The first model leads. Their ids are m0, m1…, their wargear's m0w0…, and transports' t0…"""
    entries = []
    for number in range(models):
        wargear = [
            {"id": f"m{number}w{slot}", "name": GEAR[(number + slot) % len(GEAR)], "points": slot}
            for slot in range(items)
        ]
        entries.append(
            {
                "id": f"m{number}",
                "name": f"Trooper {number}".ljust(name_length, "x")[:name_length].rstrip(),
                "role": "core" if number else "leader",
                "points": 10,
                "wargear": wargear,
            }
        )
    vehicles = [{"id": f"t{number}", "points": 35} for number in range(transports)]
    return HeraldsTeam(name="Lost Patrol", models=entries, transports=vehicles)


ORDINARY = team_of(models=8, items=2, transports=1, name_length=9)
AT_ITS_LIMITS = team_of(
    MAX_MODELS, MAX_TEAM_WARGEAR // MAX_MODELS, MAX_TRANSPORTS, name_length=MAX_NAME
)


def edited(team, **edit):
    return apply(team, EDITS.validate_python(edit), new_part_id())[0]


def team_from(faction, *units):
    team = HeraldsTeam(faction=faction)
    for unit in units:
        team = edited(team, type="add_unit", unit=unit)
    return team


def with_option(team, option, count=1, place=0):
    """`place` counts models and then transports."""
    part = team.equipped[place]
    group = next(each for each in groups_of(part) if option in [o.id for o in each.options])
    return edited(team, type="set_option", part=part.id, group=group.id, option=option, count=count)


def download_of(team):
    return json.dumps({"heralds_of_ruin": [team.model_dump()]}).encode()


def random_edit(random, team):
    """One that the editor offers for this team, as the fields of a tap."""
    name = random.choice([*GEAR, "", HOSTILE[:MAX_NAME]])
    number, tick = str(random.randint(1, 10)), random.choice(["true", "false"])
    role = random.choice(list(ROLES))
    edits = [
        {"type": "change_team", "name": name},
        {"type": "change_team", "points_limit": number},
        {"type": "add_model", "role": role},
        {"type": "add_transport"},
    ]
    if team.models:
        model = random.choice(team.models)
        for values in ({"name": name}, {"role": role}, {"count": number}, {"sv": "4+/5++"}):
            edits.append({"type": "change_model", "part": model.id, **values})
        edits += [{"type": "add_wargear", "model": model.id}, {"type": "remove", "part": model.id}]
        edits.append({"type": "duplicate", "part": model.id})
        for item in model.wargear[:1]:
            for values in ({"name": name}, {"grenade": tick}):
                edits.append({"type": "change_wargear", "part": item.id, **values})
            edits.append({"type": "remove", "part": item.id})
    for transport in team.transports[:1]:
        for values in ({"front": number}, {"tool_kit": tick}):
            edits.append({"type": "change_transport", "part": transport.id, **values})
        edits.append({"type": "remove", "part": transport.id})
    return random.choice(edits)
